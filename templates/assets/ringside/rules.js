// The house rules, as arithmetic. The site's builder has the same rules in Go, and one table of
// cases checks that both give the same answers.
/* exported Rules */
"use strict";

/**
 * @typedef {object} House
 * @property {number[]} difficulties One for each use of Heroic Resolve.
 * @property {boolean} onesCancel
 * @property {string[]} basic
 * @property {string[]} [alsoBasic] Other names for them, which have no buttons.
 */

/** @typedef {{maneuver: string, speed: number, roll: number}} Card */

/**
 * What one fighter chose in a turn: the card announced, and what became of it.
 * @typedef {Card & {fighter: string, side: number, abort?: Card | null, against?: string, cutsIn?: string}} Move
 */

/**
 * How a move came out.
 * @typedef {object} Act
 * @property {string} fighter
 * @property {number} place From 1, and shared in a tie.
 * @property {number} total The speed after any abort.
 * @property {boolean} tied
 * @property {string} against Whom an abort had to beat.
 * @property {boolean} late True of an abort that did not beat them.
 * @property {string} cutsIn Whom the fighter held the move to interrupt.
 * @property {boolean} soak True if the move earns +1 Soak.
 * @property {string} outran The opponent with the highest Speed whose total this slower card still beat.
 * @property {number} chance How likely that was, in percent.
 */

const Rules = {
  faces: 10,

  /** @param {Card} card */
  total: (card) => card.speed + card.roll,

  /**
   * The card that a move ends up with.
   * @param {Move} move
   * @returns {Card}
   */
  played: (move) => move.abort ?? move,

  /**
   * The chances in percent, between two cards whose Speeds differ by gap.
   * @param {number} gap
   */
  speedOdds(gap) {
    const tie = Math.max(Rules.faces - gap, 0);
    const slower = (tie * Math.max(tie - 1, 0)) / 2;
    return { slower, tie, faster: 100 - slower - tie };
  },

  /**
   * The chance in percent that a card beats a total.
   * @param {number} speed
   * @param {number} target
   */
  chanceToBeat: (speed, target) => 10 * Math.min(Math.max(speed + Rules.faces - target, 0), Rules.faces),

  /**
   * @param {House} house
   * @param {string} maneuver
   */
  isBasic: (house, maneuver) => [...house.basic, ...(house.alsoBasic ?? [])].some((basic) => basic.toLowerCase() === maneuver.toLowerCase()),

  /**
   * @param {Act} act
   * @param {Act} other
   */
  mayCutIn: (act, other) => !act.late && other.total < act.total,

  /**
   * The item with the highest measure, or the first of several that tie.
   * @template T
   * @param {T[]} items
   * @param {(item: T) => number} measure
   * @returns {T | undefined}
   */
  greatest: (items, measure) => [...items].sort((a, b) => measure(b) - measure(a))[0],

  /**
   * The move that an abort has to beat.
   * @param {Move} move
   * @param {Move[]} moves
   */
  threat: (move, moves) =>
    Rules.greatest(moves.filter((other) => other.side !== move.side && (!move.against || other.fighter === move.against)), Rules.total),

  /**
   * Works out the parts of an act that do not depend on the order of the turn.
   * @param {House} house
   * @param {Move} move
   * @param {Move[]} moves
   * @returns {Act}
   */
  weigh(house, move, moves) {
    const played = Rules.played(move);
    const threat = move.abort ? Rules.threat(move, moves) : undefined;
    const late = threat !== undefined && Rules.total(played) <= Rules.total(threat);
    const opposing = moves.filter((other) => other.side !== move.side);
    const behind = opposing.filter((other) => other.speed > move.speed && Rules.total(other) < Rules.total(move));
    const outran = Rules.greatest(behind, (other) => other.speed);
    return {
      fighter: move.fighter, place: 0, total: Rules.total(played), tied: false, against: threat?.fighter ?? "", late, cutsIn: "",
      soak: !late && Rules.isBasic(house, played.maneuver),
      outran: outran?.fighter ?? "", chance: outran ? Rules.speedOdds(outran.speed - move.speed).slower : 0,
    };
  },

  /**
   * Puts the moves of one turn in the order that they happen.
   * @param {House} house
   * @param {Move[]} moves
   */
  play(house, moves) {
    const acts = moves.map((move) => Rules.weigh(house, move, moves));
    for (const [i, act] of acts.entries()) {
      act.cutsIn = acts.find((other) => other.fighter === moves[i].cutsIn && Rules.mayCutIn(act, other))?.fighter ?? "";
    }
    acts.sort((a, b) => b.total - a.total || Number(a.late) - Number(b.late));

    /** @type {Act[]} */
    const order = [];
    /** @param {Act[]} together Acts that tie. Whoever cuts in on one of them is placed first. */
    const place = (together) => {
      for (const held of acts.filter(({ cutsIn }) => together.some((act) => act.fighter === cutsIn))) {
        place([held]);
      }
      const next = order.length + 1;
      order.push(...together.map((act) => Object.assign(act, { place: next, tied: together.length > 1 })));
    };
    for (const act of acts) {
      if (!act.cutsIn && !act.place) {
        place(act.late ? [act] : acts.filter((other) => other.total === act.total && !other.late && !other.cutsIn));
      }
    }
    return order;
  },

  /**
   * What one die adds to a Willpower roll.
   * @param {House} house
   * @param {number} die
   * @param {number} difficulty
   */
  worth: (house, die, difficulty) => (die >= difficulty ? 1 : die === 1 && house.onesCancel ? -1 : 0),

  /**
   * @param {House} house
   * @param {number[]} dice
   * @param {number} difficulty
   */
  count(house, dice, difficulty) {
    const worths = dice.map((die) => Rules.worth(house, die, difficulty));
    const successes = worths.filter((worth) => worth > 0).length;
    return { successes, cancelled: Math.min(worths.filter((worth) => worth < 0).length, successes) };
  },
};
