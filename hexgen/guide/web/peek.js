// A summary of whatever a link leads to, while it is pointed at or has the focus.
import { all, byId, clamp, make } from "hexgen/dom.js";
import { ENTRY, copyOf, partAt } from "hexgen/entries.js";
import { hitOf, point } from "hexgen/viewer.js";

const peek = byId("peek");
const SUMMARY = ".title, p:not(.mentions), ul:not(.index)";
const GAP = 8;
const TALLEST = 380;

function summaryOf(target) {
  if (target.matches("tr")) return [make("p", {}, [...target.cells].map((c) => c.textContent).join(" · "))];
  if (target.matches("p, .title")) return [copyOf(target)];
  return [...target.children].filter((part) => part.matches(SUMMARY)).map(copyOf);
}

// Whole lines are dropped from the end, and then words, until it fits. It says when any were.
function trim(room) {
  if (peek.offsetHeight <= room) return;
  const lines = all("#peek > :not(ul), #peek > ul > li");
  peek.append(make("p", { className: "more" }, "Click for the rest."));
  const kept = lines[0].matches(".title") ? 2 : 1;
  while (peek.offsetHeight > room && lines.length > kept) lines.pop().remove();
  const words = lines.at(-1).textContent.split(" ");
  while (peek.offsetHeight > room && words.pop()) lines.at(-1).textContent = `${words.join(" ")}…`;
}

function showPeek(event) {
  const link = event.target.closest?.(":is(.page, #tray) a[href]");
  const wanted = event.type === "focusin" ? link?.matches(":focus-visible") : event.pointerType === "mouse";
  const target = link && wanted && partAt(link.hash.slice(1));
  if (!target) return;
  peek.replaceChildren(...summaryOf(target));
  peek.hidden = false;
  const { left, top, bottom } = link.getBoundingClientRect();
  const [above, below] = [top - 2 * GAP, innerHeight - bottom - 2 * GAP];
  trim(Math.min(TALLEST, Math.max(above, below)));
  peek.style.top = `${peek.offsetHeight <= below ? bottom + GAP : top - GAP - peek.offsetHeight}px`;
  peek.style.left = `${clamp(GAP, left, innerWidth - peek.offsetWidth - GAP)}px`;
  point(hitOf(target.closest(ENTRY).id));
}

function hidePeek() {
  if (!peek.hidden) point(null);
  peek.hidden = true;
}

document.addEventListener("pointerover", showPeek);
document.addEventListener("focusin", showPeek);
for (const type of ["pointerout", "focusout", "click", "wheel", "popstate", "keydown"]) {
  addEventListener(type, hidePeek, { passive: true });
}
