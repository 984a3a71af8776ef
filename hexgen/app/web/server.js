// Asking the server, and following what it publishes.
const SILENCE = 25_000; // milliseconds with no heartbeat, after which a connection is taken for dead
const RETRY = 1000;

export async function get(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error("hexgen is not running. Start it again, and this page will carry on.");
  });
  const answer = await response.json().catch(() => ({ error: "This link no longer works." }));
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export const post = (address, sent = {}) =>
  get(address, { method: "POST", body: sent instanceof Blob ? sent : JSON.stringify(sent) });

// A browser allows only a few connections to one server, so a page that is out of sight has none.
export function follow(address, onValue, onLink) {
  let source, timer;
  const connectIn = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  };
  function connect() {
    source?.close();
    if (document.hidden) return;
    source = new EventSource(address);
    connectIn(SILENCE);
    source.addEventListener("beat", () => connectIn(SILENCE));
    source.onmessage = ({ data }) => {
      connectIn(SILENCE);
      onLink(true);
      onValue(JSON.parse(data));
    };
    source.onerror = () => {
      source.close();
      onLink(false);
      connectIn(RETRY);
    };
  }
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  connect();
}
