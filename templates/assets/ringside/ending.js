// How a bout ended, and whether that can be logged.
/* global Bouts, Lineup, Names, Pool, Rules, say, Setup, sheet */
/* exported Ending */
"use strict";

/**
 * @typedef {object} Result
 * @property {string} winner A side's number, or else the log's word for a result with no winner.
 * @property {string} by
 * @property {string} move
 * @property {string} round
 * @property {string} notes
 * @property {string} veil
 * @property {string} [shown] The winner that the last turn showed, if it showed one.
 * @property {Record<string, {by: string, move: string}>} [others] How it ended under each result that was chosen before.
 */

const Ending = {
  /** The log's keys for an award. */
  kinds: ["glory", "honor"],
  mostPoints: 1000,

  /** @param {Bout} bout */
  hasWinner: (bout) => /^\d+$/.test(bout.ending.winner),

  /**
   * Fills in as much of the result as the last turn shows. "draw" and "KO" are the log's own words, in any language.
   * @param {Bout} bout
   * @returns {string}
   */
  begin(bout) {
    const standing = Bouts.standing(bout);
    if (standing.length < 2) {
      const stopped = Bouts.stopped(Bouts.turn(bout));
      const blows = Bouts.acts(bout)
        .filter(({ fighter, late }) => !late && !stopped.includes(fighter) && Bouts.fighter(bout, fighter).side === standing[0]);
      const move = blows.length === 1 ? Rules.played(Bouts.move(bout, blows[0].fighter)).maneuver : "";
      const [winner, by] = standing.length === 0 ? ["draw", say("ringside_finish.double_ko")] : [String(standing[0]), "KO"];
      Object.assign(bout.ending, { winner, shown: winner, by, move });
    }
    bout.phase = "finish";
    return Bouts.turnFault(bout);
  },

  /**
   * Changes the result. How the bout ended is put aside with the old one, unless this only corrects which side was tapped.
   * @param {Bout} bout
   * @param {string} winner
   */
  choose(bout, winner) {
    const { ending } = bout, { by, move } = ending;
    const corrects = Ending.hasWinner(bout) && /^\d/.test(winner) && ![ending.winner, winner].includes(ending.shown ?? "");
    if (ending.winner && !corrects) {
      ending.others = { ...ending.others, [ending.winner]: { by, move } };
      Object.assign(ending, ending.others[winner] ?? { by: "", move: "" });
    }
    ending.winner = winner;
  },

  /**
   * The key in a bout's words of what a fighter is awarded.
   * @param {string} kind
   * @param {string} name
   */
  awardKey: (kind, name) => `${kind} ${name}`,

  /**
   * @param {Bout} bout
   * @param {string} kind
   * @returns {{name: string, points: number}[]}
   */
  awards: (bout, kind) =>
    bout.fighters.map(({ name }) => ({ name, points: Number(bout.words[Ending.awardKey(kind, name)] ?? "") }))
      .filter(({ points }) => points !== 0),

  /**
   * @param {Bout} bout
   * @returns {string}
   */
  resultFault(bout) {
    const { ending } = bout;
    const awards = Ending.kinds.flatMap((kind) => Ending.awards(bout, kind));
    const extra = Bouts.side(bout, Number(ending.winner)).find((fighter) => fighter.extra)?.extra;
    if (!ending.winner) {
      return say("ringside_fault.no_result");
    }
    if (!/^\d{0,3}$/.test(ending.round.trim())) {
      return say("ringside_fault.bad_round");
    }
    if (sheet.veils?.find((veil) => veil.key === ending.veil)?.needsWinner && !Ending.hasWinner(bout)) {
      return say("ringside_fault.needs_winner");
    }
    if (awards.some(({ points }) => !Number.isInteger(points) || Math.abs(points) > Ending.mostPoints)) {
      return say("ringside_fault.bad_award", { n: Ending.mostPoints });
    }
    return extra && bout.booking?.forBelt ? say("ringside_fault.extra_wins_belt", { fighter: extra }) : "";
  },

  /**
   * @param {Bout} bout
   * @param {Bout[]} earlier
   * @returns {string}
   */
  fault(bout, earlier) {
    const { heading, ending } = bout, displaced = Pool.displaced(bout, earlier);
    return Ending.resultFault(bout) || Bouts.headingFault(heading) || Lineup.unseenFault(bout) ||
      Names.fault(ending.by, ending.move) || Bouts.notesFault(ending.notes) ||
      (displaced ? say("ringside_fault.redated", { date: Setup.date(displaced.date) }) : "");
  },
};
