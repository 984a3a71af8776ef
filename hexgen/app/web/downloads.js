// The dialog that makes a world's files, and shows how far that has got.
import { all, byId, make } from "hexgen/dom.js";
import { status } from "hexgen/play.js";
import { get, post } from "hexgen/server.js";

const dialog = byId("downloads");
const [bar, doing] = byId("progress").children;
const POLL = 200;

function showProgress(progress) {
  byId("progress").hidden = bar.hidden = false;
  all("#formats button").forEach((format) => (format.disabled = true));
  doing.textContent = `${progress.doing}…`;
  if (progress.steps > 1) bar.value = progress.done / progress.steps;
  else bar.removeAttribute("value");
}

async function download(format) {
  const trouble = dialog.querySelector(".trouble");
  trouble.textContent = "";
  showProgress({ doing: "Starting" });
  try {
    const { number } = await post("downloads", { format, ...Object.fromEntries(new FormData(byId("look"))) });
    for (let progress; !(progress = await get(`downloads/${number}`)).ready; ) {
      showProgress(progress);
      await new Promise((done) => setTimeout(done, POLL));
    }
    make("a", { href: `downloads/${number}/file`, download: "" }).click();
  } catch (error) {
    trouble.textContent = error.message;
  }
  all("#formats button").forEach((choice) => (choice.disabled = false));
  bar.hidden = true;
  doing.textContent = trouble.textContent ? "" : "Done. It is with your browser's downloads.";
}

all("#formats button").forEach((format) => (format.onclick = () => download(format.value)));
byId("open-downloads").onclick = () => {
  if (!byId("look").dataset.set) all("#look select").forEach((choice) => (choice.value = status.output[choice.name]));
  byId("look").dataset.set = true;
  byId("progress").hidden ||= bar.hidden;
  dialog.showModal();
};
