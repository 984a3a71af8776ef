// The journal, with the newest first. What the players may hear has a mark, and can be shown to them.
import { act } from "hexgen/actions.js";
import { button, byId, make } from "hexgen/dom.js";
import { onStatus } from "hexgen/play.js";

const SHOWABLE = ["seen", "clue"];
const MEETING = ["encounter", "clue"];

export const showButton = (words) => button("Show players", () => act({ command: { command: "show", words: words() } }));

function line([kind, audience, words]) {
  const shows = audience === "everyone" && SHOWABLE.includes(kind) ? [showButton(() => words)] : [];
  return make("p", { className: `${kind} ${audience}` }, ...shows, words);
}

// Whatever is met comes before the scenery, so that it is seen without scrolling.
function meetingFirst(said) {
  if (!said.some(([kind]) => MEETING.includes(kind))) return said;
  const first = ([kind], place) => kind === "roll" || MEETING.includes(kind) || (!place && ["move", "party"].includes(kind));
  return [...said.filter(first), ...said.filter((one, place) => !first(one, place))];
}

// The key opens at a place that the party comes to, so its lines are folded away here.
function step([when, title, said]) {
  const rolled = said.findIndex(([kind]) => kind === "roll");
  const keyed = said.slice(0, rolled < 0 ? undefined : rolled).filter(([kind]) => kind === "key");
  const folded = keyed.length > 2 ? keyed.slice(1) : [];
  const rest = make("details", {}, make("summary", {}, "From the key"), ...folded.map(line));
  const lines = meetingFirst(said).filter((one) => !folded.includes(one)).map(line);
  return make("li", {}, make("h3", { className: "caption" }, `${when} · ${title}`), ...lines, ...(folded.length ? [rest] : []));
}

// What is on the players' screen has a line of its own, and would only push a fight out of view.
const happened = ([, , said]) => !said.some(([kind]) => kind === "shown");

onStatus((status, before) => {
  if (status.serial !== before?.serial) byId("journal").replaceChildren(...status.journal.filter(happened).map(step).reverse());
});
