// One JSON value in the browser's "localStorage" or "sessionStorage". A browser may refuse storage
// to a local file; the value then lasts until the page is closed.
export function stored(storage, name) {
  let unsaved;
  return {
    read() {
      try {
        return unsaved ?? JSON.parse(window[storage].getItem(name)) ?? {};
      } catch {
        return {};
      }
    },
    write(value) {
      try {
        window[storage].setItem(name, JSON.stringify(value));
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}
