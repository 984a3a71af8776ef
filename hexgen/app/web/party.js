// The party's token, and moving it by a click on the map. The key follows the party.
import { act } from "hexgen/actions.js";
import { byId } from "hexgen/dom.js";
import { entryAt } from "hexgen/entries.js";
import { onChoose } from "hexgen/gestures.js";
import { go } from "hexgen/pages.js";
import { onStatus, status } from "hexgen/play.js";
import { boxOf, onSheet, sheet, view } from "hexgen/viewer.js";

const token = document.createElementNS("http://www.w3.org/2000/svg", "circle");
token.setAttribute("class", "token");
token.setAttribute("r", 14);
byId("pointed").after(token);

const onTownMap = () => Boolean(status?.town) && byId(status.town)?.querySelector("figure")?.dataset.map === view.file;

// It stands low in its hex or room, clear of the number. In the streets, it is amid the buildings.
function standing() {
  const spot = status?.spots.find((one) => one in sheet().spots);
  if (spot) {
    const { x, y, wide, high } = boxOf([spot]);
    const aside = Math.min(wide, high) * 0.24;
    return [x - aside, y + aside];
  }
  const boxes = onTownMap() ? Object.keys(sheet().spots).map((building) => boxOf([building])) : [];
  return boxes.length ? ["x", "y"].map((axis) => boxes.reduce((sum, box) => sum + box[axis], 0) / boxes.length) : null;
}

function place() {
  const at = standing();
  token.style.display = at ? "" : "none";
  if (at) token.style.transform = `translate(${at[0]}px, ${at[1]}px)`;
  byId("streets").hidden = !(status?.town && status.facts.includes("land"));
  byId("streets").textContent = onTownMap() ? "Hex map" : "Town map";
}

byId("streets").onclick = () => go(onTownMap() ? status.spots.at(-1) : status.town);

onSheet(place);
onStatus((now, before) => {
  const moved = before ? before.spots[0] !== now.spots[0] : !location.hash && now.journal.length;
  const entry = moved && entryAt(now.spots[0]);
  if (entry && !document.querySelector(".editor")) go(entry.id, { fromMap: true });
  if (byId("pace").selectedOptions[0].hidden) byId("pace").value = "";
  place();
});

onChoose((spot, event) => {
  const pace = byId("pace").value;
  if (pace !== "look" && !event.shiftKey) act({ spot, pace: pace || null });
});
