// The tray in which play reports. It is always in sight, lies over no part of the key, and closes.
import { all, byId, make } from "hexgen/dom.js";
import { copyOf, fullTitleOf, key } from "hexgen/entries.js";
import { catchUp } from "hexgen/reading.js";

const tray = byId("tray");
const [heading, output] = [tray.querySelector("h2"), tray.querySelector("output")];

// A span is plain words, { words, to } for a link, or { strong: spans }.
export const spans = (text) =>
  text.map((span) => {
    if (span.strong) return make("strong", {}, ...spans(span.strong));
    return span.to ? make("a", { href: `#${span.to}` }, span.words) : span;
  });

// A line is { text, role }, or { quote } for words that the key already has: a stat line, what is
// seen of a hidden point, or the stat lines of an entry.
export function paragraphs({ text, role = "", quote }) {
  if (!quote) return [make("p", { className: role }, ...spans(text))];
  const part = byId(quote);
  if (part.matches("li")) return [copyOf(part.firstElementChild)];
  return (part.matches("p") ? [part] : all(".stats", part)).map(copyOf);
}

export const linkTo = (entry) => make("a", { href: `#${entry.id}` }, fullTitleOf(entry));

// `subject` says what the tray holds, for whoever may want to bring it up to date.
export function openTray(subject, title, contents) {
  catchUp();
  tray.dataset.subject = subject;
  heading.replaceChildren(...title);
  tray.hidden = false;
  output.replaceChildren(...contents);
  output.scrollTop = 0;
}

export const trayHolds = (subject) => !tray.hidden && tray.dataset.subject === subject;

function close() {
  catchUp();
  if (tray.contains(document.activeElement)) key.focus({ preventScroll: true });
  tray.hidden = true;
}

byId("close").onclick = close;
addEventListener("keydown", (event) => event.key === "Escape" && close());
