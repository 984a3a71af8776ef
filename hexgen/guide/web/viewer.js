// The map: which sheet is shown, where it sits, and what is marked on it.
import { all, byId, clamp } from "hexgen/dom.js";
import { entryAt, maps, onRenewal, spotsOf, titleOf } from "hexgen/entries.js";

export const viewer = byId("viewer");
export const figures = new Map();
export const view = { file: "", x: 0, y: 0, zoom: 1, fitted: true, pointed: "", chosen: "" };
const stage = byId("stage");
const pictures = new Map();
const listeners = [];
const MOST_ZOOM = 3;
const LEGIBLE = 60; // pixels across a hex or room
let framings = {}; // for each sheet, its zoom and the point in the middle, or null if it is fitted

export const sheet = () => maps[view.file];
const outlinesOf = (spots) => spots.map((spot) => sheet().spots[spot]).filter(Boolean);
const pathOf = (outlines) => outlines.map((outline) => `M${outline.join("L")}Z`).join("");

export function boxOf(spots) {
  const [left, top, right, bottom] = outlinesOf(spots).flat().reduce(
    ([l, t, r, b], [x, y]) => [Math.min(l, x), Math.min(t, y), Math.max(r, x), Math.max(b, y)],
    [Infinity, Infinity, -Infinity, -Infinity],
  );
  return { x: (left + right) / 2, y: (top + bottom) / 2, wide: right - left, high: bottom - top };
}

const zoomToHold = (wide, high) => Math.min(viewer.clientWidth / wide, viewer.clientHeight / high);
const wholeZoom = () => zoomToHold(...sheet().size) * 0.98;

// The middle of the window never leaves the sheet, so the map cannot be lost.
export function moveTo(x, y, zoom = view.zoom) {
  const [wide, high] = sheet().size;
  const [middleX, middleY] = [viewer.clientWidth / 2, viewer.clientHeight / 2];
  view.x = clamp(middleX - wide * zoom, x, middleX);
  view.y = clamp(middleY - high * zoom, y, middleY);
  view.zoom = zoom;
  view.fitted = false;
  framings[view.file] = [(middleX - view.x) / zoom, (middleY - view.y) / zoom, zoom];
  stage.style.transform = `translate(${view.x}px, ${view.y}px) scale(${zoom})`;
  stage.style.setProperty("--zoom", zoom);
}

const centreOn = (x, y, zoom) =>
  moveTo(viewer.clientWidth / 2 - x * zoom, viewer.clientHeight / 2 - y * zoom, zoom);

export function fit() {
  centreOn(sheet().size[0] / 2, sheet().size[1] / 2, wholeZoom());
  view.fitted = true;
  framings[view.file] = null;
}

export function zoomBy(factor, x = viewer.clientWidth / 2, y = viewer.clientHeight / 2) {
  const zoom = clamp(wholeZoom() / 2, view.zoom * factor, MOST_ZOOM);
  moveTo(x - ((x - view.x) * zoom) / view.zoom, y - ((y - view.y) * zoom) / view.zoom, zoom);
}

// Puts the sheet as it was left, whatever the size of the window now.
export function reframe() {
  if (!viewer.clientWidth) return;
  if (framings[view.file]) centreOn(...framings[view.file]);
  else fit();
}

export const framing = () => ({ file: view.file, framings: { ...framings } });

export function restoreFraming(saved) {
  framings = { ...saved.framings };
  if (saved.file in maps) showSheet(saved.file);
  reframe();
}

export const onSheet = (listener) => listeners.push(listener);

function pictureOf(file) {
  const source = figures.get(file).firstElementChild;
  if (pictures.get(file)?.src !== source.src) {
    pictures.set(file, Object.assign(source.cloneNode(), { loading: "eager" }));
  }
  return pictures.get(file);
}

function layOut() {
  [stage.style.width, stage.style.height] = sheet().size.map((pixels) => `${pixels}px`);
  listeners.forEach((listener) => listener());
  reframe();
}

export function showSheet(file) {
  if (file === view.file) return;
  view.file = byId("sheets").value = file;
  stage.firstElementChild.replaceWith(pictureOf(file));
  byId("chosen").setAttribute("d", "");
  point(null);
  layOut();
}

// A sheet that has been drawn again keeps its old picture until the new one has come.
function findSheets() {
  figures.clear();
  all("figure[data-map]").forEach((figure) => figures.set(figure.dataset.map, figure));
  if (!figures.has(view.file)) return showSheet([...figures.keys()][0]);
  const picture = pictureOf(view.file);
  const swap = () => picture === pictures.get(view.file) && stage.firstElementChild.replaceWith(picture);
  if (!picture.isConnected) picture.decode().then(swap, swap);
  layOut();
}

export function sheetFor(entry) {
  const [spot] = spotsOf(entry);
  const holder = Object.keys(maps).find((file) => spot in maps[file].spots);
  // A wing that shares its floor's plan has no figure of its own.
  const room = entry.matches(".floor") ? entry.querySelector(".room") : null;
  return holder ?? entry.querySelector("figure")?.dataset.map ?? (room ? sheetFor(room) : undefined);
}

export function bringIntoView(spots) {
  if (!viewer.clientWidth || !outlinesOf(spots).length) return;
  const { x, y } = boxOf(spots);
  const [across, down] = [view.x + x * view.zoom, view.y + y * view.zoom];
  const within = across > 0 && across < viewer.clientWidth && down > 0 && down < viewer.clientHeight;
  if (!within) centreOn(x, y, view.zoom);
}

// Shows an entry's sheet with the entry marked, and moves nothing.
export function mark(entry) {
  const spots = spotsOf(entry);
  showSheet(sheetFor(entry) ?? view.file);
  // A region is shown by shading the rest of the sheet.
  const rest = entry.matches(".region") ? `M0,0H${sheet().size[0]}V${sheet().size[1]}H0Z` : "";
  byId("chosen").setAttribute("d", rest + pathOf(outlinesOf(spots)));
  byId("chosen").classList.toggle("rest", Boolean(rest));
  view.chosen = spots[0];
}

// On a phone or a large map the whole sheet is too small to read or tap: the zoom that mends that.
export function legibleZoom(spots) {
  if (!viewer.clientWidth || !outlinesOf(spots).length) return 0;
  const { wide, high } = boxOf(spots);
  const zoom = LEGIBLE / Math.max(wide, high);
  return view.zoom < zoom / 2 ? zoom : 0;
}

// The map moves only if the entry is out of sight or too small.
export function reveal(entry) {
  const spots = spotsOf(entry);
  const zoom = view.fitted && legibleZoom(spots);
  if (zoom) centreOn(boxOf(spots).x, boxOf(spots).y, zoom);
  else bringIntoView(spots);
}

export function closeInOn(entry) {
  if (!outlinesOf(spotsOf(entry)).length) return fit();
  const { x, y, wide, high } = boxOf(spotsOf(entry));
  centreOn(x, y, clamp(wholeZoom(), zoomToHold(wide, high) / 1.4, 1));
}

// A hit is what can be clicked: its outline, the spot that it leads to, and perhaps a word for it.
export const hitOf = (spot) =>
  spot in sheet().spots ? { to: spot, outline: sheet().spots[spot] } : null;

export function hitAt(across, down) {
  const [x, y] = [(across - view.x) / view.zoom, (down - view.y) / view.zoom];
  const holds = (outline) => {
    let inside = false;
    let [x0, y0] = outline.at(-1);
    for (const [x1, y1] of outline) {
      if (y0 > y !== y1 > y && x < x0 + ((x1 - x0) * (y - y0)) / (y1 - y0)) inside = !inside;
      [x0, y0] = [x1, y1];
    }
    return inside;
  };
  const { spots, stairs, reach } = sheet();
  const gap = (spot) => Math.min(...spots[spot].map(([px, py]) => Math.hypot(px - x, py - y)));
  const near = () => Object.keys(spots).filter((spot) => gap(spot) < reach).sort((a, b) => gap(a) - gap(b))[0];
  return stairs.find(({ outline }) => holds(outline))
    ?? hitOf(Object.keys(spots).find((spot) => holds(spots[spot])) ?? (reach && near()));
}

export function point(hit) {
  view.pointed = hit?.to ?? "";
  byId("pointed").setAttribute("d", hit ? pathOf([hit.outline]) : "");
  viewer.classList.toggle("over", Boolean(hit));
  const entry = hit && entryAt(hit.to);
  const words = entry ? [hit.words, titleOf(entry)].filter(Boolean).join(": ") : "";
  if (byId("label").textContent !== words) byId("label").textContent = words;
}

onRenewal(findSheets);
new ResizeObserver(reframe).observe(viewer);
