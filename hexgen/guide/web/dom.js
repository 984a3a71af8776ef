// Finding and making elements.
export const byId = (id) => document.getElementById(id);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];
export const clamp = (least, value, most) => Math.max(least, Math.min(most, value));

// Strings among the children become text, never markup.
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const button = (label, onclick, className = "") =>
  make("button", { type: "button", onclick, className }, label);

// A key that works anywhere on the page, except while the referee is typing.
export function shortcut(name, act) {
  document.addEventListener("keydown", (event) => {
    const busy = event.target.closest("input, textarea, form select, dialog, [contenteditable]");
    if (busy || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.key.toLowerCase() !== name) return;
    event.preventDefault();
    act();
  });
}
