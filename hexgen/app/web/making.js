// Choosing a new world: the choices, its preview, and keeping it.
import { all, byId, make } from "hexgen/dom.js";
import { post } from "hexgen/server.js";

const form = byId("choices");
const seen = []; // the previews so far, with the one that is shown last
let kind = "";
let asked = 0;

function chosen() {
  const fields = all("label:not([hidden]) > [name]", form).filter((field) => field.value && field.name !== "rules");
  const own = fields.filter((field) => field.checked).map((field) => field.value);
  return { ...Object.fromEntries(fields.map((field) => [field.name, field.value])), own, kind };
}

async function busy(doing, work) {
  const number = ++asked;
  byId("making").ariaBusy = byId("keep").disabled = true;
  byId("busy").textContent = doing;
  byId("refusal").textContent = "";
  try {
    await work(() => number === asked);
  } catch (error) {
    if (number === asked) byId("refusal").textContent = error.message;
  }
  if (number !== asked) return;
  byId("making").ariaBusy = false;
  byId("keep").disabled = !seen.length;
}

function show() {
  const { id, name, seed, lines, remarks } = seen.at(-1);
  byId("preview").firstElementChild.src = `drafts/${id}.png`;
  byId("back").disabled = seen.length < 2;
  byId("blurb").replaceChildren(
    make("h1", { className: "title" }, name),
    ...lines.map(([label, words]) => make("p", {}, ...(label ? [make("strong", {}, `${label}. `)] : []), words)),
    make("p", { className: "aside" }, `Seed: ${seed}`),
    make("p", { className: "trouble" }, remarks.join("\n")),
  );
}

export async function offer(preview, wanted = () => true) {
  await make("img", { src: `drafts/${preview.id}.png` }).decode();
  if (!wanted()) return;
  seen.push(preview);
  show();
}

const another = () => form.reportValidity() && busy("Making it…", async (wanted) => offer(await post("drafts", chosen()), wanted));

// A grim or wondrous premise or idea is offered only under a tone that suits it.
function fitChoices() {
  for (const label of all("[data-for]", form)) label.hidden = !label.dataset.for.includes(kind);
  for (const option of [...form.premise.options, ...form.idea.options]) {
    const { tone = "plain" } = option.dataset;
    option.disabled = ![tone, "mixed"].includes(form.tone.value) && !["plain", ""].includes(tone);
    if (option.disabled && option.selected) option.parentElement.value = "";
  }
}

export function startMaking(wanted) {
  if (wanted === kind && seen.length) return;
  kind = wanted;
  fitChoices();
  byId("another").hidden = kind === "picture";
  if (kind !== "picture") another();
}

export function addOwn(id, checked) {
  const isMap = id.startsWith("maps/");
  if (isMap) all("input[value^='maps/']", form).forEach((other) => (other.checked &&= !checked));
  const label = make("label", {}, make("input", { type: "checkbox", name: "own", value: id, checked }), ` ${id.replace("/", ": ")}`);
  label.dataset.for = isMap ? "sandbox" : "sandbox dungeon town";
  byId("own").append(label);
  kind = "";
}

JSON.parse(byId("own").dataset.files).forEach((id) => addOwn(id, false));
form.onsubmit = (event) => event.preventDefault();
form.onchange = ({ target }) => {
  if (target.value.startsWith("maps/") && target.checked) {
    all("input[value^='maps/']", form).forEach((other) => (other.checked = other === target));
  }
  fitChoices();
  if (target.name !== "rules") another();
};
byId("another").onclick = () => {
  form.seed.value = "";
  another();
};
byId("back").onclick = () => {
  seen.pop();
  show();
};
byId("keep").onclick = () =>
  busy("Drawing its maps and writing its guide…", async () => {
    const { folder } = await post(`drafts/${seen.at(-1).id}`, { rules: form.rules.value });
    history.replaceState(null, "", "#");
    location.href = `w/${encodeURIComponent(folder)}/`;
  });
