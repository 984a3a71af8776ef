// The party's token, and moving it by a click on the map. The key follows the party.
import { act } from "hexgen/actions.js";
import { byId } from "hexgen/dom.js";
import { entryAt } from "hexgen/entries.js";
import { onChoose } from "hexgen/gestures.js";
import { go } from "hexgen/pages.js";
import { onStatus, status } from "hexgen/play.js";
import { boxOf, onSheet, sheet } from "hexgen/viewer.js";

const token = document.createElementNS("http://www.w3.org/2000/svg", "circle");
token.setAttribute("class", "token");
token.setAttribute("r", 14);
byId("pointed").after(token);

// It stands low in its hex or room, clear of the number.
function place() {
  const spot = status?.spots.find((one) => one in sheet().spots);
  token.style.display = spot ? "" : "none";
  if (!spot) return;
  const { x, y, wide, high } = boxOf([spot]);
  const aside = Math.min(wide, high) * 0.24;
  token.style.transform = `translate(${x - aside}px, ${y + aside}px)`;
}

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
