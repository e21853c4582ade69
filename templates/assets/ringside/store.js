// Keeps the bout, its undo history and the finished bouts in the browser's storage.
/* global Bouts, sheet */
/* exported Store */
"use strict";

/**
 * @typedef {object} Saved
 * @property {Bout} bout
 * @property {Bout[]} past
 * @property {Bout[]} future
 * @property {{bout: Bout, number: number, past?: Bout[]}[]} kept Finished bouts, oldest first. Only the last keeps its undo history.
 * @property {{today: string, story: string}} [then] Where the campaign stood when this was saved.
 */

const Store = {
  // The key tells sites apart, since all pages on a disk share one storage, as do all that are previewed on one port.
  key: ["fightsheet-ringside", 1, sheet.edition, sheet.title, location.pathname.replace(/index\.html$/, "")].join(" "),
  mostUndos: 100,
  /** @type {Saved} */
  saved: { bout: Bouts.blank(), past: [], future: [], kept: [] },
  /** False while a reload would lose something. */
  safe: true,

  load() {
    try {
      Store.saved = JSON.parse(localStorage.getItem(Store.key) ?? "null") ?? Store.saved;
    } catch {
      Store.safe = false;
    }
    // Between bouts, take up the campaign's date and story if they have changed since the last save.
    const { bout, then = sheet } = Store.saved;
    if (Store.isBlank() && then.today !== sheet.today && bout.heading.date < sheet.today) {
      bout.heading = Bouts.blank().heading;
    } else if (Store.isBlank() && then.story !== sheet.story) {
      bout.heading.story = sheet.story;
    }
  },

  save() {
    try {
      localStorage.setItem(Store.key, JSON.stringify({ ...Store.saved, then: { today: sheet.today, story: sheet.story } }));
      Store.safe = true;
    } catch {
      Store.safe = false;
    }
  },

  /** @returns {boolean} */
  isBlank: () => Store.saved.bout.fighters.length === 0,

  /** @returns {Bout[]} */
  earlier: () => Store.saved.kept.map(({ bout }) => bout),

  /**
   * Takes a step that can be undone. If the step returns a fault, the bout stays as it was.
   * @param {(bout: Bout) => string | void} step
   */
  take(step) {
    const { saved } = Store;
    const next = structuredClone(saved.bout);
    const fault = step(next);
    if (!fault) {
      Object.assign(saved, { bout: next, past: [...saved.past, saved.bout].slice(-Store.mostUndos), future: [] });
      Store.save();
    }
    return fault || "";
  },

  /**
   * Saves typing, which Undo does not count as a step. A change that lasts is also made to the undo
   * history since the last roll, so that undoing a tap does not lose the text.
   * @param {(bout: Bout) => void} change
   * @param {boolean} lasts
   */
  edit(change, lasts) {
    const { bout, past } = Store.saved;
    /** @param {Bout} of */
    const stage = (of) => [of.turns.length, Bouts.uses(of).length, of.attempt.fighter].join();
    for (let i = past.length - 1; lasts && i >= 0 && stage(past[i]) === stage(bout); i--) {
      change(past[i]);
    }
    change(bout);
    Store.saved.future = [];
    Store.save();
  },

  /** @returns {boolean} */
  canUndo: () => Store.saved.past.length > 0 || (Store.isBlank() && Store.saved.kept.length > 0),

  /** With no step left to undo, this reopens the last finished bout. */
  undo() {
    const { saved } = Store;
    saved.future = saved.past.length > 0 ? [...saved.future, saved.bout] : [];
    const reopened = saved.past.length === 0 ? saved.kept.pop() : undefined;
    saved.bout = reopened?.bout ?? saved.past.pop() ?? saved.bout;
    saved.past = reopened?.past ?? saved.past;
    Store.save();
  },

  redo() {
    const { saved } = Store;
    saved.past.push(saved.bout);
    saved.bout = saved.future.pop() ?? saved.bout;
    Store.save();
  },

  /**
   * The number of the current bout among those of its day, from 1.
   * @returns {number}
   */
  number() {
    const sameDay = Store.saved.kept.filter(({ bout }) => bout.heading.date === Store.saved.bout.heading.date);
    return 1 + Math.max(0, ...sameDay.map(({ number }) => number));
  },

  /** Keeps the finished bout, and starts the next. */
  keep() {
    const { bout, past, kept } = Store.saved;
    kept.forEach((earlier) => delete earlier.past);
    Store.saved = { bout: Bouts.blank(bout), past: [], future: [], kept: [...kept, { bout, number: Store.number(), past }] };
    Store.save();
  },

  /** @param {number} index */
  forget(index) {
    Store.saved.kept.splice(index, 1);
    Store.save();
  },
};
