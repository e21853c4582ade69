// The screens of Heroic Resolve: the team's agreement, the vignette and the roll, and how it came out.
/* global Bouts, Names, Pool, Rules, say, Setup, sheet, Store, Turns, UI */
/* exported Resolve */
"use strict";

const Resolve = {
  /** @param {Bout} bout */
  carryOn: (bout) => void (bout.phase = "moves"),

  /** @param {Bout} bout */
  pool: (bout) => Pool.of(bout, bout.attempt.fighter, Store.earlier()),

  /**
   * Tells how many uses the team has left.
   * @param {Bout} bout
   * @returns {string}
   */
  standing(bout) {
    const { team, story, built, spent, later, left, difficulty } = Resolve.pool(bout);
    return [
      say(team ? "ringside_resolve.left" : "ringside_resolve.left_with_no_team", { team, story, n: left }),
      left > 0 && say("ringside_resolve.difficulty", { n: difficulty }),
      left > 0 && later > 0 && say("ringside_resolve.later", { n: later }),
      spent > built && say("ringside_resolve.made_here", { n: spent - built }),
    ].filter(Boolean).join(" ");
  },

  /**
   * @param {Bout} bout
   * @returns {View}
   */
  offer(bout) {
    const left = () => Resolve.pool(bout).left > 0;
    const agree = UI.key("", (next) => {
      next.phase = left() ? "vignette" : "moves";
      return Names.fault(next.heading.story);
    });
    return {
      title: say("ringside_resolve.down_title", { fighter: bout.attempt.fighter }),
      body: [
        UI.box("pause",
          UI.make("p", { className: "felled" }, say("ringside_resolve.question")),
          UI.following(UI.paragraph(), (line) => void (line.textContent = Resolve.standing(bout))),
          UI.following(UI.paragraph(say("ringside_resolve.terms")), (line) => void (line.hidden = !left()))),
        Bouts.uses(bout).length === 0 && !bout.booking?.story && Setup.story(),
      ],
      pad: [UI.following(UI.key(say("ringside_resolve.decline"), Resolve.carryOn), (key) => void (key.hidden = !left()))],
      next: UI.following(agree, (key) =>
        void (key.textContent = left() ? say("ringside_resolve.agree") : say("ringside_resolve.stay_down"))),
    };
  },

  /**
   * Shows a roll, with each success in bold and each die that cancels one struck out.
   * @param {number[]} dice
   * @param {number} difficulty
   */
  dice(dice, difficulty) {
    const tags = /** @type {const} */ (["s", "span", "b"]);
    const faces = dice.map((die) => UI.make(tags[1 + Rules.worth(sheet.house, die, difficulty)], {}, String(die)));
    return UI.make("p", { className: "dice" }, ...faces);
  },

  /**
   * @param {Bout} bout
   * @returns {View}
   */
  vignette(bout) {
    const { fighter, willpower, dice } = bout.attempt;
    const keys = bout.realDice
      ? UI.numbers(1, Rules.faces, (next, die) => void next.attempt.dice.push(die))
      : UI.numbers(1, 12, (next, n) => void (next.attempt.willpower = n), willpower);
    const prompt = bout.realDice ? say("ringside_resolve.tap_dice") : say("ringside_resolve.willpower");
    const onward = bout.realDice ? say("ringside_resolve.count_dice") : say("ringside_resolve.roll");
    return {
      title: say("ringside_resolve.roll_title", { fighter }),
      body: [
        UI.words(say("ringside_resolve.vignette"), Bouts.vignetteKey(fighter, Bouts.uses(bout)), "lines"),
        UI.paragraph(Resolve.standing(bout)),
        Resolve.dice(dice, Resolve.pool(bout).difficulty),
      ],
      pad: [UI.box("row", UI.paragraph(prompt), Turns.realDice(bout)), UI.box("keys", ...keys)],
      next: UI.key(onward, (next) => Bouts.resolve(next, Store.earlier())),
    };
  },

  /**
   * @param {Bout} bout
   * @returns {View}
   */
  rolled(bout) {
    const uses = Bouts.uses(bout);
    const { fighter, dice, difficulty, health } = uses[uses.length - 1];
    const { successes, cancelled } = Rules.count(sheet.house, dice, difficulty);
    return {
      title: say(health > 0 ? "ringside_resolve.success_title" : "ringside_resolve.failure_title", { fighter }),
      body: [
        UI.box("pause", Resolve.dice(dice, difficulty),
          UI.make("p", { className: "dateline" }, say("ringside_resolve.successes", { difficulty, n: successes, cancelled })),
          UI.make("p", { className: "verdict" }, say("ringside_resolve.health", { n: health }))),
        UI.words(say("ringside_resolve.vignette"), Bouts.vignetteKey(fighter, uses.slice(0, -1)), "lines"),
      ],
      next: UI.key(say("ringside_resolve.carry_on"), Resolve.carryOn),
    };
  },
};
