// The chapters' tabs. They go beside the title, or on a row of their own, or into a menu: the
// first of these that shows every one whole.
import { all, byId } from "hexgen/dom.js";
import { onRenewal } from "hexgen/entries.js";

const header = document.querySelector("header");
const row = header.querySelector("nav");
const opener = byId("contents");

export function showChapterOf(page) {
  const tabs = all("a", row);
  const follows = (tab) => byId(tab.hash.slice(1)).compareDocumentPosition(page) !== Node.DOCUMENT_POSITION_PRECEDING;
  const chapter = tabs.findLast(follows);
  tabs.forEach((tab) => (tab.ariaCurrent = tab === chapter ? "page" : null));
}

function arrange() {
  for (const layout of ["beside", "below", "menu"]) {
    header.dataset.tabs = layout;
    if (row.scrollWidth <= row.clientWidth) return;
  }
}

document.addEventListener("click", (event) => {
  opener.ariaExpanded = event.target === opener && opener.ariaExpanded !== "true";
});
addEventListener("keydown", (event) => event.key === "Escape" && (opener.ariaExpanded = false));
addEventListener("resize", arrange);
document.fonts.addEventListener("loadingdone", arrange);
onRenewal(arrange);
