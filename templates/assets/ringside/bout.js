// A bout as plain data, and the steps that take it from the bell to the result. A step that
// cannot be taken returns the reason.
/* global Counters, Lineup, Names, Pool, Rules, say, sheet */
/* exported Bouts */
"use strict";

/** @typedef {{date: string, story: string, event: string, venue: string, division: string}} Heading */
/** @typedef {{fighter: string, willpower: number, dice: number[]}} Attempt */
/** @typedef {{moves: Move[], felled: string[], uses: Use[], acted?: Record<string, boolean>}} Turn */

/**
 * No two have one name. An extra's is numbered if there are several.
 * @typedef {{name: string, side: number, down: boolean, extra?: string}} Fighter
 */

/**
 * A card that is being entered.
 * @typedef {{fighter: string, speed: number | null, roll: number | null, sitsOut?: boolean, against?: string}} Call
 */

/**
 * @typedef {object} Bout
 * @property {string} id
 * @property {"setup" | "speeds" | "aborts" | "moves" | "offer" | "vignette" | "rolled" | "finish"} phase
 * @property {Heading} heading
 * @property {boolean} exhibition
 * @property {boolean} guests
 * @property {Booking | null} booking The one that this bout settles.
 * @property {boolean} apart True once the bout is said not to be the booked one.
 * @property {string} goesOn The story that the bout is in if it names none.
 * @property {string[]} typed For each side, a name that is typed but not yet added.
 * @property {Fighter[]} fighters
 * @property {boolean} realDice
 * @property {Call[]} calls One for each fighter before the roll, and only one during an abort.
 * @property {string} chosen Whom the keypad is for.
 * @property {boolean} atDie The keypad is for the die, and not the Speed.
 * @property {Turn[]} turns
 * @property {Attempt} attempt
 * @property {Result} ending
 * @property {Record<string, string>} words The vignettes, the turns' notes and the awards. Kept apart, they outlast an Undo.
 * @property {boolean} counting True if Health, Chi and Willpower are counted.
 * @property {Record<string, number>} lost How far each of those is below full.
 */

const Bouts = {
  speeds: { least: -20, most: 99 },
  mostDice: 30,

  /**
   * @param {Bout} [last] The bout before, on the same night.
   * @returns {Bout}
   */
  blank: (last) => ({
    id: `${Date.now()} ${Math.random()}`,
    phase: "setup",
    // The card and the story of a withheld booking must not pass to the next bout.
    heading: last && !last.booking?.veil
      ? { ...last.heading, division: "" }
      : { date: sheet.today, story: sheet.story, event: "", venue: "", division: "" },
    exhibition: false, guests: false, booking: null, apart: false,
    goesOn: "", typed: ["", ""], fighters: [], realDice: last?.realDice ?? false, calls: [], chosen: "", atDie: false, turns: [],
    attempt: { fighter: "", willpower: 0, dice: [] },
    ending: { winner: "", by: "", move: "", round: "", notes: "", veil: "" },
    words: {}, counting: last?.counting ?? false, lost: {},
  }),

  /**
   * The key in a bout's words of the notes on a turn.
   * @param {number} turn From 1.
   */
  notesKey: (turn) => `turn ${turn}`,

  /**
   * The key in a bout's words of a vignette.
   * @param {string} fighter
   * @param {Use[]} before The bout's earlier uses of Heroic Resolve.
   */
  vignetteKey: (fighter, before) => `vignette ${before.filter((use) => use.fighter === fighter).length} ${fighter}`,

  die: () => 1 + Math.floor(Math.random() * Rules.faces),

  /**
   * Prints a Speed or a total as it is typed and logged, with a hyphen for a minus sign.
   * @param {number} speed
   */
  printed: (speed) => String(speed),

  /** @param {Bout} bout */
  turn: (bout) => bout.turns[bout.turns.length - 1],

  /** @param {Bout} bout */
  acts: (bout) => Rules.play(sheet.house, Bouts.turn(bout).moves.map(Bouts.tidied)),

  /**
   * @param {Move} move
   * @returns {Move}
   */
  tidied: (move) => ({
    ...move, maneuver: Names.tidy(move.maneuver), abort: move.abort && { ...move.abort, maneuver: Names.tidy(move.abort.maneuver) },
  }),

  /**
   * @param {Bout} bout
   * @param {string} name
   */
  fighter: (bout, name) => /** @type {Fighter} */ (bout.fighters.find((fighter) => fighter.name === name)),

  /**
   * @param {Bout} bout
   * @param {string} name
   */
  move: (bout, name) => /** @type {Move} */ (Bouts.turn(bout).moves.find((move) => move.fighter === name)),

  /**
   * @param {Bout} bout
   * @param {number} side
   */
  side: (bout, side) => bout.fighters.filter((fighter) => fighter.side === side),

  /**
   * The number of each side.
   * @param {Bout} bout
   */
  sides: (bout) => [...bout.typed.keys()],

  /** @param {string} name */
  hasResolve: (name) => Boolean(Names.find(name)?.hero) && sheet.house.difficulties.length > 0,

  /**
   * The sides that have anyone left standing.
   * @param {Bout} bout
   * @returns {number[]}
   */
  standing: (bout) => Bouts.sides(bout).filter((side) => Bouts.side(bout, side).some((fighter) => !fighter.down)),

  /** @param {Heading} heading */
  headingFault: ({ date, story, event, venue }) =>
    /^[1-9]\d{3}-\d\d-\d\d$/.test(date) ? Names.fault(story, event, venue) : say("ringside_fault.no_date"),

  /** @param {Bout} bout */
  start(bout) {
    bout.goesOn = sheet.story;
    return Lineup.close(bout) || Bouts.headingFault(bout.heading) || Lineup.unseenFault(bout) || Bouts.nextTurn(bout);
  },

  /**
   * Refuses notes with a comment in them. The log would print it, though whoever typed it meant it to be hidden.
   * @param {string} notes
   */
  notesFault: (notes) => (/%%[^]*%%|<!--[^]*-->/.test(notes) ? say("ringside_fault.comment_in_notes") : ""),

  /**
   * Returns what is wrong with the last turn's words, if anything is.
   * @param {Bout} bout
   * @returns {string}
   */
  turnFault: (bout) =>
    Names.fault(...(Bouts.turn(bout)?.moves ?? []).flatMap((move) => [move.maneuver, move.abort?.maneuver ?? ""])) ||
    Bouts.notesFault(bout.words[Bouts.notesKey(bout.turns.length)] ?? ""),

  /** @param {Bout} bout */
  nextTurn(bout) {
    bout.calls = bout.fighters.filter((fighter) => !fighter.down).map(({ name }) => ({ fighter: name, speed: null, roll: null }));
    Object.assign(bout, { phase: "speeds", chosen: "" });
    Bouts.advance(bout);
    return Bouts.turnFault(bout);
  },

  /**
   * Points the keypad at the next Speed or die that is still to be entered, if there is one.
   * @param {Bout} bout
   */
  advance(bout) {
    const open = bout.calls.filter((call) => !call.sitsOut && (call.speed === null || (bout.realDice && call.roll === null)));
    const next = open.find((call) => call.fighter === bout.chosen) ?? open[0];
    bout.chosen = next?.fighter ?? bout.chosen;
    bout.atDie = next ? next.speed !== null : bout.atDie && bout.realDice;
  },

  /** @param {Call} call */
  callFault({ fighter, speed }) {
    const { least, most } = Bouts.speeds;
    if (speed === null) {
      return say("ringside_fault.no_speed", { fighter });
    }
    const allowed = Number.isInteger(speed) && speed >= least && speed <= most;
    return allowed ? "" : say("ringside_fault.bad_speed", { fighter, least: Bouts.printed(least), most: Bouts.printed(most) });
  },

  /**
   * Rolls the die, unless a real one was entered.
   * @param {Call} call
   * @returns {Card}
   */
  card: (call) => ({ maneuver: "", speed: call.speed ?? 0, roll: call.roll ?? Bouts.die() }),

  /** @param {Bout} bout */
  roll(bout) {
    const calls = bout.calls.filter((call) => !call.sitsOut);
    const moves = calls.map((call) => ({ fighter: call.fighter, side: Bouts.fighter(bout, call.fighter).side, ...Bouts.card(call) }));
    bout.turns.push({ moves, felled: [], uses: [] });
    Object.assign(bout, { phase: "aborts", calls: [], chosen: "" });
    return calls.length === 0 ? say("ringside_fault.all_sit_out") : calls.map(Bouts.callFault).find(Boolean);
  },

  /**
   * @param {Bout} bout
   * @param {string} fighter
   */
  beginAbort(bout, fighter) {
    Object.assign(bout, { calls: [{ fighter, speed: null, roll: null, against: "" }], chosen: fighter, atDie: false });
  },

  /** @param {Bout} bout */
  abort(bout) {
    const [call] = bout.calls;
    Object.assign(Bouts.move(bout, call.fighter), { abort: Bouts.card(call), against: call.against });
    Object.assign(bout, { calls: [], chosen: "" });
    return Bouts.callFault(call);
  },

  /** @param {Bout} bout */
  showMoves(bout) {
    Object.assign(bout, { phase: "moves", chosen: Bouts.acts(bout)[0].fighter });
  },

  /**
   * Names the chosen fighter's maneuver, and goes on to the next who has none.
   * @param {Bout} bout
   * @param {string} maneuver
   */
  show(bout, maneuver) {
    /** @param {string} name */
    const played = (name) => Rules.played(Bouts.move(bout, name));
    played(bout.chosen).maneuver = maneuver;
    bout.chosen = Bouts.acts(bout).find((act) => !played(act.fighter).maneuver)?.fighter ?? bout.chosen;
  },

  /**
   * @param {Bout} bout
   * @param {string} name
   */
  knockOut(bout, name) {
    if (!Bouts.fighter(bout, name).down) {
      Bouts.fighter(bout, name).down = true;
      Bouts.turn(bout).felled.push(name);
      Counters.fell(bout, name);
    }
    if (Bouts.hasResolve(name)) {
      Object.assign(bout, { phase: "offer", attempt: { fighter: name, willpower: Counters.willpower(bout, name), dice: [] } });
    }
  },

  /**
   * Lists those who fell in a turn with an opponent ahead of them, and so may have fallen before their move.
   * @param {Turn} turn
   * @returns {string[]}
   */
  exposed(turn) {
    const acts = Rules.play(sheet.house, turn.moves);
    /** @param {Act} act */
    const side = (act) => turn.moves.find((move) => move.fighter === act.fighter)?.side;
    return acts
      .filter((act) => turn.felled.includes(act.fighter) && acts.some((other) => side(other) !== side(act) && other.place < act.place))
      .map((act) => act.fighter);
  },

  /**
   * Lists those who fell before their move. Unless the table says otherwise, that is all who may have, as long as
   * it leaves someone to have struck each blow.
   * @param {Turn} turn
   * @returns {string[]}
   */
  stopped(turn) {
    const exposed = Bouts.exposed(turn);
    /** @param {Move} move */
    const mustHaveStruck = ({ side }) => turn.moves.some((fallen) => turn.felled.includes(fallen.fighter) && fallen.side !== side &&
      turn.moves.every((other) => other.side === fallen.side || exposed.includes(other.fighter)));
    return turn.moves.filter((move) => exposed.includes(move.fighter) && !(turn.acted?.[move.fighter] ?? mustHaveStruck(move)))
      .map((move) => move.fighter);
  },

  /** @param {Bout} bout */
  uses: (bout) => bout.turns.flatMap((turn) => turn.uses),

  /** @param {Bout} bout */
  story: (bout) => bout.booking?.story || Names.tidy(bout.heading.story) || bout.goesOn,

  /**
   * @param {Bout} bout
   * @param {Bout[]} earlier
   */
  resolve(bout, earlier) {
    const { fighter, willpower } = bout.attempt;
    const { team, unseen, left, difficulty } = Pool.of(bout, fighter, earlier);
    const dice = bout.realDice ? bout.attempt.dice : Array.from({ length: willpower }, Bouts.die);
    if (left === 0) {
      return say("ringside_fault.no_use_left");
    }
    if (dice.length === 0 || dice.length > Bouts.mostDice) {
      return bout.realDice ? say("ringside_fault.no_dice", { n: Bouts.mostDice }) : say("ringside_fault.no_willpower");
    }
    const { successes, cancelled } = Rules.count(sheet.house, dice, difficulty);
    const turn = Bouts.turn(bout);
    const alike = Pool.countAlike(bout, { fighter, dice }, earlier);
    turn.uses.push({ fighter, dice, team, unseen, alike, date: bout.heading.date, difficulty, health: successes - cancelled });
    if (successes > cancelled) {
      Bouts.fighter(bout, fighter).down = false;
      turn.felled = turn.felled.filter((name) => name !== fighter);
      Counters.rise(bout, fighter, successes - cancelled);
    }
    bout.phase = "rolled";
    return "";
  },
};
