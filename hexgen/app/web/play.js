// The server's campaign: sending it orders, and hearing how things stand. It holds no rule.
import { button, byId } from "hexgen/dom.js";
import { follow, post } from "hexgen/server.js";

const listeners = [];
export let status = null;

// A listener is given the status and the one before, which at first is null.
export const onStatus = (listener) => listeners.push(listener);

export function take(next) {
  const before = status;
  if (next.broken) return byId("lost").replaceChildren(`${next.broken}\n`, button("Mend it…", () => location.reload()));
  status = { serial: 0, spots: [], facts: [], coming: [], foes: [], journal: [], ...next };
  byId("lost").textContent = status.trouble ?? "";
  listeners.forEach((listener) => listener(status, before));
}

// An order names the point in the history that it was given at, so one that is sent twice, or from a
// page that is behind, does nothing. It gives the answer, or throws what was wrong.
export async function send(order) {
  const { answer, status: next } = await post("do", { after: status?.serial ?? -1, ...order });
  if (!(next.serial < status.serial)) take(next);
  return answer;
}

export function connect() {
  follow("events", take, (linked) => {
    if (!linked) byId("lost").textContent = "hexgen is not running. Start it again, and this page will carry on.";
  });
}

// The second click of a pair would do the thing again.
document.addEventListener("click", (event) => {
  if (event.detail < 2 || !event.target.closest("button") || event.target.closest(".controls, #history")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
