// A bout as plain data, and the steps that take it from the bell to the result. A step that
// cannot be taken returns the reason.
/* global Names, Rules, say, sheet */
/* exported Bouts */
"use strict";

/** @typedef {{date: string, story: string, event: string, venue: string, division: string}} Heading */
/** @typedef {{name: string, side: number, down: boolean}} Fighter */
/** @typedef {{fighter: string, vignette: string, willpower: number, dice: number[]}} Attempt */
/** @typedef {{moves: Move[], notes: string, felled: string[], uses: Use[]}} Turn */

/**
 * A card that is being entered.
 * @typedef {{fighter: string, speed: number | null, roll: number | null, sitsOut?: boolean, against?: string}} Call
 */

/**
 * A use of Heroic Resolve. Unseen is how many of the team's uses the site counted, but did not show, when this one was made.
 * @typedef {Attempt & {team: string, unseen: number, difficulty: number, health: number}} Use
 */

/**
 * The winner is a side's number, or else the log's word for a result with no winner.
 * @typedef {{winner: string, by: string, move: string, round: string, notes: string, veil: string}} Ending
 */

/**
 * @typedef {object} Bout
 * @property {"setup" | "speeds" | "aborts" | "moves" | "offer" | "vignette" | "rolled" | "finish"} phase
 * @property {Heading} heading
 * @property {string} goesOn The story that the bout is in if it names none.
 * @property {string[]} typed For each side, a name that is typed but not yet added.
 * @property {Fighter[]} fighters
 * @property {boolean} realDice
 * @property {Call[]} calls One for each fighter before the roll, and only one during an abort.
 * @property {string} chosen Whom the keypad is for.
 * @property {boolean} atDie The keypad is for the die, and not the Speed.
 * @property {Turn[]} turns
 * @property {Attempt} attempt
 * @property {Ending} ending
 */

const Bouts = {
  speeds: { least: -20, most: 99 },
  mostDice: 30,

  /**
   * @param {Bout} [last] The bout before, on the same night.
   * @returns {Bout}
   */
  blank: (last) => ({
    phase: "setup",
    heading: last ? { ...last.heading, division: "" } : { date: sheet.today, story: sheet.story, event: "", venue: "", division: "" },
    goesOn: "", typed: ["", ""], fighters: [], realDice: last?.realDice ?? false, calls: [], chosen: "", atDie: false, turns: [],
    attempt: { fighter: "", vignette: "", willpower: 0, dice: [] },
    ending: { winner: "", by: "", move: "", round: "", notes: "", veil: "" },
  }),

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
   * The fighters' home divisions, each once.
   * @param {Bout} bout
   */
  homes: (bout) => [...new Set(bout.fighters.flatMap((fighter) => Names.find(fighter.name)?.home ?? []))],

  /** @param {string} name */
  hasResolve: (name) => Boolean(Names.find(name)?.hero) && sheet.house.difficulties.length > 0,

  /**
   * The sides that have nobody left standing.
   * @param {Bout} bout
   */
  beaten: (bout) => [0, 1].filter((side) => Bouts.side(bout, side).every((fighter) => fighter.down)),

  /**
   * @param {Bout} bout
   * @param {number} side
   * @param {string} typed
   */
  add(bout, side, typed) {
    const name = Names.find(typed)?.name ?? Names.tidy(typed);
    /** @param {string} known */
    const self = (known) => Names.find(known)?.wearer ?? known;
    if (["", "tba", "?"].includes(Names.key(name))) {
      return say("ringside_fault.no_name");
    }
    if (bout.fighters.some((fighter) => Names.same(self(fighter.name), self(name)))) {
      return say("ringside_fault.twice", { fighter: name });
    }
    bout.fighters.push({ name, side, down: false });
    bout.fighters.sort((a, b) => a.side - b.side);
    return Names.fault(name);
  },

  /**
   * @param {Bout} bout
   * @param {number} side
   */
  addTyped(bout, side) {
    const fault = Bouts.add(bout, side, bout.typed[side]);
    bout.typed[side] = "";
    return fault;
  },

  /** @param {Heading} heading */
  headingFault: ({ date, story, event, venue }) =>
    /^[1-9]\d{3}-\d\d-\d\d$/.test(date) ? Names.fault(story, event, venue) : say("ringside_fault.no_date"),

  /** @param {Bout} bout */
  start(bout) {
    for (const side of [0, 1]) {
      const fault = bout.typed[side].trim() && Bouts.addTyped(bout, side);
      if (fault || Bouts.side(bout, side).length === 0) {
        return fault || [say("ringside_fault.red_empty"), say("ringside_fault.black_empty")][side];
      }
    }
    bout.goesOn = sheet.story;
    return Bouts.headingFault(bout.heading) || Bouts.nextTurn(bout);
  },

  /**
   * Refuses notes with a comment in them. The log would print it, though whoever typed it meant it to be hidden.
   * @param {string} notes
   */
  notesFault: (notes) => (/%%[^]*%%|<!--[^]*-->/.test(notes) ? say("ringside_fault.comment_in_notes") : ""),

  /** @param {Turn | undefined} turn */
  turnFault: (turn) =>
    turn && (Names.fault(...turn.moves.flatMap((move) => [move.maneuver, move.abort?.maneuver ?? ""])) || Bouts.notesFault(turn.notes)),

  /** @param {Bout} bout */
  nextTurn(bout) {
    bout.calls = bout.fighters.filter((fighter) => !fighter.down).map(({ name }) => ({ fighter: name, speed: null, roll: null }));
    Object.assign(bout, { phase: "speeds", chosen: "" });
    Bouts.advance(bout);
    return Bouts.turnFault(Bouts.turn(bout));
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
    bout.turns.push({ moves, notes: "", felled: [], uses: [] });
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
    }
    if (Bouts.hasResolve(name)) {
      Object.assign(bout, { phase: "offer", attempt: { fighter: name, vignette: "", willpower: 0, dice: [] } });
    }
  },

  /** @param {Bout} bout */
  uses: (bout) => bout.turns.flatMap((turn) => turn.uses),

  /** @param {Bout} bout */
  story: (bout) => Names.tidy(bout.heading.story) || bout.goesOn,

  /**
   * Counts the uses of Heroic Resolve that the fallen fighter's team has spent, on the site and on this page.
   * A use that was made here must not count twice once the site is rebuilt with it. It is taken to be on the site
   * if the site shows a use with the same dice, or has since counted one more use that it does not show.
   * @param {Bout} bout
   * @param {Bout[]} earlier
   */
  pool(bout, earlier) {
    const team = Names.find(bout.attempt.fighter)?.team ?? "";
    const story = Bouts.story(bout);
    const { uses: built = 0, rolls = [] } = sheet.spent.find((pool) => pool.team === team && Names.same(pool.story, story)) ?? {};
    const inStory = [...earlier, bout].filter((other) => Names.same(Bouts.story(other), story));
    const here = inStory.flatMap(Bouts.uses).filter((use) => use.team === team);
    const unlisted = here.filter((use) => !rolls.some((dice) => String(dice) === String(use.dice)));
    const unseen = built - rolls.length;
    const spent = rolls.length + Math.max(unseen, ...unlisted.map((use, i) => use.unseen + unlisted.length - i));
    const { difficulties } = sheet.house;
    return { team, story, built, unseen, spent, left: Math.max(difficulties.length - spent, 0), difficulty: difficulties[spent] };
  },

  /**
   * @param {Bout} bout
   * @param {Bout[]} earlier
   */
  resolve(bout, earlier) {
    const { fighter, willpower } = bout.attempt;
    const { team, unseen, left, difficulty } = Bouts.pool(bout, earlier);
    const dice = bout.realDice ? bout.attempt.dice : Array.from({ length: willpower }, Bouts.die);
    if (left === 0) {
      return say("ringside_fault.no_use_left");
    }
    if (dice.length === 0 || dice.length > Bouts.mostDice) {
      return bout.realDice ? say("ringside_fault.no_dice", { n: Bouts.mostDice }) : say("ringside_fault.no_willpower");
    }
    const { successes, cancelled } = Rules.count(sheet.house, dice, difficulty);
    const turn = Bouts.turn(bout);
    turn.uses.push({ ...bout.attempt, dice, team, unseen, difficulty, health: successes - cancelled });
    if (successes > cancelled) {
      Bouts.fighter(bout, fighter).down = false;
      turn.felled = turn.felled.filter((name) => name !== fighter);
    }
    bout.phase = "rolled";
    return "";
  },

  /**
   * Fills in as much of the result as the last turn shows. The values are the log's own, in any language.
   * @param {Bout} bout
   */
  end(bout) {
    const beaten = Bouts.beaten(bout);
    if (beaten.length > 0) {
      const blows = Bouts.acts(bout).filter((act) => !act.late && Bouts.fighter(bout, act.fighter).side !== beaten[0]);
      const last = beaten.length === 1 && blows.length === 1 ? Bouts.move(bout, blows[0].fighter) : undefined;
      Object.assign(bout.ending, beaten.length === 2 ? { winner: "draw", by: "Double KO" } : { winner: String(1 - beaten[0]), by: "KO" });
      bout.ending.move = last ? Rules.played(last).maneuver : "";
    }
    bout.phase = "finish";
    return Bouts.turnFault(Bouts.turn(bout));
  },

  /** @param {Bout} bout */
  endingFault({ heading, ending }) {
    if (!ending.winner) {
      return say("ringside_fault.no_result");
    }
    if (!/^\d{0,3}$/.test(ending.round.trim())) {
      return say("ringside_fault.bad_round");
    }
    if (sheet.veils?.find((veil) => veil.key === ending.veil)?.needsWinner && !/^\d$/.test(ending.winner)) {
      return say("ringside_fault.needs_winner");
    }
    return Bouts.headingFault(heading) || Names.fault(ending.by, ending.move) || Bouts.notesFault(ending.notes);
  },
};
