// Who is in a bout: its sides, and the fighters and extras on each.
/* global Bouts, Names, say, sheet */
/* exported Lineup */
"use strict";

const Lineup = {
  mostSides: 30,
  mostOnASide: 100,

  /** @param {number} side */
  cornerName: (side) =>
    [say("ringside_setup.red_corner"), say("ringside_setup.black_corner")][side] ?? say("ringside_setup.other_corner", { n: side + 1 }),

  /**
   * The fighters' home divisions, each once.
   * @param {Bout} bout
   */
  homes: (bout) => [...new Set(bout.fighters.flatMap((fighter) => Names.find(fighter.name)?.home ?? []))],

  /**
   * Lists each extra once, as in "3 x Dock Hand".
   * @param {string[]} names
   * @returns {string[]}
   */
  counted: (names) => names.flatMap((name, i) => {
    const count = name ? names.filter((other) => other === name).length : 1;
    if (count === 1) {
      return name;
    }
    return names.indexOf(name) === i ? `${count} x ${name}` : [];
  }),

  /**
   * The names on a side, as a log has them.
   * @param {Bout} bout
   * @param {number} side
   * @returns {string[]}
   */
  names: (bout, side) => Lineup.counted(Bouts.side(bout, side).map(({ name, extra }) => extra ?? name)),

  /**
   * Adds a fighter, or some number of an extra.
   * @param {Bout} bout
   * @param {number} side
   * @param {string} typed
   * @returns {string}
   */
  add(bout, side, typed) {
    const name = Names.find(typed)?.name ?? Names.tidy(typed);
    const counted = Names.find(name) || Names.extra(name) ? null : name.match(/^(\d{1,9}) ?(?:[xX] |× ?)(.+)$/);
    const count = Number(counted?.[1] ?? 1), extra = Names.extra(counted?.[2] ?? name)?.name;
    if (["", "tba", "?"].includes(Names.key(name))) {
      return say("ringside_fault.no_name");
    }
    if (counted && !extra) {
      return say("ringside_fault.no_extra", { name: counted[2] });
    }
    if (count === 0 || Bouts.side(bout, side).length + count > Lineup.mostOnASide) {
      return say("ringside_fault.too_many", { n: Lineup.mostOnASide });
    }
    if (!extra && bout.fighters.some((fighter) => Names.same(Names.self(fighter.name), Names.self(name)))) {
      return say("ringside_fault.twice", { fighter: name });
    }
    bout.fighters.push(...Array.from({ length: count }, () => ({ name, side, down: false, extra })));
    Lineup.arrange(bout);
    return Names.fault(name);
  },

  /**
   * @param {Bout} bout
   * @param {number} side
   * @returns {string}
   */
  addTyped(bout, side) {
    const fault = Lineup.add(bout, side, bout.typed[side]);
    bout.typed[side] = "";
    return fault;
  },

  /**
   * @param {Bout} bout
   * @param {string} name
   */
  remove(bout, name) {
    bout.fighters = bout.fighters.filter((fighter) => fighter.name !== name);
    Lineup.arrange(bout);
  },

  /**
   * Puts the fighters in the order of their sides, and numbers each of a mob.
   * @param {Bout} bout
   */
  arrange({ fighters }) {
    fighters.sort((a, b) => a.side - b.side);
    for (const extra of new Set(fighters.flatMap((fighter) => fighter.extra ?? []))) {
      const mob = fighters.filter((fighter) => fighter.extra === extra);
      mob.forEach((fighter, i) => (fighter.name = mob.length > 1 ? `${extra} #${i + 1}` : extra));
    }
  },

  /**
   * Settles the sides, at the bell. It takes in the names that are typed, and drops any further side that was left empty.
   * @param {Bout} bout
   * @returns {string}
   */
  close(bout) {
    for (const side of Bouts.sides(bout)) {
      const fault = bout.typed[side].trim() && Lineup.addTyped(bout, side);
      if (fault || (side < 2 && Bouts.side(bout, side).length === 0)) {
        return fault || [say("ringside_fault.red_empty"), say("ringside_fault.black_empty")][side];
      }
    }
    const filled = Bouts.standing(bout);
    bout.fighters.forEach((fighter) => (fighter.side = filled.indexOf(fighter.side)));
    bout.typed = filled.map(() => "");
    return "";
  },

  /**
   * Returns the fault of a bout that would show a fighter too soon. Some veils still show the winners, once there are any.
   * @param {Bout} bout
   * @returns {string}
   */
  unseenFault({ fighters, heading, ending }) {
    const veil = sheet.veils?.find(({ key }) => key === ending.veil);
    const shown = fighters.filter(({ side }) => !veil || (veil.needsWinner && String(side) === ending.winner));
    return sheet.unseen?.find(({ name, until }) =>
      (!until || until > heading.date) && shown.some((fighter) => Names.same(fighter.extra ?? fighter.name, name)))?.fault ?? "";
  },
};
