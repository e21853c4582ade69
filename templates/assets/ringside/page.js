// Draws the screen that the bout has reached, and draws it again after each step.
/* global Bouts, Finish, Resolve, say, Setup, Store, Turns, UI */
"use strict";

const Page = {
  ring: /** @type {HTMLElement} */ (document.getElementById("ring")),
  status: UI.make("p", { className: "status", role: "status" }),
  title: "",
  /** Tells one screen from the next. */
  screen: "",
  doubleTap: { milliseconds: 450, pixels: 40 },
  /** Where the last tap was, and whether it brought up this screen a moment ago. */
  tap: { x: 0, y: 0, fresh: false },
  timer: 0,

  /** @type {Record<Bout["phase"], (bout: Bout) => View>} */
  views: {
    setup: Setup.view, speeds: Turns.speeds, aborts: Turns.aborts, moves: Turns.moves,
    offer: Resolve.offer, vignette: Resolve.vignette, rolled: Resolve.rolled, finish: Finish.view,
  },

  /** @param {string} message */
  tell(message) {
    Page.status.textContent = message || Store.saved.news || (Store.safe ? "" : say("ringside.not_saving"));
  },

  /** @param {(bout: Bout) => string | void} step */
  take(step) {
    const fault = Store.take(step);
    if (fault) {
      Page.tell(fault);
    } else {
      Page.draw();
    }
  },

  /** @param {() => void} change */
  after(change) {
    change();
    Page.draw();
  },

  /**
   * Names a control, so that it can have the focus back after the page is drawn again.
   * @param {Element | null} control
   */
  identify(control) {
    const label = control?.closest("label")?.firstChild?.textContent ?? control?.ariaLabel;
    return [control?.closest("fieldset")?.className, label ?? control?.querySelector("b")?.textContent ?? control?.textContent].join();
  },

  draw() {
    const { bout, future } = Store.saved;
    const focused = Page.ring.contains(document.activeElement) && Page.identify(document.activeElement);
    UI.followers = [];
    const view = Page.views[bout.phase](bout);
    const heading = UI.make("h2", { tabIndex: -1 }, view.title);
    const abandon = bout.phase !== "setup" &&
      Object.assign(UI.key(say("ringside.abandon"), (next) => void Object.assign(next, Bouts.blank(next))), { className: "abandon" });
    const undo = Object.assign(UI.button(say("ringside.undo"), () => Page.after(Store.undo)), { disabled: !Store.canUndo() });
    const redo = future.length > 0 && UI.button(say("ringside.redo"), () => Page.after(Store.redo));
    [undo, redo].forEach((key) => key && (key.className = "history"));
    const onward = Object.assign(view.next, { className: "onward" });
    const dock = UI.box("dock", Page.status, ...(view.pad ?? []), UI.box("row", undo, redo, onward));
    Page.ring.replaceChildren(UI.box("screen", heading, ...view.body, abandon), dock);
    Page.tell("");
    Page.ring.style.setProperty("--dock", `${dock.offsetHeight}px`);

    if (Page.title && view.title !== Page.title) {
      Page.ring.scrollIntoView();
    }
    Page.title = view.title;
    const screen = [view.title, bout.calls.length, Boolean(bout.booking)].join();
    if (screen !== Page.screen && Page.tap.fresh) {
      Page.ring.dataset.settling = "";
      clearTimeout(Page.timer);
      Page.timer = setTimeout(() => delete Page.ring.dataset.settling, Page.doubleTap.milliseconds);
    }
    Page.screen = screen;
    Page.ring.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
    if (focused) {
      const controls = [.../** @type {NodeListOf<HTMLElement>} */ (Page.ring.querySelectorAll("button:enabled, input, select"))];
      (controls.find((control) => Page.identify(control) === focused) ?? heading).focus({ preventScroll: true });
    }
  },

  /**
   * Drops the second half of a double tap, which would land on whatever the next screen has in that spot.
   * @param {MouseEvent} event
   */
  filterTap(event) {
    const { clientX: x, clientY: y } = event;
    if (event.detail === 0 || /** @type {Element} */ (event.target).matches(".history")) {
      return;
    }
    if ("settling" in Page.ring.dataset && Math.hypot(x - Page.tap.x, y - Page.tap.y) < Page.doubleTap.pixels) {
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    Page.tap = { x, y, fresh: true };
    setTimeout(() => (Page.tap.fresh = false));
  },

  /**
   * On a keyboard, a digit presses its key, and Enter goes on. For a die, 0 means 10.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || target.matches("input, textarea, select")) {
      return;
    }
    /** @param {string} selector */
    const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (Page.ring.querySelectorAll(selector))];
    if (/^\d$/.test(event.key)) {
      all(".keys button").find((key) => Number(key.textContent) % 10 === Number(event.key))?.click();
      all("h2")[0].focus({ preventScroll: true });
    } else if (event.key === "Enter" && !target.matches("a, button, summary")) {
      all(".onward")[0].click();
    }
  },
};

// Whether this is the desk's preview is known only once the whole page has been read.
addEventListener("DOMContentLoaded", () => Page.after(Store.load));
Page.ring.addEventListener("click", Page.filterTap, { capture: true });
addEventListener("keydown", Page.press);
// Another tab may change the bout, either now or while this page waits in the browser's history.
addEventListener("storage", (event) => event.key === Store.key() && Page.after(Store.load));
addEventListener("pageshow", (event) => event.persisted && Page.after(Store.load));
