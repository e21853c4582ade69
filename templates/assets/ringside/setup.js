// The screen before the bell: who fights, and where the bout belongs.
/* global Bouts, Finish, Names, say, sheet, Store, UI */
/* exported Setup */
"use strict";

const Setup = {
  /**
   * @param {Bout} bout
   * @returns {View}
   */
  view: (bout) => ({
    title: say("ringside_setup.title"),
    body: [
      UI.following(UI.make("p", { className: "dateline" }), (line) => void (line.textContent = Setup.dateline(bout.heading))),
      Setup.corner(bout, 0), Setup.corner(bout, 1), Setup.heading(bout, true), Finish.kept(),
    ],
    next: UI.key(say("ringside_setup.start"), Bouts.start),
  }),

  /**
   * @param {string} date As a date field gives it, such as 1994-03-12.
   * @returns {string}
   */
  date(date) {
    const [year, month, day] = date.split("-");
    return date && say("ringside.date", { year, month, day });
  },

  /**
   * @param {Heading} heading
   * @returns {string}
   */
  dateline(heading) {
    const story = Names.tidy(heading.story) || sheet.story;
    if (heading.date) {
      return say("ringside_setup.dated", { date: Setup.date(heading.date), story });
    }
    return story ? say("ringside_setup.story_only", { story }) : say("ringside_setup.undated");
  },

  /**
   * @param {Bout} bout
   * @param {number} side
   */
  corner(bout, side) {
    const mostHeroes = 8;
    const free = sheet.roster.filter((listed) => !bout.fighters.some((fighter) => fighter.name === listed.name));
    const heroes = side === 0 ? free.filter((listed) => listed.hero && !listed.wearer).slice(0, mostHeroes) : [];
    const typed = UI.saving(UI.make("input", { value: bout.typed[side] }), (next, name) => void (next.typed[side] = name));
    /** @param {Bout} next */
    const add = (next) => Bouts.addTyped(next, side);
    const picked = Bouts.side(bout, side).map(({ name }) => {
      const label = say("ringside_setup.picked", { fighter: name, new: !Names.find(name) });
      const key = UI.key(label, (next) => void (next.fighters = next.fighters.filter((fighter) => fighter.name !== name)));
      return Object.assign(key, { className: "picked", ariaLabel: say("ringside_setup.take_out", { fighter: name }) });
    });
    const offered = heroes.map(({ name }) => UI.key(say("ringside_setup.pick", { fighter: name }), (next) => Bouts.add(next, side, name)));
    const roster = [["", say("ringside_setup.none_picked")], ...free.map(({ name }) => [name, name])];
    return UI.make("fieldset", { className: `side${side}` },
      UI.make("legend", {}, [say("ringside_setup.red_corner"), say("ringside_setup.black_corner")][side]),
      UI.box("chips", ...picked, ...offered),
      free.length > 0 && UI.choice(say("ringside_setup.roster"), roster, "", (next, name) => Bouts.add(next, side, name)),
      UI.box("row", UI.labelled(say("ringside_setup.any_name"), UI.entering(typed, add)), UI.key(say("ringside_setup.add"), add)));
  },

  /** @returns {HTMLElement} */
  story() {
    const label = UI.field(say("ringside_setup.story"), (bout) => bout.heading, "story");
    const stories = new Set([...Store.earlier().map(({ heading }) => Names.tidy(heading.story)), ...sheet.stories]);
    Object.assign(label.control ?? {}, { placeholder: sheet.story });
    label.control?.setAttribute("list", "stories");
    const options = [...stories].filter(Boolean).map((story) => new Option("", story));
    return UI.box("", label, UI.make("datalist", { id: "stories" }, ...options));
  },

  /**
   * @param {Bout} bout
   * @param {boolean} withStory False once Heroic Resolve has been used, because its uses are counted by story.
   */
  heading(bout, withStory) {
    /** @param {Bout} of */
    const heading = (of) => of.heading;
    const homes = Bouts.homes(bout);
    const usual = homes[0] ? say("ringside_setup.home_division", { division: homes[0] }) : say("ringside_setup.usual_division");
    const divisions = [["", usual], ...sheet.divisions.map((name) => [name, name])];
    return UI.make("fieldset", { className: "pairs" },
      UI.make("legend", {}, say("ringside_setup.card")),
      UI.field(say("ringside_setup.date"), heading, "date", "date"),
      withStory && Setup.story(),
      UI.field(say("ringside_setup.event"), heading, "event"),
      UI.field(say("ringside_setup.venue"), heading, "venue"),
      sheet.divisions.length > 1 &&
        UI.choice(say("ringside_setup.division"), divisions, bout.heading.division, (next, name) => void (next.heading.division = name)));
  },
};
