// A torch's time, counting down.
export function torchClock(element) {
  let ends = null;
  function show() {
    element.hidden = ends === null;
    const left = Math.max(0, Math.ceil((ends - Date.now()) / 1000));
    const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    element.textContent = left ? `Torch ${clock}` : "The torch is out";
    element.style.setProperty("--left", `${left / 36}%`);
  }
  setInterval(show, 500);
  // It is given the seconds that are left, or null if there is no torch.
  return (seconds) => {
    ends = seconds === null ? null : Date.now() + 1000 * seconds;
    show();
  };
}
