// The shelf, and the files that are dropped on it. The address says whether a world is being made.
import { all, button, byId, make } from "hexgen/dom.js";
import { addOwn, offer, startMaking } from "hexgen/making.js";
import { post } from "hexgen/server.js";

const KINDS = ["sandbox", "dungeon", "town"];
const dialog = byId("understood");

function route() {
  const kind = location.hash.slice(1);
  const making = KINDS.includes(kind) || (kind === "picture" && byId("blurb").hasChildNodes());
  byId("shelf").hidden = making;
  byId("making").hidden = !making;
  for (const tab of all("header nav a")) tab.ariaCurrent = tab.hash === location.hash ? "page" : null;
  if (making) startMaking(kind);
}

function tell(title, ...contents) {
  dialog.querySelector("h2").textContent = title;
  dialog.querySelector("div").replaceChildren(...contents);
  if (!dialog.open) dialog.showModal();
}

function showUnderstood(name, { id, summary, parts, doubts }) {
  const use = (kind) =>
    button(`Use it in a new ${kind}`, () => {
      dialog.close();
      location.hash = kind;
    }, kind === "sandbox" ? "chief" : "");
  addOwn(id, true);
  tell(
    name,
    make("p", {}, summary),
    make("p", { className: "row" }, ...(id.startsWith("maps/") ? ["sandbox"] : KINDS).map(use)),
    make("p", { className: "trouble" }, doubts.join("\n")),
    ...parts.flatMap(([title, lines]) => [
      make("h3", {}, title),
      make("ul", {}, ...lines.map((line) => make("li", {}, line))),
    ]),
  );
}

function askWhichTable(file, question) {
  const choice = ([table, label]) => button(label, () => upload("tables", file, table));
  const others = make("p", { className: "aside" }, "For any other table, name the file after it.");
  tell(file.name, make("p", {}, question), make("p", { className: "row" }, ...JSON.parse(dialog.dataset.lists).map(choice)), others);
}

async function upload(kind, file, table = "") {
  tell(file.name, make("p", {}, "Reading it…"), make("progress", {}));
  try {
    const most = Number(byId("shelf").dataset[kind === "picture" ? "picture" : "file"]);
    if (file.size > most) throw new Error(`That is over the limit of ${most / 1e6} MB.`);
    const answer = await post(`uploads/${kind}?${new URLSearchParams({ name: file.name, table })}`, file);
    if (!answer.id) return askWhichTable(file, answer.summary);
    if (kind !== "picture") return showUnderstood(file.name, answer);
    await offer(answer);
    dialog.close();
    location.hash = "picture";
  } catch (error) {
    tell(file.name, make("p", { className: "trouble", role: "alert" }, error.message));
  }
}

for (const drop of all(".drop")) {
  const input = drop.firstElementChild;
  input.onchange = async () => {
    if (input.files.length) await upload(drop.dataset.kind, input.files[0]);
    input.value = "";
  };
  for (const type of ["dragenter", "dragleave", "drop"]) {
    drop.addEventListener(type, () => drop.classList.toggle("over", type === "dragenter"));
  }
}

// A file that is dropped anywhere else would take the place of the page.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  const [file] = event.dataTransfer.files;
  if (!file || event.target.closest(".drop")) return;
  event.preventDefault();
  if (file.type === "image/png") return upload("picture", file);
  const as = (drop) => button(drop.querySelector("strong").textContent, () => upload(drop.dataset.kind, file));
  tell(file.name, make("p", {}, "What is it?"), make("p", { className: "row" }, ...all(".drop").slice(1).map(as)));
});

for (const time of all("time")) {
  time.textContent = new Date(1000 * time.dataset.at).toLocaleDateString(undefined, { dateStyle: "long" });
}

byId("quit").onclick = async () => {
  await post("quit").catch(() => {});
  tell("hexgen has stopped", make("p", {}, "Everything is saved. You can close this page."));
};

addEventListener("hashchange", route);
addEventListener("pageshow", (event) => event.persisted && location.reload());
route();
