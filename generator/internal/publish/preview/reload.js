// Keeps a previewed page in step with the campaign. No built site has this script.
(() => {
  "use strict";

  /**
   * What the server says on connecting, and after each save.
   * @typedef {object} Status
   * @property {string} version Changes whenever the site does.
   * @property {boolean} gm True of the GM's edition.
   * @property {string} now_gm What to tell a page of the players' edition, if this is the GM's.
   * @property {string} summary Empty if there is nothing to show.
   * @property {string} problems As the terminal words them.
   * @property {boolean} failed True if the site is an earlier one.
   */

  /**
   * Where the reader was.
   * @typedef {object} Place
   * @property {string} path
   * @property {number} x
   * @property {number} y
   * @property {string[]} open
   */

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const placeKey = "fightsheet-place";
  // A page that stands in for the real one leaves the reader's place as it was.
  const standsIn = document.body.id === "fightsheet-notice";
  const retryMilliseconds = 500;

  /**
   * Names each working by its fighter and the others in the bout, so that it is found again
   * when other bouts come and go.
   * @returns {Map<string, HTMLDetailsElement>}
   */
  function workings() {
    const named = new Map();
    const counts = new Map();
    /** @param {Element} details */
    const fighter = (details) => details.querySelector("summary > :first-child")?.textContent;
    for (const details of document.querySelectorAll("details")) {
      const within = [fighter(details), ...[...(details.parentElement?.children ?? [])].map(fighter).filter(Boolean).sort()].join();
      counts.set(within, (counts.get(within) ?? 0) + 1);
      named.set(`${within} ${counts.get(within)}`, details);
    }
    return named;
  }

  function reload() {
    // A page that is in the middle of something can put the reload off.
    if (!dispatchEvent(new Event("fightsheet-reload", { cancelable: true }))) {
      setTimeout(reload, retryMilliseconds);
      return;
    }
    const open = [...workings()].filter(([, details]) => details.open).map(([name]) => name);
    /** @type {Place} */
    const place = { path: location.pathname, x: scrollX, y: scrollY, open };
    try {
      if (!standsIn) {
        sessionStorage.setItem(placeKey, JSON.stringify(place));
      }
      history.scrollRestoration = "manual";
    } finally {
      location.reload();
    }
  }

  function returnToPlace() {
    /** @type {Place | null} */
    const place = JSON.parse(sessionStorage.getItem(placeKey) ?? "null");
    sessionStorage.removeItem(placeKey);
    if (place?.path !== location.pathname) {
      return;
    }
    for (const [name, details] of workings()) {
      details.open = place.open.includes(name);
    }
    const scroll = () => scrollTo({ left: place.x, top: place.y, behavior: "instant" });
    scroll();
    // Fonts and pictures change the layout as they arrive.
    addEventListener("load", async () => {
      await document.fonts.ready;
      scroll();
      history.scrollRestoration = "auto";
    });
  }

  // The problems sit in a shadow tree, out of reach of the theme's styles.
  const overlay = document.createElement("div");
  overlay.id = "fightsheet-problems";
  const shadow = overlay.attachShadow({ mode: "open" });
  shadow.innerHTML = `<link rel="stylesheet" href="${new URL("problems.css", script.src)}">
    <details><summary></summary><pre role="alert" tabindex="0"></pre></details>`;

  const bar = /** @type {HTMLDetailsElement} */ (shadow.querySelector("details"));

  // The page gets room to scroll clear of the bar, and whatever it pins to the foot of the screen can keep --covered above it.
  new ResizeObserver(() => {
    overlay.style.height = `${bar.offsetHeight}px`;
    document.documentElement.style.setProperty("--covered", overlay.style.height);
  }).observe(bar);

  /** @param {Status} status */
  function showProblems(status) {
    if (!status.summary) {
      overlay.remove();
      return;
    }
    bar.className = status.failed ? "failed" : "";
    // On a phone, Ringside's buttons and the open list cannot both fit.
    bar.open = status.failed && !document.getElementById("ring");
    bar.children[0].textContent = status.summary;
    bar.children[1].textContent = status.problems;
    document.body.append(overlay);
  }

  function connect() {
    const socket = new WebSocket(new URL("live", script.src).href.replace(/^http/, "ws"));
    socket.onmessage = (event) => {
      /** @type {Status} */
      const status = JSON.parse(event.data);
      if (status.gm && script.dataset.gm !== "true") {
        // The players may be looking at this screen.
        showProblems({ ...status, summary: status.now_gm, problems: "", failed: false });
      } else if (status.version === script.dataset.version) {
        showProblems(status);
      } else {
        socket.onmessage = socket.onclose = null;
        reload();
      }
    };
    socket.onclose = () => setTimeout(connect, retryMilliseconds);
  }

  connect();
  if (!standsIn) {
    returnToPlace();
  }
})();
