// Draws the comparison of two sides: the odds, the figures, the stakes and the history.
/* global Dossiers, Finder, Reckon, say, sayList, sayPercent, sayPieces, saySeries */
/* exported Tale */
"use strict";

const Tale = {
  /** What each system calls its figure. */
  labels: [say("tape_row.rating"), say("tape_row.points"), say("tape_row.win_rate"), say("tape_row.weighted")],

  /**
   * For each result's code: its letter, and the key of the sentence that tells it.
   * @type {Record<string, {letter: string, sentence: string}>}
   */
  results: {
    W: { letter: say("tape_past.win_letter"), sentence: "tape_past.beat" },
    D: { letter: say("tape_past.draw_letter"), sentence: "tape_past.drew" },
    L: { letter: say("tape_past.loss_letter"), sentence: "tape_past.lost" },
    NC: { letter: say("tape_past.no_contest_letter"), sentence: "tape_past.fought" },
  },

  /**
   * @param {string} slug
   * @returns {Piece}
   */
  name(slug) {
    const listing = Dossiers.fighters.get(slug);
    return listing ? Finder.make("a", { href: Finder.address(listing), class: listing.ours ? "pc" : "" }, listing.names[0]) : slug;
  },

  /**
   * @param {Dossier[]} side
   * @returns {Piece[]}
   */
  names: (side) => sayList(side.map(({ listing }) => Tale.name(listing.slug))),

  /**
   * @param {string} result
   * @returns {string}
   */
  markClass: (result) => `mark ${result[0].toLowerCase()}`,

  /**
   * @param {PastBout} bout
   * @returns {Piece}
   */
  mark: ({ was, at, on }) => Finder.make("a", { class: Tale.markClass(was), href: Finder.root + at, title: on }, Tale.results[was].letter),

  /**
   * @param {string} title
   * @param {...Piece} pieces
   * @returns {HTMLElement}
   */
  section: (title, ...pieces) => Finder.make("section", {}, Finder.make("h2", {}, title), ...pieces),

  /**
   * @param {string} className
   * @param {Piece[][]} heads
   * @param {HTMLElement[][]} rows
   * @returns {HTMLElement}
   */
  table(className, heads, rows) {
    const { make } = Finder;
    return make("table", { class: className },
      make("thead", {}, make("tr", {}, ...heads.map((head) => make("th", { scope: "col" }, ...head)))),
      make("tbody", {}, ...rows.map((cells) => make("tr", {}, ...cells))));
  },

  /**
   * Returns the first side's chance, in percent.
   * @param {Dossier[][]} sides
   * @param {TapeDivision} division
   * @returns {number}
   */
  share(sides, division) {
    const [own, others] = sides.map((side) => side.map((dossier) => Dossiers.figures(dossier, division)));
    return Reckon.share(Reckon.chance(division.rules, own, others));
  },

  /**
   * @param {Dossier[][]} sides
   * @param {TapeDivision} division
   * @returns {HTMLElement}
   */
  odds(sides, division) {
    const { make } = Finder, share = Tale.share(sides, division);
    return make("p", { class: "odds", style: `--share:${share}%` },
      make("b", {}, sayPercent(share)), " ", make("span", {}, say("tape.odds")), " ", make("b", {}, sayPercent(100 - share)));
  },

  /**
   * Lists a fighter's rows of the table, each as a label and a value.
   * @param {Dossier} dossier
   * @param {TapeDivision} boutsDivision
   * @returns {[string, Piece][]}
   */
  facts(dossier, boutsDivision) {
    const division = Dossiers.from(dossier, boutsDivision);
    const { make } = Finder, ledger = Dossiers.ledger(dossier, division), figures = Dossiers.figures(dossier, division);
    const now = Reckon.publish(division.rules, figures), [wins, draws, losses] = figures.record;
    /** @type {(label: string, system: number) => [string, Piece]} */
    const bySystem = (label, system) => [label, make("span", {},
      Reckon.print(system, now.figures[system]), " ", make("small", {}, say("tape.rank", { n: now.own[system] })))];
    const form = [...(ledger?.form ?? "")].map((result) => make("span", { class: Tale.markClass(result) }, Tale.results[result].letter));
    const elsewhere = dossier.ledgers.filter((other) => other !== ledger).map(({ record: [won, drawn, lost], division: slug }) =>
      say("tape.record_in", {
        record: say("tape.record", { wins: won, losses: lost, draws: drawn }),
        division: Dossiers.sheet.divisions.find((other) => other.slug === slug)?.name,
      }));
    const unplaced = elsewhere.length > 0 ? say("tape.new_here") : say("tape.newcomer");
    return [
      [say("tape_row.figures_from"), Dossiers.guests ? division.name : ""],
      [say("tape_row.rank"), make("b", { class: "badge" }, String(now.rank))],
      [say("tape_row.place"), ledger ? String(ledger.place || say("tape.inactive")) : unplaced],
      [say("tape_row.record"), say("tape.record", { wins, losses, draws })],
      [say("tape_row.elsewhere"), saySeries(elsewhere).join("")],
      [say("tape_row.knockouts"), String(ledger?.kos ?? 0)],
      ...Tale.labels.map(bySystem),
      [say("tape_row.form"), form.length > 0 ? make("span", { class: "form" }, ...form) : ""],
      [say("tape_row.last_seen"), dossier.seen ?? ""],
      [say("tape_row.belts"), saySeries(dossier.belts ?? []).join("")],
      [say("tape_row.glory"), dossier.glory ?? ""],
      [say("tape_row.honor"), dossier.honor ?? ""],
      [say("tape_row.style"), dossier.style ?? ""],
      [say("tape_row.from"), dossier.from ?? ""],
      [say("tape_row.team"), dossier.team ?? ""],
    ];
  },

  /**
   * Lists a fighter's rows for the campaign's own facts: one for each label that anyone has, in the order typed.
   * @param {Dossier} dossier
   * @param {Dossier[]} everyone
   * @returns {[string, Piece][]}
   */
  ownFacts(dossier, everyone) {
    const labels = everyone.flatMap(({ facts }) => facts ?? []).map(([label]) => label);
    /** @type {(one: string, other: string) => boolean} */
    const same = (one, other) => one.toLowerCase() === other.toLowerCase();
    return labels.filter((label, i) => labels.findIndex((other) => same(label, other)) === i)
      .map((label) => [label, dossier.facts?.find(([own]) => same(own, label))?.[1] ?? ""]);
  },

  /**
   * @param {Dossier[][]} sides
   * @param {TapeDivision} division
   * @returns {HTMLElement}
   */
  figures(sides, division) {
    const { make } = Finder;
    const facts = sides.map((side) => side.map((dossier) => [...Tale.facts(dossier, division), ...Tale.ownFacts(dossier, sides.flat())]));
    const rows = facts[0][0].flatMap(([label], row) => {
      const [left, right] = facts.map((side) => make("td", {}, ...side.map((own) => make("div", {}, own[row][1] || "–"))));
      return facts.flat().some((own) => own[row][1]) ? [[left, make("th", { scope: "row" }, label), right]] : [];
    });
    const champion = () => make("abbr", { class: "champ", title: say("tape.champion") }, "\u00a0", say("tape.champion_mark"));
    const [left, right] = sides.map((side) =>
      side.map(({ listing, belts }) => make("div", {}, Tale.name(listing.slug), belts ? champion() : "")));
    return Tale.table("versus", [left, [say("tape.versus")], right], rows);
  },

  /**
   * @param {Dossier[][]} sides
   * @param {TapeDivision} division
   * @returns {HTMLElement}
   */
  stakes(sides, division) {
    const { make } = Finder, figures = sides.map((side) => side.map((d) => Dossiers.figures(d, division)));
    const rows = sides.flatMap((side, s) => side.map((dossier, i) => {
      const { listing } = dossier, { rules } = Dossiers.from(dossier, division);
      const now = Reckon.publish(rules, figures[s][i]), before = now.figures[rules.System];
      const cells = [0, 1, 2].map((result) => {
        const after = Reckon.fight(rules, figures[s][i], figures[s], figures[1 - s], result);
        const change = Reckon.change(rules.System, before, after.reached);
        return make("td", {},
          make("b", { class: change < 0 ? "down" : "" }, Reckon.signed(change)), " ",
          make("small", {}, Reckon.print(rules.System, after.figures[rules.System])), " ",
          after.rank === now.rank ? "" : make("small", { class: "shift" }, say("tape.rank", { n: after.rank })));
      });
      const standing = say("tape_stakes.standing", { n: now.rank, figure: Reckon.print(rules.System, before) });
      return [make("th", { scope: "row" }, Tale.name(listing.slug), " ", make("small", {}, standing)), ...cells];
    }));
    const systems = new Set(sides.flat().map((dossier) => Dossiers.from(dossier, division).rules.System));
    const label = systems.size === 1 ? Tale.labels[[...systems][0]] : say("tape_stakes.own_figure");
    const heads = [label, say("tape_stakes.win"), say("tape_stakes.draw"), say("tape_stakes.loss")];
    return Tale.section(say("tape_stakes.title"), Tale.table("stakes", heads.map((head) => [head]), rows));
  },

  /**
   * @param {{bout: PastBout, who: Dossier[]}} meeting
   * @returns {HTMLElement}
   */
  meeting({ bout, who }) {
    const { make } = Finder, partners = Math.max((bout.with ?? 0) + 1 - who.length, 0);
    const blanks = { side: Tale.names(who), n: partners, opponents: sayList(bout.vs.map(Tale.name)) };
    const details = sayPieces("tape_past.details", { date: make("a", { href: Finder.root + bout.at }, bout.on), how: bout.how });
    return make("li", {},
      Tale.mark(bout), " ", make("span", {}, ...sayPieces(Tale.results[bout.was].sentence, blanks), " ", make("small", {}, ...details)));
  },

  /**
   * @param {Dossier[][]} sides
   * @returns {HTMLElement}
   */
  meetings(sides) {
    const [own, others] = sides;
    const { make } = Finder, meetings = Dossiers.meetings(own, others.map(({ listing }) => listing.slug));
    const counted = meetings.filter(({ bout }) => !bout.aside);
    const [wins, losses, draws] = ["W", "L", "D"].map((result) => counted.filter(({ bout }) => bout.was === result).length);
    const record = say("tape.record", { wins: Math.max(wins, losses), losses: Math.min(wins, losses), draws });
    const side = Tale.names(wins > losses ? own : others);
    const lead = wins === losses ? [say("tape_past.level", { record })] : sayPieces("tape_past.lead", { record, side });
    const tally = meetings.length === 0 ? [say("tape_past.none")] : wins + losses + draws === 0 ? [say("tape_past.none_counted")] : lead;
    return Tale.section(say("tape_past.title"),
      make("p", { class: "finding" }, ...tally), make("ul", { class: "proof" }, ...meetings.map(Tale.meeting)));
  },

  /**
   * @param {Dossier[][]} sides
   * @returns {HTMLElement}
   */
  commonOpponents(sides) {
    const { make } = Finder, most = 100, common = Dossiers.commonOpponents(sides);
    const rows = common.slice(0, most).map((slug) => {
      const [left, right] = sides.map((side) => {
        const counted = Dossiers.meetings(side, [slug]).filter(({ bout }) => !bout.aside).reverse();
        return make("td", {}, ...counted.flatMap(({ bout }) => [Tale.mark(bout), " "]));
      });
      return [left, make("th", { scope: "row" }, Tale.name(slug)), right];
    });
    const heads = [Tale.names(sides[0]), [say("tape_common.against")], Tale.names(sides[1])];
    return Tale.section(say("tape_common.title"),
      rows.length === 0 ? make("p", { class: "finding" }, say("tape_common.none")) : Tale.table("versus common", heads, rows),
      common.length > most ? make("p", { class: "more" }, say("tape_common.more", { most, n: common.length })) : "");
  },

  /**
   * @param {Dossier[][]} sides
   * @param {TapeDivision} division
   * @returns {HTMLElement[]}
   */
  tell: (sides, division) => [
    Tale.odds(sides, division), Tale.figures(sides, division), Tale.stakes(sides, division),
    Tale.meetings(sides), Tale.commonOpponents(sides),
  ],
};
