// The referee's place in the key. It is kept as a line and its height in the window, and not as a
// distance, so that it holds when the words flow again.
import { all } from "hexgen/dom.js";
import { addressOf, key, linesOf, partAt } from "hexgen/entries.js";

const PAGING = { PageDown: 1, PageUp: -1, " ": 1, End: Infinity, Home: -Infinity };
const listeners = [];
let held = null; // the part that stays put, and how far down it is; null at the top of a page
let settled = {}; // how the key stood when it was last held

const page = () => key.querySelector(".page.open");
const downOf = (part) => part.getBoundingClientRect().top - key.getBoundingClientRect().top;
const shape = () => [key.clientWidth, key.clientHeight, key.scrollHeight].join();
const isInView = (part) => downOf(part) > -1 && downOf(part) < key.clientHeight * 0.85;
const settle = () => (settled = { shape: shape(), top: key.scrollTop });

// A floor's roll bar stays at the top, and covers that much of the key.
const barOver = (part) =>
  part.parentElement.closest(".floor")?.querySelector(".roll")?.offsetHeight ?? 0;

export function hold(part) {
  held = part && { part, down: downOf(part) };
  settle();
}

// If it is still in view.
export function target() {
  const part = key.querySelector(".target");
  return part && isInView(part) ? part : null;
}

export function putBack() {
  if (held) key.scrollTop += downOf(held.part) - Math.min(held.down, key.clientHeight * 0.7);
  else key.scrollTop = 0;
  settle();
}

// A line is shown under its heading if both fit, and otherwise with a little of what leads to it.
export function scrollTo(part) {
  const entry = part.closest("section, .hex > ol > li, article");
  const near = downOf(part) + part.offsetHeight - downOf(entry) < key.clientHeight * 0.6;
  if (near || part === entry) held = entry === page() ? null : { part: entry, down: barOver(entry) };
  else held = { part, down: barOver(part) + key.clientHeight / 6 };
  putBack();
  // The browser makes a scroll of its own to an address that is typed or loaded. Let it agree.
  part.style.scrollMarginTop = `${downOf(part)}px`;
}

export function bookmark() {
  const line = held && (linesOf(held.part)[0] ?? held.part);
  return line && { line: addressOf(line), down: downOf(line) };
}

export function returnTo(saved) {
  const part = saved && partAt(saved.line);
  held = page().contains(part) ? { part, down: saved.down } : null;
  putBack();
}

export function floorInView() {
  const floors = all(".floor", page());
  const atEnd = key.scrollTop > 0 && key.scrollTop + key.clientHeight > key.scrollHeight - 2;
  const eye = key.clientHeight * (atEnd ? 1 : 0.4);
  return floors.findLast((floor) => downOf(floor) < eye) ?? floors[0];
}

// Only the referee's own scrolling is reported.
export const onScroll = (listener) => listeners.push(listener);

// Call it before anything that reads the place or reshapes the key: scroll events come late.
export function catchUp() {
  if (!page()) return;
  if (shape() !== settled.shape || document.readyState !== "complete") return putBack();
  if (key.scrollTop === settled.top) return;
  const first = () => linesOf(page()).find((line) => downOf(line) >= barOver(line));
  hold(key.scrollTop ? (target() ?? first() ?? linesOf(page()).at(-1)) : null);
  listeners.forEach((listener) => listener());
}

key.addEventListener("scroll", catchUp, { passive: true });
const resizing = new ResizeObserver(catchUp);

export function watchPage() {
  resizing.disconnect();
  [key, page()].forEach((part) => resizing.observe(part));
}

// The paging keys turn the key wherever the focus is, unless what has it needs them.
document.addEventListener("keydown", (event) => {
  const needs = `input, select, textarea, [contenteditable], #tray${event.key === " " ? ", button" : ""}`;
  const pages = PAGING[event.key] * (event.shiftKey && event.key === " " ? -1 : 1);
  if (!pages || event.target.closest(needs) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  const step = Math.round(key.clientHeight * 0.9) - (floorInView()?.querySelector(".roll")?.offsetHeight ?? 0);
  key.scrollTop += Math.sign(pages) * Math.min(Math.abs(pages) * step, key.scrollHeight);
});
