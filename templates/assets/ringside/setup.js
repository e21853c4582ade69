// The screen before the bell: who fights, and where the bout belongs.
/* global Booked, Bouts, Counters, Finish, Lineup, Names, say, sheet, Store, UI */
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
      Booked.view(bout),
      !bout.booking &&
        UI.following(UI.make("p", { className: "dateline" }), (line) => void (line.textContent = Setup.dateline(bout.heading))),
      ...Bouts.sides(bout).map((side) => Setup.corner(bout, side)),
      !bout.booking && bout.typed.length < Lineup.mostSides &&
        UI.key(say("ringside_setup.another_side"), (next) => void next.typed.push("")),
      Setup.heading(bout, true), Counters.setup(bout), Finish.kept(),
    ],
    next: UI.key(say("ringside_setup.start"), (next) => Lineup.close(next) || Booked.confirm(next) || Bouts.start(next)),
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
    const seats = bout.booking?.sides[side];
    const legend = UI.make("legend", {}, Lineup.cornerName(side)), className = `camp side${side}`;
    if (seats && !seats.some((seat) => seat.open)) {
      return UI.make("fieldset", { className }, legend, UI.paragraph(Finish.names(bout, side).join("")));
    }
    const free = sheet.roster.filter((listed) => !bout.fighters.some((fighter) => fighter.name === listed.name));
    const heroes = side === 0 ? free.filter((listed) => listed.hero && !listed.wearer).slice(0, mostHeroes) : [];
    const typed = UI.saving(UI.make("input", { value: bout.typed[side] }), (next, name) => void (next.typed[side] = name));
    /** @param {Bout} next */
    const add = (next) => Lineup.addTyped(next, side);
    const picked = Bouts.side(bout, side).map(({ name, extra }) => {
      const label = say("ringside_setup.picked", { fighter: name, new: !extra && !Names.find(name) });
      const key = UI.key(label, (next) => Lineup.remove(next, name));
      return Object.assign(key, { className: "picked", ariaLabel: say("ringside_setup.take_out", { fighter: name }) });
    });
    const offered = heroes.map(({ name }) => UI.key(say("ringside_setup.pick", { fighter: name }), (next) => Lineup.add(next, side, name)));
    const roster = [
      ...free.map(({ name }) => [name, name]), ...sheet.extras.map(({ name }) => [name, say("ringside_setup.extra", { fighter: name })]),
    ];
    const none = ["", say("ringside_setup.none_picked")];
    return UI.make("fieldset", { className }, legend,
      UI.box("chips", ...picked, ...offered),
      roster.length > 0 && UI.choice(say("ringside_setup.roster"), [none, ...roster], "", (next, name) => Lineup.add(next, side, name)),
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
   * @returns {Child}
   */
  heading(bout, withStory) {
    const own = bout.booking ? [withStory && !bout.booking.story && Setup.story()] : Setup.terms(bout, withStory);
    const fields = [...own, Setup.veil(bout)].filter(Boolean);
    return fields.length > 0 && UI.make("fieldset", { className: "pairs" }, UI.make("legend", {}, say("ringside_setup.card")), ...fields);
  },

  /**
   * The fields of a bout that has no booking to take them from.
   * @param {Bout} bout
   * @param {boolean} withStory
   * @returns {Child[]}
   */
  terms(bout, withStory) {
    /** @param {Bout} of */
    const heading = (of) => of.heading;
    const [division] = bout.guests && Lineup.homes(bout).length > 1 ? [] : Lineup.homes(bout);
    const usual = division ? say("ringside_setup.home_division", { division }) : say("ringside_setup.usual_division");
    const divisions = [["", usual], ...sheet.divisions.map((name) => [name, name])];
    const several = sheet.divisions.length > 1;
    return [
      UI.field(say("ringside_setup.date"), heading, "date", "date"),
      withStory && Setup.story(),
      UI.field(say("ringside_setup.event"), heading, "event"),
      UI.field(say("ringside_setup.venue"), heading, "venue"),
      several &&
        UI.choice(say("ringside_setup.division"), divisions, bout.heading.division, (next, name) => void (next.heading.division = name)),
      UI.box("chips whole",
        UI.toggle(say("ringside_setup.exhibition"), "exhibition"), several && UI.toggle(say("ringside_setup.guests"), "guests")),
    ];
  },

  /**
   * The choice of who knows of the bout, where there is one.
   * @param {Bout} bout
   * @returns {Child}
   */
  veil({ booking, ending }) {
    if (!sheet.veils || booking?.announced || booking?.veil) {
      return false;
    }
    const veils = [["", say("ringside_finish.everyone")], ...sheet.veils.map(({ key, label }) => [key, label])];
    const choice = UI.choice(say("ringside_finish.who_knows"), veils, ending.veil, (next, key) => void (next.ending.veil = key));
    return Object.assign(choice, { className: "whole" });
  },
};
