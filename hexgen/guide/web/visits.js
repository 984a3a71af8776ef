// How the referee left each step of the tab's history, for Back, Forward and reloading.
import { stored } from "hexgen/stored.js";

const MOST_KEPT = 200;
const visits = stored("sessionStorage", `hexgen visits ${location.pathname}`);
let current;

// Takes up the step that the browser is now at, and gives what was left there, if anything.
export function arrive() {
  if (!history.state?.visit) history.replaceState({ visit: `at ${Date.now()} ${performance.now()}` }, "");
  current = history.state.visit;
  return visits.read()[current];
}

export function leave(state) {
  const others = Object.entries(visits.read()).filter(([visit]) => visit !== current);
  visits.write(Object.fromEntries([...others.slice(-MOST_KEPT), [current, state]]));
}
