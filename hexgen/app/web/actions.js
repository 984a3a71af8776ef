// The buttons of play, and what comes back when one only asks a question or is refused.
import { all, button, byId, make, shortcut } from "hexgen/dom.js";
import { onStatus, send } from "hexgen/play.js";
import { showPane } from "hexgen/state.js";

const asking = byId("asking");
let sending = false;
let verb = "";

function showAnswer(said) {
  const chooser = (kind, then) =>
    kind === "own"
      ? button("In your own words…", () => ask(then, "", "How does it stand now?"))
      : button(then.startsWith("stop") ? "Stop it" : "Choose", () => act({ words: then }));
  const line = ([kind, words, then]) => make("p", { className: kind }, ...(then ? [chooser(kind, then)] : []), words);
  byId("answer").hidden = !said.length;
  byId("answer").replaceChildren(button("Close", () => showAnswer([])), ...said.map(line));
}

// True if it was carried out. While one is on its way, others are dropped.
export async function act(order) {
  if (sending) return false;
  sending = byId("table").ariaBusy = true;
  byId("refusal").textContent = "";
  try {
    const dice = byId("dice").value.split(/[\s,]+/).filter(Boolean).map(Number);
    if (!dice.every(Number.isInteger)) throw new Error("Your own roll is a number, such as 4.");
    const { said, rolled, played } = await send({ ...order, dice });
    if (rolled) byId("dice").value = "";
    showAnswer(said);
    if (said.length || (played && !order.command)) showPane("play");
    byId("scroll").scrollTop = 0;
    return true;
  } catch (error) {
    byId("refusal").textContent = error.message;
    showPane("play");
    return false;
  } finally {
    sending = byId("table").ariaBusy = false;
  }
}

export function ask(wanted, usual = "", question = "Any action. Type help for a list.") {
  const known = all("#verbs option").find((option) => option.value === wanted);
  verb = wanted;
  asking.querySelector("span").textContent = known?.textContent ?? question;
  asking.words.placeholder = known?.dataset.form.replace(/[[\]]/g, "").toLowerCase() ?? "";
  asking.words.setAttribute("list", wanted ? "" : "verbs");
  asking.hidden = false;
  showPane("play");
  asking.words.value = usual;
  asking.words.focus();
}

// It folds away once it has been used, to leave room for the journal.
function showMore(open) {
  byId("more").nextElementSibling.hidden = !open;
  byId("more").ariaExpanded = open;
  byId("more").focus();
}

asking.onreset = () => {
  byId("scroll").focus({ preventScroll: true }); // or the next key would go to the hidden box
  asking.hidden = true;
};
asking.addEventListener("keydown", (event) => event.key === "Escape" && asking.reset());
asking.onsubmit = async (event) => {
  event.preventDefault();
  if (await act({ words: `${verb} ${asking.words.value}`.trim() })) asking.reset();
};

byId("actions").onclick = ({ target }) => {
  const { do: words, ask: wanted, usual, on, off } = target.dataset;
  if (target.matches("#more + div button")) showMore(false);
  if (words) act({ words });
  else if (wanted !== undefined) ask(wanted, usual);
  else if (on) act({ words: target.checked ? on : off }).then((done) => done || (target.checked = !target.checked));
};
byId("more").onclick = () => showMore(byId("more").ariaExpanded !== "true");
byId("shown").lastChild.onclick = () => act({ command: { command: "show" } });

for (const command of ["undo", "redo"]) byId(command).onclick = () => act({ command: { command } });
shortcut("u", () => byId("undo").click());
shortcut("r", () => act({ words: "roll" }));
shortcut("t", () => ask(""));

onStatus((status, before) => {
  const facts = [...status.facts, ...(status.torch_ends ? ["torch"] : [])];
  for (const control of all("[data-when]:not([data-when=''])")) {
    control.hidden = !control.dataset.when.split(" ").some((fact) => facts.includes(fact));
  }
  all("#actions input").forEach((box) => (box.checked = facts.includes(box.name)));
  for (const command of ["undo", "redo"]) {
    byId(command).disabled = !status[command];
    byId(command).title = status[command] ?? "";
  }
  if (status.serial !== before?.serial) showAnswer([]); // its choices were numbered for the past
});
