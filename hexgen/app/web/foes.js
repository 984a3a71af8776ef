// Hit points to tick off, for whatever the party has met or stands before.
import { all, button, byId, make } from "hexgen/dom.js";
import { onStatus, take } from "hexgen/play.js";
import { post } from "hexgen/server.js";

const MOST_BOXES = 30;
const foes = byId("foes");

async function tick(key, left) {
  try {
    take((await post("tick", { key, left })).status);
  } catch (error) {
    byId("refusal").textContent = error.message;
  }
}

// A click on a full box empties it and those after it. One on an empty box fills up to it.
function row({ key, left, most, name }, place) {
  const title = name || String(place + 1);
  const box = (_, at) => {
    const ticked = at >= left;
    const control = button("", () => tick(key, ticked ? at + 1 : at));
    return Object.assign(control, { ariaPressed: ticked, ariaLabel: `Hit point ${at + 1}`, tabIndex: -1 });
  };
  const number = make("input", { type: "number", min: 0, value: left, ariaLabel: `Hit points left, of ${title}` });
  number.onchange = () => tick(key, Math.max(0, Math.round(number.value)));
  const boxes = most > MOST_BOXES ? [`of ${most}`] : Array.from({ length: most }, box);
  return make("div", { className: left ? "foe" : "foe fallen" }, make("span", {}, title), make("span", {}, ...boxes), number);
}

onStatus((status, before) => {
  if (JSON.stringify(status.foes) === JSON.stringify(before?.foes)) return;
  const focused = all("input", foes).indexOf(document.activeElement);
  const band = ({ name, figures, each }) =>
    make("div", {}, make("h3", { className: "caption" }, name), make("p", {}, figures.join("\n")), ...each.map(row));
  foes.replaceChildren(...status.foes.map(band));
  all("input", foes)[focused]?.focus();
});
