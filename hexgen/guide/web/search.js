// The search box and its list of results.
import { all, byId, make, shortcut } from "hexgen/dom.js";
import { key, wordsOf } from "hexgen/entries.js";
import { find } from "hexgen/finding.js";
import { wordsIn } from "hexgen/matching.js";

const search = byId("search");
const found = byId("found");
const MOST_FOUND = 40;
const [BEFORE, QUOTED] = [5, 18]; // words

// Part of the line, round its best match, which is marked.
function excerpt(line, costOf) {
  const text = line ? wordsOf(line) : "";
  const words = wordsIn(text);
  if (!words.length) return [];
  const costs = words.map(({ word }) => costOf(word));
  const best = costs.indexOf(Math.min(...costs));
  const first = best < QUOTED - BEFORE ? 0 : best - BEFORE;
  const start = first && words[first].from;
  const end = words[first + QUOTED]?.from ?? text.length;
  const { from, to } = words[best];
  const marked = costs[best] < Infinity ? make("mark", {}, text.slice(from, to)) : text.slice(from, to);
  return [first ? "…" : "", text.slice(start, from), marked, text.slice(to, end), end < text.length ? "…" : ""];
}

function list() {
  found.hidden = !search.value.trim();
  if (found.hidden) return found.replaceChildren();
  const { hits, more, costOf } = find(search.value, MOST_FOUND);
  const result = ({ address, label, line }) =>
    make("a", { href: `#${address}` }, make("strong", {}, label), ...excerpt(line, costOf));
  const rows = [
    ...hits.map(result),
    ...(more ? [`And ${more} more. Add another word.`] : []),
    ...(hits.length ? [] : ["Nothing found."]),
  ];
  found.replaceChildren(...rows.map((row) => make("li", {}, row)));
  found.scrollTop = 0;
}

search.oninput = search.onfocus = list;
search.parentElement.onkeydown = (event) => {
  if (event.isComposing) return;
  const stops = [search, ...all("a", found)];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops[stops.indexOf(event.target) + step]?.focus();
  else if (event.key === "Enter" && event.target === search) stops[1]?.click();
  else if (event.key === "Escape") key.focus({ preventScroll: true });
  else {
    // A letter typed while a result has the focus goes to the box.
    if (event.target === search || !/^(.|Backspace)$/.test(event.key)) return;
    search.focus();
    return event.stopPropagation();
  }
  event.preventDefault();
  event.stopPropagation();
};
for (const type of ["focusin", "pointerdown"]) {
  document.addEventListener(type, (event) => {
    if (!search.parentElement.contains(event.target)) found.hidden = true;
  });
}
shortcut("/", () => {
  search.focus();
  search.select();
});
