// The players' screen. It shows all that it is sent.
import { button, byId, make } from "hexgen/dom.js";
import { follow, get } from "hexgen/server.js";
import { torchClock } from "hexgen/torch.js";

const [picture, party] = byId("map").children;
const setTorch = torchClock(byId("torch"));
let maps = [];
let chosen = 0;
let torch = 0;

function keepPartyInView() {
  if (byId("window").matches(".close")) party.scrollIntoView({ block: "center", inline: "center" });
}

function zoom() {
  byId("window").classList.toggle("close");
  showTabs();
  keepPartyInView();
}

function showTabs() {
  const tab = ({ title }, place) => {
    const choose = button(title, () => showMap((chosen = place)));
    return Object.assign(choose, { ariaPressed: place === chosen });
  };
  const close = byId("window").matches(".close");
  const zoomer = button(close ? "Whole map" : "Zoom in", zoom, "zoom");
  const focused = [...byId("sheets").children].indexOf(document.activeElement);
  byId("sheets").replaceChildren(...maps.map(tab), ...(maps.length ? [zoomer] : []));
  byId("sheets").children[focused]?.focus();
}

// The old picture stays until the new one has come.
async function showMap() {
  const map = maps[chosen];
  showTabs();
  byId("map").toggleAttribute("hidden", !map);
  if (!map) return;
  await make("img", { src: map.source }).decode().catch(() => {});
  if (map !== maps[chosen]) return;
  const [wide, high] = map.size;
  const same = byId("map").getAttribute("viewBox") === `0 0 ${wide} ${high}`;
  byId("map").setAttribute("viewBox", `0 0 ${wide} ${high}`);
  picture.setAttribute("href", map.source);
  party.toggleAttribute("hidden", !map.party);
  const radius = Math.max(12, wide / 75);
  party.setAttribute("r", radius);
  party.style.strokeWidth = radius / 3.5;
  party.style.transition = same ? "" : "none";
  if (map.party) party.style.transform = `translate(${map.party[0]}px, ${map.party[1]}px)`;
  keepPartyInView();
}

function show(screen) {
  if (!screen) return;
  document.title = screen.title;
  for (const part of ["where", "when", "weather", "shown"]) byId(part).textContent = screen[part];
  for (const part of ["rumours", "news"]) {
    byId(part).hidden = !screen[part].length;
    byId(part).lastElementChild.replaceChildren(...screen[part].map((words) => make("li", {}, words)));
  }
  if (screen.maps[0]?.title !== maps[0]?.title || chosen >= screen.maps.length) chosen = 0;
  maps = screen.maps;
  showMap();
  if (screen.torch_ends === torch) return;
  torch = screen.torch_ends;
  if (torch) get("torch").then((left) => torch && setTorch(left), () => (torch = null));
  else setTorch(null);
}

follow("events", show, async (linked) => {
  byId("lost").hidden = linked;
  const answer = !linked && (await fetch("torch").catch(() => null));
  if (answer?.status === 404) location.reload(); // the link has been replaced
});
