// The key as Python wrote it: its entries, their lines, and where they are on the maps.
import { all, byId } from "hexgen/dom.js";

export const key = byId("key");
export let { maps, covers } = JSON.parse(byId("maps").textContent);
export const ENTRY = "article, section";
const LINE = ".title, p, tbody tr";

const renewals = [];

// The app changes the key as the world changes. A listener is called at once, and after each change.
export function onRenewal(listener) {
  renewals.push(listener);
  listener();
}

export function renew(hotspots) {
  ({ maps, covers } = hotspots ?? { maps, covers });
  renewals.forEach((listener) => listener());
}

export const linesOf = (entry) => all(LINE, entry).filter((line) => !line.closest(".roll"));

// `hex-0507~4` is the fifth line of that entry, which need have no id of its own.
export function addressOf(line) {
  const entry = line.closest(ENTRY);
  return `${entry.id}~${linesOf(entry).indexOf(line)}`;
}

// A name's anchor stands for the whole of its line.
export function partAt(address) {
  const [id, line] = address.split("~");
  const part = byId(id);
  if (!part?.closest(".page")) return null;
  if (part.matches(".named")) return part.closest(LINE);
  return linesOf(part)[line] ?? part;
}

// A copy that can stand elsewhere on the page.
export function copyOf(element) {
  const copy = element.cloneNode(true);
  all("button", copy).forEach((control) => control.remove());
  for (const part of [copy, ...all("*", copy)]) {
    part.removeAttribute("id");
    part.classList.remove("target");
  }
  return copy;
}

export const wordsOf = (line) =>
  [...line.childNodes]
    .filter((node) => node.nodeName !== "BUTTON")
    .map((node) => node.textContent)
    .join(line.matches("tr") ? " · " : "");

export const titleOf = (entry) => wordsOf(entry.firstElementChild);

// A floor or room is named with its dungeon.
export function fullTitleOf(entry) {
  const page = entry.closest(".page");
  const below = page !== entry && page.matches(".dungeon");
  return below ? `${titleOf(entry)} (${titleOf(page)})` : titleOf(entry);
}

export const spotsOf = (entry) => covers[entry.id] ?? [entry.id];

// Empty water has no entry of its own, and goes by its region's.
export const entryAt = (spot) =>
  byId(spot) ?? all(".region", key).find((region) => spotsOf(region).includes(spot));
