// One page is open at a time. The address names it, so the back button and bookmarks work.
import { all, button, byId } from "hexgen/dom.js";
import { ENTRY, key, onRenewal, partAt, renew, titleOf } from "hexgen/entries.js";
import * as reading from "hexgen/reading.js";
import { showChapterOf } from "hexgen/tabs.js";
import * as map from "hexgen/viewer.js";
import { arrive, leave } from "hexgen/visits.js";

let pages;
onRenewal(() => (pages = all(".page", key)));
const listeners = [];
let current = pages[0];

// The entry that the key and the map are both at.
export const here = () => current;
export const onOpen = (listener) => listeners.push(listener);

export function attendTo(entry) {
  current = entry;
  map.mark(entry);
}

export function unfold(open) {
  reading.catchUp();
  document.body.classList.toggle("folded", !open);
  byId("fold").setAttribute("aria-pressed", open);
  reading.catchUp();
  map.reframe();
  map.reveal(current);
}

function locate(entry) {
  reading.catchUp();
  reading.hold(entry);
  attendTo(entry);
  unfold(true);
  map.closeInOn(entry);
}

// Controls are added on first opening, which keeps a large guide quick to load.
function addLocators(page) {
  if (page.querySelector(".locate")) return;
  for (const entry of [page, ...all("section", page)].filter(map.sheetFor)) {
    entry.firstElementChild.prepend(button("Show on map", () => locate(entry), "locate"));
  }
}

function openPage(page) {
  key.querySelector(".open")?.classList.remove("open");
  page.classList.add("open");
  addLocators(page);
  const place = pages.indexOf(page);
  all("#turn a").forEach((link, side) => {
    const other = pages[place - 1 + 2 * side];
    link.textContent = other ? titleOf(other) : "";
    if (other) link.href = `#${other.id}`;
    else link.removeAttribute("href");
  });
  showChapterOf(page);
  document.title = [...new Set([page, pages[0]].map(titleOf))].join(" · ");
  listeners.forEach((listener) => listener(page));
  reading.watchPage();
}

// `left` is how the referee left this step of the history, if they have been here before.
function show({ left, fromMap }) {
  const target = partAt(location.hash.slice(1)) ?? pages[0];
  const page = target.closest(".page");
  const sheet = map.view.file;
  key.querySelector(".target")?.classList.remove("target");
  target.classList.toggle("target", target !== page && !target.matches(".floor"));
  openPage(page);
  const entry = left && byId(left.entry);
  attendTo(page.contains(entry) ? entry : target.closest(ENTRY));
  if (left) {
    reading.returnTo(left.place);
    map.restoreFraming(left.framing);
  } else {
    reading.scrollTo(target);
    if (!fromMap || sheet !== map.view.file) map.reveal(current);
  }
  target.tabIndex = -1;
  if (!fromMap) target.focus({ preventScroll: true });
}

function standing() {
  const folded = document.body.classList.contains("folded");
  return { entry: current.id, place: reading.bookmark(), framing: map.framing(), folded };
}

const remember = () => leave(standing());

// The referee keeps their place while `change` puts new pages in the key.
export function replacePages(change, hotspots) {
  reading.catchUp();
  const left = standing();
  change();
  renew(hotspots);
  show({ left, fromMap: true });
}

export function go(address, { fromMap } = {}) {
  if (location.hash !== `#${address}`) {
    reading.catchUp();
    remember();
    history.pushState(null, "", `#${address}`);
    arrive();
  }
  show({ fromMap });
}

// The plan follows the key from floor to floor.
reading.onScroll(() => {
  const entry = reading.target()?.closest(".room") ?? reading.floorInView();
  if (entry && entry !== current.closest(".floor")) attendTo(entry);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(link.hash.slice(1));
});

byId("turn").querySelector("button").onclick = () => {
  document.body.classList.add("single");
  print();
};
addEventListener("afterprint", () => document.body.classList.remove("single"));

export function openFirstPage() {
  history.scrollRestoration = "manual";
  const left = arrive();
  if (left?.folded) unfold(false);
  show({ left });
  addEventListener("pagehide", () => {
    reading.catchUp();
    remember();
  });
  addEventListener("popstate", () => {
    reading.catchUp();
    remember();
    show({ left: arrive() });
  });
  for (const type of ["load", "hashchange"]) addEventListener(type, reading.putBack);
}
