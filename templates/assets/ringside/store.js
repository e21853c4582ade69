// Keeps the bout, its undo history and the finished bouts in the browser's storage.
/* global Bouts, Desk, sheet */
/* exported Store */
"use strict";

/**
 * @typedef {object} Saved
 * @property {Bout} bout
 * @property {Bout[]} past
 * @property {Bout[]} future
 * @property {Kept[]} kept Finished bouts, oldest first.
 * @property {Record<string, string[]>} [numbered] For each day, the ids of the bouts whose logs have left this page, at their numbers.
 * @property {string} [news] What came of the last save, which has to outlast the reload that a save brings.
 * @property {{today: string, story: string}} [then] Where the campaign stood when this was saved.
 */

/**
 * Only the last keeps its undo history. Filed is true of one that has been saved into the campaign.
 * @typedef {{bout: Bout, past?: Bout[], filed?: boolean}} Kept
 */

const Store = {
  mostUndos: 100,
  /** @type {Saved} */
  saved: { bout: Bouts.blank(), past: [], future: [], kept: [] },
  /** False while a reload would lose something. */
  safe: true,

  /**
   * The key tells sites apart, since all pages on a disk share one storage, as do all that are previewed on one port.
   * It leaves out the desk's own address, which changes each time that the desk is started.
   * @returns {string}
   */
  key: () =>
    ["fightsheet-ringside", 1, sheet.edition, sheet.title, location.pathname.slice(Desk.root().length).replace(/index\.html$/, "")].join(" "),

  load() {
    try {
      Store.saved = JSON.parse(localStorage.getItem(Store.key()) ?? "null") ?? Store.saved;
    } catch {
      Store.safe = false;
    }
    if (!Store.saved.bout.id) {
      Store.upgrade();
    }
    // Between bouts, take up the campaign's date and story if they have changed since the last save.
    const { bout, then = sheet } = Store.saved;
    if (Store.isBlank() && then.today !== sheet.today && bout.heading.date < sheet.today) {
      bout.heading = Bouts.blank().heading;
    } else if (Store.isBlank() && then.story !== sheet.story) {
      bout.heading.story = sheet.story;
    }
  },

  /** Brings up to date what was saved before bouts had ids, when a finished one had its number and each turn its own words. */
  upgrade() {
    /** @type {(old: Bout, id: string) => Bout} */
    const upgraded = (old, id) => {
      const words = Object.fromEntries([
        ...old.turns.map((turn, i) => [Bouts.notesKey(i + 1), Reflect.get(turn, "notes")]),
        ...[...Bouts.uses(old), old.attempt].filter((_, i, all) => i < all.length - 1 || old.phase === "vignette")
          .map((use, i) => [Bouts.vignetteKey(use.fighter, Bouts.uses(old).slice(0, i)), Reflect.get(use, "vignette")]),
      ]);
      Bouts.uses(old).forEach((use) => Object.assign(use, { alike: 0, date: old.heading.date }));
      return { ...Bouts.blank(), ...old, id, words };
    };
    const { bout, past, future, kept, then } = Store.saved;
    /** @type {Record<string, string[]>} */
    const numbered = {};
    kept.forEach((old, i) => ((numbered[old.bout.heading.date] ??= [])[Reflect.get(old, "number")] = `kept ${i}`));
    /** @param {Bout} old */
    const inHand = (old) => upgraded(old, "in hand");
    Store.saved = {
      bout: inHand(bout), past: past.map(inHand), future: future.map(inHand), then, numbered,
      kept: kept.map((old, i) => ({ bout: upgraded(old.bout, `kept ${i}`) })),
    };
  },

  save() {
    try {
      localStorage.setItem(Store.key(), JSON.stringify({ ...Store.saved, then: { today: sheet.today, story: sheet.story } }));
      Store.safe = true;
    } catch {
      Store.safe = false;
    }
  },

  /** @returns {boolean} */
  isBlank: () => Store.saved.bout.fighters.length === 0,

  /**
   * The finished bouts that the campaign may not have yet.
   * @returns {Bout[]}
   */
  earlier: () => Store.saved.kept.filter(({ filed }) => !filed).map(({ bout }) => bout),

  /**
   * Takes a step that can be undone. If the step returns a fault, the bout stays as it was.
   * @param {(bout: Bout) => string | void} step
   */
  take(step) {
    const { saved } = Store;
    const next = structuredClone(saved.bout);
    const fault = step(next);
    if (!fault) {
      Object.assign(saved, { bout: next, past: [...saved.past, saved.bout].slice(-Store.mostUndos), future: [], news: "" });
      Store.save();
    }
    return fault || "";
  },

  /**
   * Saves typing, which Undo does not count as a step. A change that lasts is also made to all of
   * the bout's undo history, so that no Undo loses the text.
   * @param {(bout: Bout) => void} change
   * @param {boolean} lasts
   */
  edit(change, lasts) {
    const { bout, past, future } = Store.saved;
    if (lasts) {
      for (const other of [...past, ...future].filter(({ id }) => id === bout.id)) {
        change(other);
        other.heading.date = other.booking?.date ?? other.heading.date;
      }
    } else {
      Store.saved.future = [];
    }
    change(bout);
    Store.save();
  },

  /**
   * Reports whether the last finished bout can be reopened. That must not cost anything in hand, even what has just been undone.
   * @returns {boolean}
   */
  canReopen() {
    const { bout, future, kept } = Store.saved;
    return Store.isBlank() && future.length === 0 && !bout.typed.join("") && kept.length > 0 && !kept[kept.length - 1].filed;
  },

  /** @returns {boolean} */
  canUndo: () => Store.saved.past.length > 0 || Store.canReopen(),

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
   * The number of a bout among those of its day, from 1. It comes after all that this page has given out, and all that the site has.
   * @param {Bout} bout
   * @returns {number}
   */
  number({ id, heading }) {
    const ids = Store.saved.numbered?.[heading.date] ?? [];
    return ids.includes(id) ? ids.indexOf(id) : Math.max(ids.length, 1 + (sheet.taken[heading.date] ?? 0));
  },

  /**
   * Makes a bout's number its own for good, and returns it.
   * @param {Bout} bout
   * @returns {number}
   */
  reserve(bout) {
    const number = Store.number(bout);
    ((Store.saved.numbered ??= {})[bout.heading.date] ??= [])[number] = bout.id;
    Store.save();
    return number;
  },

  /** Keeps the finished bout, and starts the next. */
  keep() {
    const { bout, past, kept } = Store.saved;
    Store.reserve(bout);
    kept.forEach((earlier) => delete earlier.past);
    Object.assign(Store.saved, { bout: Bouts.blank(bout), past: [], future: [], kept: [...kept, { bout, past }] });
    Store.save();
  },

  /**
   * Notes that the campaign has a bout. If it is the one in hand, the next is started.
   * @param {Bout} bout
   * @param {string} news
   */
  file({ id }, news) {
    if (id === Store.saved.bout.id) {
      Store.keep();
    }
    Store.saved.kept.filter(({ bout }) => bout.id === id).forEach((kept) => (kept.filed = true));
    Store.saved.news = news;
    Store.save();
  },

  /** @param {number} index */
  forget(index) {
    Store.saved.kept.splice(index, 1);
    Store.save();
  },
};
