// The three screens of a turn: speeds, aborts, and only then the moves.
/* global Bouts, Counters, Ending, Names, Rules, say, sayPercent, sayPieces, sheet, UI */
/* exported Turns */
"use strict";

const Turns = {
  /**
   * One fighter's line. Unless it is fixed, tapping the name points the keypad at that fighter.
   * @param {Bout} bout
   * @param {string} name
   * @param {{lead?: string, detail: () => string[], figure: () => string, extra?: Child, fixed?: boolean}} parts
   */
  row(bout, name, { lead, detail, figure, extra, fixed }) {
    const { side, down } = Bouts.fighter(bout, name);
    const chosen = bout.chosen === name;
    const who = fixed ? UI.box("") : UI.key("", (next) => void Object.assign(next, { chosen: name, atDie: false }), chosen);
    who.className = "name";
    who.append(
      UI.make("b", { className: Names.find(name)?.hero ? "pc" : "" }, name),
      down ? UI.make("span", { className: "stamp" }, say("ringside_turn.down")) : "",
      UI.following(UI.make("small", {}), (small) => void (small.textContent = detail().filter(Boolean).join(" "))));
    return UI.make("li", { className: `camp side${side}${chosen ? " chosen" : ""}` },
      lead !== undefined && UI.make("b", { className: "badge" }, lead), who,
      UI.following(UI.make("b", { className: "total" }), (total) => void (total.textContent = figure())), extra);
  },

  /**
   * Tells a card's chances against the opposing card with the highest Speed.
   * @param {Bout} bout
   * @param {{fighter: string, speed: number | null, sitsOut?: boolean}[]} cards
   * @param {string} name
   */
  odds(bout, cards, name) {
    const known = cards.filter((card) => !card.sitsOut && Number.isInteger(card.speed));
    const own = known.find((card) => card.fighter === name);
    const opposing = known.filter((card) => Bouts.fighter(bout, card.fighter).side !== Bouts.fighter(bout, name).side);
    const rival = Rules.greatest(opposing, (card) => Number(card.speed));
    if (!own || !rival) {
      return "";
    }
    const lead = Number(own.speed) - Number(rival.speed);
    const { slower, tie, faster } = Rules.speedOdds(Math.abs(lead));
    return say(bout.phase === "speeds" ? "ringside_turn.odds" : "ringside_turn.odds_were", {
      ahead: sayPercent(lead > 0 ? faster : slower), rival: known.length > 2 ? rival.fighter : "", tie: sayPercent(tie),
    });
  },

  /** @param {Bout} bout */
  realDice: (bout) =>
    UI.key(say("ringside_turn.real_dice"), (next) => {
      next.realDice = !next.realDice;
      next.calls.forEach((call) => (call.roll = null));
      next.attempt.dice = [];
      Bouts.advance(next);
    }, bout.realDice),

  /**
   * The keys for the chosen fighter's Speed, or for their real die.
   * @param {Bout} bout
   * @param {string} asked The key of the phrase that asks for the Speed.
   * @param {...Child} extras
   */
  keypad(bout, asked, ...extras) {
    /** @param {Bout} of */
    const call = (of) => /** @type {Call} */ (of.calls.find(({ fighter }) => fighter === of.chosen));
    /** @type {(next: Bout, entered: Partial<Call>) => void} */
    const enter = (next, entered) => {
      Object.assign(call(next), { sitsOut: false }, entered);
      Bouts.advance(next);
      next.atDie ||= next.realDice && "speed" in entered && next.chosen === bout.chosen;
    };
    const { speed, roll, sitsOut } = call(bout);
    const other = UI.make("input", {
      type: "number", placeholder: say("ringside_turn.other_speed"), ariaLabel: say("ringside_turn.other_speed_label"),
      value: speed !== null && (speed < 0 || speed > 10) ? String(speed) : "",
    });
    UI.saving(other, (next, typed) => void Object.assign(call(next), { speed: typed ? Number(typed) : null, sitsOut: false }));
    const keys = bout.atDie
      ? [
        ...UI.numbers(1, Rules.faces, (next, n) => enter(next, { roll: n }), roll),
        Object.assign(UI.key(say("ringside_turn.roll_die"), (next) => enter(next, { roll: Bouts.die() })), { className: "wide" }),
      ]
      : [
        ...UI.numbers(0, 10, (next, n) => enter(next, { speed: n }), sitsOut ? null : speed),
        UI.entering(other, (next) => enter(next, { speed: call(next).speed })),
      ];
    const prompt = Turns.prompt(bout, bout.atDie ? "ringside_turn.die_for" : asked);
    return [UI.box("row", prompt, ...extras, Turns.realDice(bout)), UI.box("keys", ...keys)];
  },

  /**
   * Says whom the controls are for, with the name in bold.
   * @param {Bout} bout
   * @param {string} key The phrase's.
   */
  prompt(bout, key) {
    return UI.paragraph(...sayPieces(key, { fighter: UI.make("b", {}, bout.chosen) }));
  },

  /**
   * @param {Bout} bout
   * @returns {View}
   */
  speeds(bout) {
    const rows = bout.calls.map((call) =>
      Turns.row(bout, call.fighter, {
        detail: () => call.sitsOut
          ? [say("ringside_turn.sitting_out")]
          : [call.roll === null ? "" : say("ringside_turn.die", { roll: call.roll }), Turns.odds(bout, bout.calls, call.fighter)],
        figure: () => (call.sitsOut ? "–" : call.speed === null ? "?" : Bouts.printed(call.speed)),
      }));
    const sitOut = UI.key(say("ringside_turn.sit_out"), (next) => {
      next.calls.filter((call) => call.fighter === next.chosen).forEach((call) => (call.sitsOut = true));
      Bouts.advance(next);
    });
    const rolled = bout.calls.every((call) => call.sitsOut || call.roll !== null);
    return {
      title: say("ringside_turn.speeds_title", { n: bout.turns.length + 1 }),
      body: [UI.make("ol", { className: "order" }, ...rows), Counters.view(bout), UI.key(say("ringside_turn.end_early"), Ending.begin)],
      pad: Turns.keypad(bout, "ringside_turn.speed_for", sitOut),
      next: UI.key(rolled ? say("ringside_turn.call_speeds") : say("ringside_turn.roll"), Bouts.roll),
    };
  },

  /**
   * Tells how an act came to its total.
   * @param {Bout} bout
   * @param {Act} act
   */
  working(bout, act) {
    const move = Bouts.move(bout, act.fighter);
    const card = Rules.played(move), blanks = { speed: Bouts.printed(card.speed), roll: card.roll };
    if (!move.abort) {
      return say("ringside_turn.working", blanks);
    }
    const total = Bouts.printed(Rules.total(Bouts.move(bout, act.against)));
    return say(act.late ? "ringside_abort.too_late" : "ringside_abort.in_time", { ...blanks, total, opponent: act.against });
  },

  /** @param {Act} act */
  place: (act) => (act.tied ? say("ringside_turn.tie") : String(act.place)),

  /**
   * @param {Bout} bout
   * @returns {View}
   */
  aborts(bout) {
    const { moves } = Bouts.turn(bout);
    const rows = Bouts.acts(bout).map((act) => {
      const move = Bouts.move(bout, act.fighter);
      const abort = UI.key(say("ringside_abort.abort"), (next) => Bouts.beginAbort(next, act.fighter));
      abort.ariaLabel = say("ringside_abort.abort_label", { fighter: act.fighter });
      return Turns.row(bout, act.fighter, {
        lead: Turns.place(act), figure: () => Bouts.printed(act.total),
        detail: () => [Turns.working(bout, act), move.abort ? "" : Turns.odds(bout, moves, act.fighter)],
        extra: !move.abort && Rules.threat(move, moves) && abort, fixed: true,
      });
    });
    const body = [UI.paragraph(say("ringside_abort.question")), UI.make("ol", { className: "order" }, ...rows)];
    const title = say("ringside_abort.title", { n: bout.turns.length });
    if (bout.calls.length === 0) {
      return { title, body, next: UI.key(say("ringside_abort.show_moves"), Bouts.showMoves) };
    }
    const label = bout.calls[0].roll === null ? say("ringside_abort.roll") : say("ringside_abort.call");
    return { title, body, pad: Turns.abortPad(bout, bout.calls[0]), next: UI.key(label, Bouts.abort) };
  },

  /**
   * @param {Bout} bout
   * @param {Call} call
   */
  abortPad(bout, call) {
    const { moves } = Bouts.turn(bout);
    const move = Bouts.move(bout, call.fighter);
    const threat = /** @type {Move} */ (Rules.threat({ ...move, against: call.against }, moves));
    const opponents = moves.filter((other) => other.side !== move.side).map((other) =>
      [other.fighter, say("ringside_abort.opponent", { total: Bouts.printed(Rules.total(other)), fighter: other.fighter })]);
    const chance = UI.following(UI.paragraph(), (line) => void (line.textContent = Turns.abortChance(call, Rules.total(threat))));
    const against = opponents.length > 1 &&
      UI.choice(say("ringside_abort.against"), opponents, threat.fighter, (next, name) => void (next.calls[0].against = name));
    const cancel = UI.key(say("ringside_abort.cancel"), (next) => void Object.assign(next, { calls: [], chosen: "" }));
    return [UI.box("row", chance, against), ...Turns.keypad(bout, "ringside_abort.speed_for", cancel)];
  },

  /**
   * Tells what an abort has to beat, and as much of it as has been entered.
   * @param {Call} call
   * @param {number} target
   */
  abortChance({ speed, roll }, target) {
    const total = Bouts.printed(target);
    if (speed === null) {
      return say("ringside_abort.target", { total });
    }
    return roll === null
      ? say("ringside_abort.chance", { total, speed: Bouts.printed(speed), chance: sayPercent(Rules.chanceToBeat(speed, target)) })
      : say("ringside_abort.entered", { total, speed: Bouts.printed(speed), roll });
  },

  /**
   * @param {Bout} bout
   * @returns {View}
   */
  moves(bout) {
    const stopped = Bouts.stopped(Bouts.turn(bout));
    const rows = Bouts.acts(bout).map((act) => {
      const move = Bouts.move(bout, act.fighter);
      const detail = () => {
        if (stopped.includes(act.fighter)) {
          return [say("ringside_move.stopped")];
        }
        const maneuver = Names.tidy(Rules.played(move).maneuver);
        const soak = Bouts.acts(bout).some((now) => now.fighter === act.fighter && now.soak);
        return [
          maneuver && say("ringside_move.played", { maneuver, soak }),
          act.cutsIn && say("ringside_move.cuts_in", { fighter: act.cutsIn }),
          Turns.working(bout, act),
        ];
      };
      return Turns.row(bout, act.fighter, {
        lead: Turns.place(act), detail, figure: () => Bouts.printed(act.total), extra: Turns.knockout(bout, act.fighter),
      });
    });
    const resting = bout.fighters
      .filter(({ name, down }) => !Bouts.move(bout, name) && (!down || Bouts.turn(bout).felled.includes(name)))
      .map(({ name }) => Turns.row(bout, name, {
        lead: "–", detail: () => [say("ringside_turn.sitting_out")], figure: () => "", extra: Turns.knockout(bout, name), fixed: true,
      }));
    const over = Bouts.standing(bout).length < 2;
    return {
      title: say("ringside_move.title", { n: bout.turns.length }),
      body: [
        UI.make("ol", { className: "order" }, ...rows, ...resting),
        Turns.actedFirst(bout, stopped),
        Counters.view(bout),
        UI.words(say("ringside_move.notes"), Bouts.notesKey(bout.turns.length), "lines"),
        !over && UI.key(say("ringside_turn.end_early"), Ending.begin),
      ],
      pad: Turns.movePad(bout),
      next: over ? UI.key(say("ringside_move.end"), Ending.begin) : UI.key(say("ringside_move.next_turn"), Bouts.nextTurn),
    };
  },

  /**
   * The keys that say whether each of the fallen made a move first.
   * @param {Bout} bout
   * @param {string[]} stopped
   * @returns {Child}
   */
  actedFirst(bout, stopped) {
    const keys = Bouts.exposed(Bouts.turn(bout)).map((fighter) => UI.key(say("ringside_move.acted", { fighter }), (next) => {
      Bouts.turn(next).acted = { ...Bouts.turn(next).acted, [fighter]: stopped.includes(fighter) };
    }, !stopped.includes(fighter)));
    return keys.length > 0 && UI.box("chips", ...keys);
  },

  /**
   * The button that knocks a fighter out. For a player character who is down already, it offers Heroic Resolve.
   * @param {Bout} bout
   * @param {string} name
   */
  knockout(bout, name) {
    const { down } = Bouts.fighter(bout, name);
    const label = down ? say("ringside_move.resolve") : say("ringside_move.knock_out");
    const ariaLabel = say(down ? "ringside_move.resolve_label" : "ringside_move.knock_out_label", { fighter: name });
    const offered = !down || Bouts.hasResolve(name);
    return offered && Object.assign(UI.key(label, (next) => Bouts.knockOut(next, name)), { ariaLabel });
  },

  /** @param {Bout} bout */
  movePad(bout) {
    const mostSpecials = 3;
    const acts = Bouts.acts(bout);
    const move = Bouts.move(bout, bout.chosen);
    /** @param {Bout} of */
    const announced = (of) => Bouts.move(of, of.chosen);
    /** @param {Bout} of */
    const played = (of) => Rules.played(announced(of));
    const lately = bout.turns.slice(0, -1).flatMap((turn) => turn.moves.filter(({ fighter }) => fighter === bout.chosen))
      .map((past) => Names.tidy(Rules.played(past).maneuver));
    const specials = [...new Set([...lately.reverse(), ...(Names.find(bout.chosen)?.maneuvers ?? [])])]
      .filter((name) => name && !Rules.isBasic(sheet.house, name));
    /** @param {string} name */
    const chip = (name) => UI.key(name, (next) => Bouts.show(next, name), played(bout).maneuver === name);
    const act = /** @type {Act} */ (acts.find(({ fighter }) => fighter === bout.chosen));
    const slower = acts.filter((other) => Rules.mayCutIn(act, other)).map(({ fighter }) => [fighter, fighter]);
    return [
      Turns.prompt(bout, move.abort ? "ringside_move.new_maneuver_for" : "ringside_move.maneuver_for"),
      specials.length > 0 && UI.box("chips", ...specials.slice(0, mostSpecials).map(chip)),
      UI.box("chips", ...sheet.house.basic.map(chip)),
      UI.box("row",
        UI.entering(UI.field(say("ringside_move.type_one"), played, "maneuver"), (next) => Bouts.show(next, played(next).maneuver)),
        Boolean(move.abort) && UI.field(say("ringside_move.aborted_from"), announced, "maneuver"),
        slower.length > 0 && UI.choice(say("ringside_move.hold"), [["", say("ringside_move.nobody")], ...slower], act.cutsIn,
          (next, name) => void (announced(next).cutsIn = name))),
    ];
  },
};
