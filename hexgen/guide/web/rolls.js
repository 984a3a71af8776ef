// The controls of play, and the showing of what it reports and remembers. It holds no rule,
// and all that it asks of `play` is three functions:
//
//   await play.act(command)   { do: "roll", place, resting } gives { die, lines }: see tray.js.
//                             { do: "forget" } forgets everything; { do: "restore" } undoes that.
//   await play.state()        { found: ids of hidden points, clues: spans for each, restorable }
//   play.watch(listener)      The listener gets the state after each change, whoever made it.
import { all, button, byId, make, shortcut } from "hexgen/dom.js";
import { ENTRY, key } from "hexgen/entries.js";
import { attendTo, here, onOpen } from "hexgen/pages.js";
import { catchUp, floorInView } from "hexgen/reading.js";
import { linkTo, openTray, paragraphs, spans, trayHolds } from "hexgen/tray.js";

export async function showPlay(play) {
  let state = await play.state();

  async function roll(bar, resting) {
    const entry = bar.closest(ENTRY);
    if (!entry.contains(here())) attendTo(entry);
    const { die, lines } = await play.act({ do: "roll", place: entry.id, resting });
    const title = [make("span", { className: "die" }, die), linkTo(entry)];
    openTray("roll", title, lines.flatMap(paragraphs));
  }

  function find(id) {
    const name = byId(id).querySelector("strong")?.textContent.replace(/\.$/, "") ?? "A hidden point";
    return make("li", {}, make("a", { href: `#${id}` }, name), ", in ", linkTo(byId(id).closest(ENTRY)));
  }

  function showMemory() {
    const { clues, found, restorable } = state;
    const contents = clues.map((clue) => make("p", {}, ...spans(clue)));
    if (found.length) contents.push(make("p", {}, ...spans([{ strong: ["Found:"] }])), make("ul", {}, ...found.map(find)));
    if (!contents.length) contents.push(make("p", {}, "No clue is being followed, and no hidden point is found."));
    if (restorable) contents.push(make("p", {}, button("Bring back what was forgotten", () => play.act({ do: "restore" }))));
    openTray("memory", ["Remembered"], contents);
  }

  async function forget() {
    await play.act({ do: "forget" });
    showMemory();
  }

  function fill(bar) {
    bar.append(
      Object.assign(button("Exploration roll", () => roll(bar, false)), { title: "Key: R" }),
      ...(bar.closest(".floor") ? [] : [button("Roll while resting", () => roll(bar, true))]),
      button("", showMemory, "memory"),
      button("Forget rolls", forget, "forget"),
    );
  }

  function update(page) {
    const count = state.clues.length + state.found.length;
    for (const bar of all(".roll", page)) {
      if (!bar.firstChild) fill(bar);
      const [memory, forgetting] = all(".memory, .forget", bar);
      memory.textContent = `Remembered (${count})`;
      memory.hidden = !count && !state.restorable;
      forgetting.hidden = !count;
    }
    all(".hex > ol > li", page).forEach((point) => point.classList.toggle("revealed", state.found.includes(point.id)));
  }

  onOpen(update);
  play.watch((changed) => {
    state = changed;
    catchUp();
    update(key.querySelector(".open"));
    if (trayHolds("memory")) showMemory();
  });
  shortcut("r", () => {
    catchUp();
    const entry = here().closest(".floor") ?? floorInView() ?? here().closest(".page");
    const bar = entry.querySelector(".roll");
    if (bar) roll(bar, false);
  });
}
