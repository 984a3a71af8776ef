// The day, the weather, the clue, the torch and what is coming.
import { all, byId, make } from "hexgen/dom.js";
import { onStatus } from "hexgen/play.js";
import { torchClock } from "hexgen/torch.js";

const setTorch = torchClock(byId("torch"));

// On a narrow screen, play and the key share one place.
export function showPane(name) {
  document.body.classList.toggle("reading", name === "key");
  all("#panes button").forEach((tab) => (tab.ariaPressed = tab.value === name));
}

const due = ([days, words, to]) =>
  make("li", {}, make("a", { href: `#${to}`, title: words }, make("strong", {}, days === 1 ? "1 day" : `${days} days`), words));

onStatus((status) => {
  for (const part of ["when", "where", "weather", "clue"]) byId(part).title = byId(part).textContent = status[part] ?? "";
  byId("where").href = `#${status.spots[0]}`;
  byId("shown").hidden = !status.shown;
  byId("shown").title = byId("shown").firstChild.textContent = status.shown ?? "";
  byId("coming").replaceChildren(...status.coming.map(due));
  setTorch(status.torch_ends ? status.torch_ends - Date.now() / 1000 : null);
});

byId("panes").onclick = ({ target }) => target.value && showPane(target.value);
document.addEventListener("click", ({ target }) => target.closest("a[href^='#']") && showPane("key"));
