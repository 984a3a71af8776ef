// The dialog that gives the players their screen.
import { byId } from "hexgen/dom.js";
import { post } from "hexgen/server.js";

const dialog = byId("sharing");

async function change(how) {
  const trouble = dialog.querySelector(".trouble");
  try {
    const { link, code, here } = await post(`../../sharing/${how}`);
    await post("project");
    byId("screen-here").href = here;
    byId("shared").hidden = !link;
    byId("unshared").hidden = Boolean(link);
    if (link) dialog.querySelector("img").src = code;
    dialog.querySelector("code").textContent = link;
    byId("copy").textContent = "Copy the link";
    trouble.textContent = "";
  } catch (error) {
    trouble.textContent = error.message;
  }
}

byId("copy").onclick = () =>
  navigator.clipboard.writeText(dialog.querySelector("code").textContent).then(
    () => (byId("copy").textContent = "Copied"),
    () => getSelection().selectAllChildren(dialog.querySelector("code")),
  );
dialog.onclick = ({ target }) => target.value && change(target.value);
byId("open-sharing").onclick = async () => {
  await change("show");
  dialog.showModal();
};
