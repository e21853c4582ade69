// Counts a team's uses of Heroic Resolve in a story, as the build will: those on the site, and those made on this page since.
/* global Bouts, Names, sheet */
/* exported Pool */
"use strict";

/**
 * A use of Heroic Resolve that was made on this page.
 * @typedef {object} Use
 * @property {string} fighter
 * @property {number[]} dice
 * @property {string} team
 * @property {string} date The bout's, when it was rolled.
 * @property {number} difficulty
 * @property {number} health
 * @property {number} unseen How many of the team's uses the site counted, but did not show, when this one was made.
 * @property {number} alike How many had the same fighter and dice by then.
 */

/** @typedef {{fighter: string, dice: number[] | null}} Roll */

const Pool = {
  /**
   * @param {Roll} one
   * @param {Roll | null} other
   */
  same: (one, other) =>
    other !== null && Names.same(Names.self(one.fighter), Names.self(other.fighter)) && String(one.dice) === String(other.dice),

  /**
   * Lists the uses on the site, and those made here that it does not show. One is taken to be
   * shown once the site has more with its fighter and its dice than there were when it was made.
   * @param {Bout} bout
   * @param {string} fighter
   * @param {Bout[]} earlier
   */
  uses(bout, fighter, earlier) {
    const team = Names.find(fighter)?.team ?? "", story = Bouts.story(bout);
    const built = sheet.spent.find((pool) => pool.team === team && Names.same(pool.story, story))?.uses ?? [];
    const unlisted = [...earlier, bout].filter((other) => Names.same(Bouts.story(other), story))
      .flatMap((other) => Bouts.uses(other).map((use) => ({ ...use, date: other.heading.date })))
      .filter((use) => use.team === team && built.filter((other) => Pool.same(use, other)).length <= use.alike);
    return { team, story, built, unlisted };
  },

  /**
   * @param {Bout} bout
   * @param {Roll} roll
   * @param {Bout[]} earlier
   * @returns {number}
   */
  countAlike(bout, roll, earlier) {
    const { built, unlisted } = Pool.uses(bout, roll.fighter, earlier);
    return [...built, ...unlisted].filter((use) => Pool.same(roll, use)).length;
  },

  /**
   * Tells how a fighter's team stands on the day of a bout. A use that was made here must not count twice once the site
   * is rebuilt with it, so it is also taken to be there if the site has since counted one more use that it does not show.
   * Uses on later days are spent too, but do not make this one harder.
   * @param {Bout} bout
   * @param {string} fighter
   * @param {Bout[]} earlier
   */
  of(bout, fighter, earlier) {
    const { team, story, built, unlisted } = Pool.uses(bout, fighter, earlier);
    const unseen = built.filter((use) => use === null).length;
    const spent = built.length - unseen + Math.max(unseen, ...unlisted.map((use, i) => use.unseen + unlisted.length - i));
    /** @param {{date: string} | null} use */
    const isLater = (use) => use !== null && use.date > bout.heading.date;
    const later = unlisted.filter(isLater).length + (built.some(isLater) ? built.length - built.findIndex(isLater) : 0);
    const { difficulties } = sheet.house, left = Math.max(difficulties.length - spent, 0);
    return { team, story, built: built.length, unseen, spent, later, left, difficulty: difficulties[spent - later] };
  },

  /**
   * Finds a use whose place in the count has changed with its bout's date.
   * @param {Bout} bout
   * @param {Bout[]} earlier
   * @returns {Use | undefined}
   */
  displaced(bout, earlier) {
    /** @type {(use: Use, date: string) => number} */
    const laterThan = (use, date) => Pool.of({ ...bout, heading: { ...bout.heading, date } }, use.fighter, earlier).later;
    return Bouts.uses(bout).find((use) => laterThan(use, use.date) !== laterThan(use, bout.heading.date));
  },
};
