// Bringing the key up to date, by fetching only the pages that have changed.
import { all, byId, make } from "hexgen/dom.js";
import { key } from "hexgen/entries.js";
import { go, here, onOpen, replacePages } from "hexgen/pages.js";
import { onStatus, status } from "hexgen/play.js";
import { get } from "hexgen/server.js";

let { version, edition, order } = JSON.parse(byId("had").textContent);
let town = ""; // one that has been opened, and is not yet drawn
let fetching = false;
const asked = new Set();

function put(guide) {
  const old = new Map(all(".page", key).map((page, place) => [order[place], page]));
  const pages = guide.order.map((digest) => old.get(digest) ?? make("template", { innerHTML: guide.pages[digest] }).content.firstChild);
  const kept = new Set(pages);
  old.forEach((page) => kept.has(page) || page.remove());
  pages.reduceRight((next, page) => {
    if (page.nextElementSibling !== next) next.before(page);
    return page;
  }, byId("turn"));
  document.querySelector(".world").textContent = guide.title;
  document.querySelector("header nav").replaceChildren(...guide.chapters.map(([id, title]) => make("a", { href: `#${id}` }, title)));
  key.querySelector("footer").innerHTML = guide.colophon;
  ({ edition, order } = guide);
}

// It waits while the referee is typing in an entry.
export async function renewKey() {
  const editing = () => key.querySelector(".editor");
  while (!fetching && status && (status.guide !== version || town) && !editing()) {
    const wanted = { version: status.guide, had: edition, town };
    fetching = true;
    key.ariaBusy = true;
    const guide = await get(`guide?${new URLSearchParams(wanted)}`).catch(() => null);
    fetching = false;
    key.ariaBusy = false;
    if (!guide || editing()) return;
    version = wanted.version;
    if (town === wanted.town) town = "";
    replacePages(() => put(guide), guide.maps);
    if (wanted.town === here().id) go(wanted.town, { fromMap: true }); // it now has a map to show
  }
}

onStatus(renewKey);
onOpen((page) => {
  if (!page.matches(".settlement") || page.querySelector("figure") || asked.has(page.id + edition)) return;
  asked.add(page.id + edition);
  town = page.id;
  queueMicrotask(renewKey);
});
