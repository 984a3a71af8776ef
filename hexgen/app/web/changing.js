// The tools on each entry of the key: changing it in place, and what the party has done there.
import { act, ask } from "hexgen/actions.js";
import { all, button, byId, make } from "hexgen/dom.js";
import { wordsOf } from "hexgen/entries.js";
import { showButton } from "hexgen/journal.js";
import { onOpen } from "hexgen/pages.js";
import { send } from "hexgen/play.js";
import { renewKey } from "hexgen/renewing.js";
import { get } from "hexgen/server.js";

const ENTRIES = "#start, .page:not(.chapter), section:is(.room, .building, .faction, .person, .topic[id*='-'])";
const NOT_ENTRIES = "#things-to-do, #beyond-the-map, [id$='-streets']";
const DEEDS = {
  clear: ["Cleared", (place) => ({ command: "clear", place })],
  loot: ["Looted", (place) => ({ command: "loot", place })],
  resolve: ["Resolve", (place) => ({ command: "resolve", place })],
  kill: ["Killed", (name) => ({ command: "kill", name })],
};

const field = (label, tag, value, command) => {
  const input = make(tag, { value, defaultValue: value, command_: command });
  return make("label", { className: "field" }, label, input);
};

function fieldsOf({ id, name, title, passages }) {
  const rewrite = ([passage, label, words]) =>
    field(label, "textarea", words, (typed) => ({ command: "rewrite", place: id, passage, words: typed }));
  const naming = field("Name", "input", name, (typed) => ({ command: "rename", place: id, name: typed }));
  return [make("h3", {}, title), naming, ...passages.map(rewrite)];
}

const typedIn = (form) => all("textarea, input", form).some((input) => input.value !== input.defaultValue);

function discard(form) {
  form.parentElement.classList.remove("changing");
  form.remove();
  queueMicrotask(renewKey);
}

// The key is not renewed while a form is open, so one that is left behind must not be forgotten.
onOpen((page) => {
  const behind = all(".editor").filter((form) => !page.contains(form));
  const unsaved = behind.find(typedIn);
  behind.filter((form) => !typedIn(form)).forEach(discard);
  byId("unsaved").hidden = !unsaved;
  if (unsaved) byId("unsaved").firstElementChild.href = `#${unsaved.parentElement.id}`;
});

// Words go before names, since they are matched against the names that they were shown with.
// If one is refused, the form stays open with all that is not yet saved.
function openEditor(entry, { place, things }) {
  const trouble = make("p", { className: "trouble", role: "alert" });
  const note = field("Add a note of your own", "textarea", "", (text) => ({ command: "note", place, text }));
  const buttons = make("p", { className: "row" }, make("button", { className: "chief" }, "Save"), button("Cancel", close), trouble);
  const form = make("form", { className: "editor" }, note, ...things.flatMap(fieldsOf), buttons);
  function close() {
    discard(form);
    entry.querySelector(".tools button").focus();
  }
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      for (const input of [...all("textarea", form), ...all("input", form)]) {
        if (input.value === input.defaultValue) continue;
        await send({ command: input.command_(input.value) });
        input.defaultValue = input.value;
      }
      close();
    } catch (error) {
      trouble.textContent = error.message;
    }
  };
  entry.classList.add("changing");
  entry.firstElementChild.after(form);
  note.lastChild.focus();
}

function addingForm(hex) {
  const form = byId("adding").content.firstElementChild.cloneNode(true);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const { rooms, floors, theme } = Object.fromEntries(new FormData(form));
    await act({ command: { command: "add-dungeon", hex, rooms, floors, theme: theme || null } });
  };
  return form;
}

function openDeeds(tools, { place, deeds, things }) {
  const hex = place.slice("hex:".length);
  const box = make("div", { className: "deeds" });
  const does = (order) => async () => (await act(order)) && box.remove();
  const whole = {
    reroll: () => button("Reroll it", does({ command: { command: "reroll", place } })),
    reveal: () => button("Reveal to players", does({ words: `reveal ${hex}` })),
    mark: () => button("Mark their map…", () => ask("mark", `${hex} `)),
    "add-dungeon": () => button("Add a dungeon…", () => box.replaceChildren(addingForm(place))),
  };
  const row = (...parts) => make("p", { className: "row" }, ...parts);
  const deed = (id) => (name) => button(DEEDS[name][0], does({ command: DEEDS[name][1](id) }));
  const rows = things.filter((thing) => thing.deeds.length).map(({ id, title, deeds }) => row(make("span", {}, title), ...deeds.map(deed(id))));
  box.append(...(deeds.length ? [row(...deeds.map((name) => whole[name]()))] : []), ...rows);
  if (!box.hasChildNodes()) box.append(row("There is nothing to do here but rewrite it."));
  tools.after(box);
}

function addTools(entry) {
  const tools = make("div", { className: "tools" });
  const using = (open) => async () => {
    const shown = tools.nextElementSibling?.matches(".deeds") && tools.nextElementSibling;
    if (shown) shown.remove();
    if (shown && open === openDeeds) return;
    try {
      open(open === openDeeds ? tools : entry, await get(`behind/${entry.id}`));
    } catch (error) {
      tools.after(make("p", { className: "deeds" }, error.message));
    }
  };
  tools.append(button("Rewrite, rename, note", using(openEditor)));
  if (entry.id !== "start") tools.append(button("Reroll and deeds", using(openDeeds)));
  entry.firstElementChild.after(tools);
}

onOpen((page) => {
  if (page.dataset.tooled) return;
  page.dataset.tooled = true;
  [page, ...all("section", page)].filter((entry) => entry.matches(ENTRIES) && !entry.matches(NOT_ENTRIES)).forEach(addTools);
  all("p.seen", page).forEach((seen) => seen.append(showButton(() => wordsOf(seen))));
});

addEventListener("beforeunload", (event) => {
  if (all(".editor").some(typedIn)) event.preventDefault();
});
