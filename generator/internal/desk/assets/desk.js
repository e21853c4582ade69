// Small helps for the desk's forms, which all work without them.
(() => {
  "use strict";

  const pauseMilliseconds = 350;

  /** @param {HTMLButtonElement} button Adds a box for one more name. */
  function offerAnother(button) {
    button.hidden = false;
    button.onclick = () => {
      const first = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
      const box = /** @type {HTMLInputElement} */ (first.cloneNode());
      box.removeAttribute("id");
      box.ariaLabel = first.labels?.[0].textContent ?? "";
      box.value = "";
      box.required = false;
      button.before(box);
      box.focus();
    };
  }

  /** @param {HTMLFormElement} form Shows what the form would save, whenever the GM stops typing. */
  function keepLooking(form) {
    const outlook = /** @type {HTMLElement} */ (form.querySelector(".outlook"));
    let timer = 0;
    let latest = 0;
    async function look() {
      const turn = ++latest;
      const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
      body.set("do", "look");
      const answer = await fetch(location.href, { method: "POST", body });
      const twin = new DOMParser().parseFromString(await answer.text(), "text/html").getElementById(form.id);
      if (turn === latest && twin) {
        // Half a sentence is no mistake yet, so the reason is given quietly, and only here.
        const reasons = [...twin.querySelectorAll(".stopped p:not(.said), .mistake")].map((reason) => {
          return Object.assign(document.createElement("small"), { textContent: `${reason.textContent} ` });
        });
        outlook.replaceChildren(...(twin.querySelector(".outlook")?.children ?? []), ...reasons);
      }
    }
    form.addEventListener("input", (event) => {
      clearTimeout(timer);
      if (!outlook.contains(/** @type {Node} */ (event.target))) {
        timer = setTimeout(look, pauseMilliseconds);
      }
    });
    form.addEventListener("submit", () => clearTimeout(timer));
  }

  /** @param {Element} editions Marks the one that the preview has, and keeps the other's link on the same page. */
  function followPreview(editions) {
    const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
    const links = [...editions.querySelectorAll("a")];
    const roots = ["players/", "gm/"].map((folder) => new URL(folder, document.baseURI).href);
    frame.addEventListener("load", () => {
      const shown = frame.contentDocument?.URL ?? "";
      const root = roots.find((start) => shown.startsWith(start));
      links.forEach((link, n) => {
        if (root) {
          link.href = roots[n] + shown.slice(root.length);
          link.ariaCurrent = roots[n] === root ? "true" : null;
        }
      });
    });
  }

  for (const button of document.querySelectorAll("button.another")) {
    offerAnother(/** @type {HTMLButtonElement} */ (button));
  }
  for (const form of document.querySelectorAll("form[data-live]")) {
    keepLooking(/** @type {HTMLFormElement} */ (form));
  }
  for (const editions of document.querySelectorAll(".editions")) {
    followPreview(editions);
  }
  // Whatever came of the last form is what the GM wants to see, and where the keyboard goes on from.
  for (const first of ["[aria-invalid]", ".stopped", ".outlook .note", ".note"]) {
    const found = /** @type {HTMLElement | null} */ (document.querySelector(first));
    if (found) {
      found.focus();
      break;
    }
  }
})();
