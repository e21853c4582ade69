// The arithmetic of the four systems, as generator/internal/rules/rating and history have it.
// A test checks that both give the same answers.
/* global say, sayDecimal, sayPercent */
/* exported Reckon */
"use strict";

/**
 * @typedef {object} RankingRules
 * @property {number} System 0 for Elo, 1 for points, 2 for classic and 3 for weighted.
 * @property {number[]} MinFights
 * @property {number} IdleMonths
 * @property {{Start: number, C: {Rating: number, C: number}[], PerExtraFighter: number, Ranks: number[]}} Elo
 * @property {PointsRules} Points
 * @property {{Fights: number[], Percent: number[]}} Classic
 * @property {{Divisors: number[]}} Weighted
 */

/**
 * @typedef {object} PointsRules
 * @property {number} Stake
 * @property {number} Reach
 * @property {number} EqualDraw
 * @property {number} PromoteBase
 * @property {number} PromotePerRank
 * @property {number} DemoteAt
 * @property {number} PerExtraFighter
 */

/**
 * A fighter in one division, today.
 * @typedef {object} Figures
 * @property {number} elo
 * @property {number} rung The rank under points.
 * @property {number} score
 * @property {number} floor The least rank that a record can give, or 0.
 * @property {number} idle Full months since the last bout.
 * @property {number[]} record Wins, draws and losses. A result is given as its index in this list.
 * @property {number[]} faded The same, weighted.
 */

/** @typedef {{figures: number[], own: number[], rank: number}} Published The lists have a figure and a rank for each system. */

const Reckon = {
  tolerance: 1e-9,
  top: 10,

  /**
   * @param {number} figure
   * @param {number} threshold
   * @returns {boolean}
   */
  reaches: (figure, threshold) => figure >= threshold - Reckon.tolerance,

  /**
   * @param {number} x
   * @param {number} [decimals]
   * @returns {number}
   */
  round: (x, decimals = 0) => Math.floor(x * 10 ** decimals + 0.5 + Reckon.tolerance) / 10 ** decimals,

  /**
   * @param {number[]} numbers
   * @returns {number}
   */
  sum: (numbers) => numbers.reduce((total, n) => total + n, 0),

  /**
   * @param {RankingRules} rules
   * @returns {Figures}
   */
  newcomer: (rules) => ({ elo: rules.Elo.Start, rung: 1, score: 0, floor: 0, idle: 0, record: [0, 0, 0], faded: [0, 0, 0] }),

  /**
   * Returns the highest rank that passes a test. The test is given an index into a list of thresholds, where 0 is for rank 2.
   * @param {(step: number) => boolean} passes
   */
  highest(passes) {
    let rank = Reckon.top;
    while (rank > 1 && !passes(rank - 2)) {
      rank--;
    }
    return rank;
  },

  /**
   * @param {RankingRules} rules
   * @param {Figures} f
   * @returns {Published}
   */
  publish(rules, f) {
    const { highest, reaches, sum } = Reckon, fights = sum(f.record);
    const percents = [f.record, f.faded].map((tally) => (sum(tally) === 0 ? 0 : (100 * (tally[0] + tally[1] / 2)) / sum(tally)));
    const own = [
      highest((step) => reaches(Reckon.round(f.elo), rules.Elo.Ranks[step])), f.rung,
      ...percents.map((percent) =>
        highest((step) => fights >= rules.Classic.Fights[step] && reaches(percent, rules.Classic.Percent[step]))),
    ];
    const earned = Math.max(own[rules.System], rules.System > 1 ? f.floor : 0);
    const allowed = Math.min(earned, highest((step) => reaches(fights, rules.MinFights[step])));
    const lostToIdleness = rules.IdleMonths > 0 ? Math.floor(f.idle / rules.IdleMonths) : 0;
    return { figures: [f.elo, f.score, ...percents], own, rank: Math.max(1, allowed - lostToIdleness) };
  },

  /**
   * @param {Figures[]} side
   * @returns {number}
   */
  mean: (side) => Reckon.sum(side.map((f) => f.elo)) / side.length,

  /**
   * @param {RankingRules} rules
   * @param {number} elo
   * @param {Figures[]} own
   * @param {Figures[]} others
   * @returns {number}
   */
  expected: (rules, elo, own, others) =>
    1 / (1 + 10 ** ((Reckon.mean(others) + rules.Elo.PerExtraFighter * (others.length - own.length) - elo) / 400)),

  /**
   * @param {RankingRules} rules
   * @param {Figures[]} own
   * @param {Figures[]} others
   * @returns {number}
   */
  chance: (rules, own, others) => Reckon.expected(rules, Reckon.mean(own), own, others),

  /**
   * @param {RankingRules} rules
   * @param {number} elo
   * @returns {number}
   */
  c(rules, elo) {
    const { C } = rules.Elo;
    const above = C.findIndex((point) => elo < point.Rating);
    if (above < 1) {
      return C[above === 0 ? 0 : C.length - 1].C;
    }
    const from = C[above - 1], to = C[above];
    return from.C + ((to.C - from.C) * (elo - from.Rating)) / (to.Rating - from.Rating);
  },

  /**
   * @param {PointsRules} rules
   * @param {Figures[]} own
   * @param {Figures[]} others
   * @param {number} result
   * @returns {number}
   */
  points(rules, own, others, result) {
    /** @type {(side: Figures[], other: Figures[]) => number} */
    const effective = (side, other) =>
      Reckon.sum(side.map((f) => f.rung)) / Math.min(side.length, other.length) + rules.PerExtraFighter * (side.length - other.length);
    const gap = effective(others, own) - effective(own, others), { reaches } = Reckon;
    return [
      reaches(gap, -rules.Reach) ? Math.max(0, rules.Stake + gap / 2) : 0,
      reaches(gap, 0) && reaches(0, gap) ? rules.EqualDraw : gap / 4,
      reaches(rules.Reach, gap) ? Math.min(0, gap / 2 - rules.Stake) : 0,
    ][result];
  },

  /**
   * @param {PointsRules} rules
   * @param {number} rung
   * @param {number} score
   * @returns {{rung: number, score: number}}
   */
  climb(rules, rung, score) {
    const promotion = rules.PromoteBase + rules.PromotePerRank * rung;
    if (Reckon.reaches(score, promotion)) {
      return rung === Reckon.top ? { rung, score: promotion } : { rung: rung + 1, score: 0 };
    }
    if (Reckon.reaches(rules.DemoteAt, score)) {
      return rung === 1 ? { rung, score: rules.DemoteAt } : { rung: rung - 1, score: 0 };
    }
    return { rung, score };
  },

  /**
   * Works out what a result today would do to one of a side.
   * @param {RankingRules} rules
   * @param {Figures} f
   * @param {Figures[]} own
   * @param {Figures[]} others
   * @param {number} result 0 for a win, 1 for a draw and 2 for a loss.
   * @returns {Published & {reached: number}} Reached is the official figure, before points go back to 0 at a new rank.
   */
  fight(rules, f, own, others, result) {
    const score = f.score + Reckon.points(rules.Points, own, others, result), step = Reckon.climb(rules.Points, f.rung, score);
    const after = Reckon.publish(rules, {
      ...f, ...step, idle: 0,
      elo: f.elo + Reckon.c(rules, f.elo) * (1 - result / 2 - Reckon.expected(rules, f.elo, own, others)),
      record: f.record.map((n, i) => (i === result ? n + 1 : n)),
      faded: f.faded.map((n, i) => (i === result ? n + 1 / rules.Weighted.Divisors[0] : n)),
    });
    return { ...after, reached: rules.System === 1 && step.rung !== f.rung ? score : after.figures[rules.System] };
  },

  /** The decimals that each system prints. */
  decimals: [0, 2, 1, 1],

  /**
   * @param {number} system
   * @param {number} x
   * @returns {string}
   */
  print(system, x) {
    const rounded = Reckon.round(x, Reckon.decimals[system]);
    return system > 1 ? sayPercent(rounded) : sayDecimal(rounded);
  },

  /**
   * Subtracts two figures after rounding them, so that the numbers on the page add up.
   * @param {number} system
   * @param {number} before
   * @param {number} after
   * @returns {number}
   */
  change(system, before, after) {
    const decimals = Reckon.decimals[system];
    return Reckon.round(Reckon.round(after, decimals) - Reckon.round(before, decimals), decimals);
  },

  /**
   * Prints a change with its sign.
   * @param {number} by
   * @returns {string}
   */
  signed: (by) => (by === 0 ? say("tape.no_change") : by > 0 ? say("tape.gain", { n: sayDecimal(by) }) : sayDecimal(by)),

  /**
   * Turns a chance into a whole percentage from 1 to 99, since no result is certain.
   * @param {number} chance
   */
  share: (chance) => Math.min(Math.max(Reckon.round(100 * chance), 1), 99),
};
