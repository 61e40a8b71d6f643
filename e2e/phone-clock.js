// Runs before the page. It gives a test the phone's two clocks, its lock button and its shortest timer.
(() => {
  if (location.protocol === "about:") return;
  const RealDate = Date;
  const uptime = performance.now.bind(performance);
  let awakeFor = 0;
  let locked = false;

  // The wall clock's shift outlives the page, as a phone's does.
  let shift = Number(localStorage.getItem("test.shift") ?? window.initialShift);

  window.Date = class extends RealDate {
    constructor(...time) {
      super(...(time.length ? time : [Date.now()]));
    }
    static now() {
      return RealDate.now() + shift;
    }
  };
  performance.now = () => uptime() + awakeFor;
  Object.defineProperty(document, "hidden", { get: () => locked });

  window.phone = {
    move(wall, awake) {
      shift += wall;
      awakeFor += awake;
      localStorage.setItem("test.shift", shift);
    },
    lock(isLocked) {
      locked = isLocked;
      document.dispatchEvent(new Event("visibilitychange"));
    },
    doubleTapGuard: false,
  };

  // A test's taps are all meant, so it need not sit out the half second that tells a double tap from two.
  const realTimeout = setTimeout;
  window.setTimeout = (run, wait, ...rest) =>
    realTimeout(run, wait === 500 && !window.phone.doubleTapGuard ? 0 : wait, ...rest);
})();
