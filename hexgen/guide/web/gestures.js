// Moving about the map by mouse, fingers or keyboard.
import { all, byId, clamp, make, shortcut } from "hexgen/dom.js";
import { ENTRY, entryAt, fullTitleOf, onRenewal, titleOf } from "hexgen/entries.js";
import { go, unfold } from "hexgen/pages.js";
import {
  boxOf, bringIntoView, figures, fit, hitAt, hitOf, legibleZoom, moveTo, point, sheet, view, viewer,
  zoomBy,
} from "hexgen/viewer.js";

const fingers = new Map();
const listeners = [];
const SLOP = { mouse: 6, pen: 12, touch: 12 }; // pixels that a click may wander
const DOUBLE_CLICK = 500; // milliseconds
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let wandered = 0;
let lastClick = { time: -Infinity, place: [0, 0] };

const slopOf = (event) => SLOP[event.pointerType] ?? SLOP.mouse;

function placeOf(event) {
  const { left, top } = viewer.getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}

// The middle of the fingers that are down, and how far apart they are.
function grip() {
  const [[x0, y0], [x1, y1] = [x0, y0]] = fingers.values();
  return { x: (x0 + x1) / 2, y: (y0 + y1) / 2, spread: Math.hypot(x1 - x0, y1 - y0) };
}

// A listener is given the spot, and the click or key.
export const onChoose = (listener) => listeners.push(listener);

function open(spot, event) {
  const entry = spot && entryAt(spot);
  if (entry) go(entry.id, { fromMap: true });
  if (spot) listeners.forEach((listener) => listener(spot, event));
}

// What is under the pointer stays under it. The second click of a pair opens nothing, since the
// first may have brought another sheet.
function click(event) {
  const place = placeOf(event);
  const apart = Math.hypot(place[0] - lastClick.place[0], place[1] - lastClick.place[1]);
  const soon = event.timeStamp - lastClick.time < DOUBLE_CLICK;
  const second = soon && apart < slopOf(event) && lastClick.address === location.hash;
  const spot = second ? lastClick.spot : hitAt(...place)?.to;
  if (!second) open(spot, event);
  lastClick = { time: event.timeStamp, place, spot, address: location.hash };
  const zoom = (second || event.pointerType === "touch") && legibleZoom([spot]);
  if (zoom) zoomBy(zoom / view.zoom, ...place);
}

viewer.onpointerdown = (event) => {
  if (event.button) return;
  wandered = fingers.size ? Infinity : 0;
  fingers.set(event.pointerId, placeOf(event));
  viewer.setPointerCapture(event.pointerId);
};

viewer.onpointermove = (event) => {
  if (!fingers.has(event.pointerId)) return point(hitAt(...placeOf(event)));
  const before = grip();
  fingers.set(event.pointerId, placeOf(event));
  const { x, y, spread } = grip();
  wandered += Math.hypot(x - before.x, y - before.y);
  if (wandered < slopOf(event)) return;
  moveTo(view.x + x - before.x, view.y + y - before.y);
  if (before.spread) zoomBy(spread / before.spread, x, y);
};

viewer.onpointerup = (event) => {
  if (fingers.delete(event.pointerId) && wandered < slopOf(event)) click(event);
};
viewer.onpointercancel = (event) => fingers.delete(event.pointerId);
viewer.onpointerleave = () => point(null);

viewer.addEventListener("wheel", (event) => {
  event.preventDefault();
  // A trackpad's pinch arrives as a small turn of the wheel with Ctrl held.
  const turn = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
  zoomBy(Math.exp(clamp(-0.5, -turn / 500, 0.5)), ...placeOf(event));
}, { passive: false });

// The nearest spot that lies more along the arrow than across it, give or take.
function spotTowards([east, south]) {
  const spots = Object.keys(sheet().spots);
  const from = [view.pointed, view.chosen].find((spot) => spot in sheet().spots);
  if (!from) return spots[0];
  const start = boxOf([from]);
  let [best, least] = [from, Infinity];
  for (const spot of spots) {
    const { x, y } = boxOf([spot]);
    const along = (x - start.x) * east + (y - start.y) * south;
    const across = Math.abs((x - start.x) * south - (y - start.y) * east);
    // Both hexes to one side are equally near: keep to the row, which ends the id.
    const cost = along + 1.5 * across + (spot.slice(-2) === from.slice(-2) ? 0 : 3);
    if (along > across / 2 && cost < least) [best, least] = [spot, cost];
  }
  return best;
}

viewer.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in ARROWS) {
    point(hitOf(spotTowards(ARROWS[event.key])));
    bringIntoView([view.pointed]);
  } else if (event.key === "Enter") open(view.pointed, event);
  else if (event.key === "+" || event.key === "=") zoomBy(1.5);
  else if (event.key === "-") zoomBy(1 / 1.5);
  else if (event.key === "0") fit();
  else return;
  event.preventDefault();
};

const sheets = byId("sheets");

// The floor comes first, as a narrow screen shows only the start.
function optionFor([file, figure]) {
  const entry = figure.closest(ENTRY);
  const dungeon = entry.closest(".dungeon");
  if (entry === dungeon) return make("option", { value: file }, `Side view: ${titleOf(dungeon)}`);
  const named = dungeon && (all(".floor", dungeon).length > 1 ? entry : dungeon);
  return make("option", { value: file }, named ? fullTitleOf(named) : figure.firstElementChild.alt);
}

onRenewal(() => {
  sheets.replaceChildren(...[...figures].map(optionFor));
  sheets.hidden = figures.size < 2;
  sheets.value = view.file;
});
sheets.onchange = () => go(figures.get(sheets.value).closest(ENTRY).id);
byId("zoom-in").onclick = () => zoomBy(1.5);
byId("zoom-out").onclick = () => zoomBy(1 / 1.5);
byId("zoom-fit").onclick = fit;
byId("fold").onclick = () => unfold(document.body.classList.contains("folded"));
shortcut("m", () => {
  unfold(true);
  viewer.focus();
});
