// Optional counters for Health, Chi and Willpower. They are for the table alone, and never reach the log.
/* global Bouts, say, Store, UI */
/* exported Counters */
"use strict";

/** @typedef {"health" | "chi" | "willpower"} Counter */

const Counters = {
  /** What a counter holds when full, until the table says otherwise. */
  usual: { health: 10, chi: 5, willpower: 5 },
  most: 99,

  /** @returns {[Counter, string][]} */
  kinds: () => [
    ["health", say("ringside_counters.health")], ["chi", say("ringside_counters.chi")], ["willpower", say("ringside_counters.willpower")],
  ],

  /**
   * The key of a counter, in a bout's words and in what it has lost.
   * @param {string} kind
   * @param {string} name
   */
  key: (kind, name) => `${kind} ${name}`,

  /**
   * What a counter holds when full: as typed for this bout, or else for the fighter's last.
   * @param {Bout} bout
   * @param {Counter} kind
   * @param {string} name
   * @returns {number}
   */
  full(bout, kind, name) {
    const latest = [...Store.saved.kept.map((kept) => kept.bout), bout].reverse();
    const typed = latest.map(({ words }) => words[Counters.key(kind, name)]).find(Boolean);
    return typed ? Math.min(Math.max(Math.round(Number(typed)), 0), Counters.most) : Counters.usual[kind];
  },

  /**
   * How many dice a fighter rolls for Heroic Resolve, or 0 if that is not known.
   * @param {Bout} bout
   * @param {string} name
   * @returns {number}
   */
  willpower: (bout, name) => (bout.counting ? Counters.full(bout, "willpower", name) : 0),

  /**
   * @param {Bout} bout
   * @param {string} name
   */
  fell(bout, name) {
    bout.lost[Counters.key("health", name)] = Counters.full(bout, "health", name);
  },

  /**
   * Heroic Resolve gives a health level for each success, and full Willpower and Chi.
   * @param {Bout} bout
   * @param {string} name
   * @param {number} health
   */
  rise(bout, name, health) {
    for (const [kind] of Counters.kinds()) {
      bout.lost[Counters.key(kind, name)] = kind === "health" ? Counters.full(bout, kind, name) - health : 0;
    }
  },

  /**
   * @param {Fighter} fighter
   * @param {Child[]} cells
   * @returns {HTMLElement}
   */
  row: ({ name, side }, cells) =>
    UI.make("fieldset", { className: `counters camp side${side}` }, UI.make("legend", {}, name), UI.box("thirds", ...cells)),

  /**
   * The switch, and the fields for what each counter holds when full.
   * @param {Bout} bout
   * @returns {Child}
   */
  setup(bout) {
    const rows = (bout.counting ? bout.fighters : []).map((fighter) => Counters.row(fighter, Counters.kinds().map(([kind, label]) => {
      const field = UI.words(label, Counters.key(kind, fighter.name), "number");
      Object.assign(field.control ?? {}, { min: 0, max: Counters.most, placeholder: Counters.full(bout, kind, fighter.name) });
      return field;
    })));
    return UI.box("", UI.toggle(say("ringside_counters.toggle"), "counting"), ...rows);
  },

  /**
   * The counters of all who are standing, or have only just fallen.
   * @param {Bout} bout
   * @returns {Child}
   */
  view(bout) {
    const present = bout.fighters.filter(({ name, down }) => !down || (bout.phase === "moves" && Bouts.turn(bout).felled.includes(name)));
    return bout.counting && UI.box("", ...present.map((fighter) =>
      Counters.row(fighter, Counters.kinds().map(([kind, label]) => Counters.cell(bout, fighter.name, kind, label)))));
  },

  /**
   * @param {Bout} bout
   * @param {string} fighter
   * @param {Counter} kind
   * @param {string} counter What it is called.
   * @returns {HTMLElement}
   */
  cell(bout, fighter, kind, counter) {
    const key = Counters.key(kind, fighter), full = Counters.full(bout, kind, fighter), lost = bout.lost[key] ?? 0;
    const less = UI.key(say("ringside_counters.less"), (next) => void (next.lost[key] = lost + 1));
    const more = UI.key(say("ringside_counters.more"), (next) => void (next.lost[key] = lost - 1));
    Object.assign(less, { ariaLabel: say("ringside_counters.less_label", { counter, fighter }), disabled: lost >= full });
    Object.assign(more, { ariaLabel: say("ringside_counters.more_label", { counter, fighter }), disabled: lost <= 0 });
    const reading = say("ringside_counters.reading", { counter, now: String(full - lost), full: String(full) });
    return UI.box("", UI.make("output", {}, reading), UI.box("row even", less, more));
  },
};
