// Sets two sides out against each other.
/* global Dossiers, Finder, Reckon */
/* exported Tale */
"use strict";

const Tale = {
  labels: ["Rating", "Points", "Win rate", "Weighted"],

  /**
   * @param {Piece[]} pieces
   * @returns {Piece[]}
   */
  and: (pieces) => pieces.flatMap((piece, i) => (i === 0 ? [piece] : [i === pieces.length - 1 ? " and " : ", ", piece])),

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
  names: (side) => Tale.and(side.map(({ listing }) => Tale.name(listing.slug))),

  /**
   * @param {string} result
   * @returns {string}
   */
  markClass: (result) => `mark ${result[0].toLowerCase()}`,

  /**
   * @param {PastBout} bout
   * @returns {Piece}
   */
  mark: (bout) => Finder.make("a", { class: Tale.markClass(bout.was), href: Finder.root + bout.at, title: bout.on }, bout.was),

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
    return make("table", { class: className }, make("thead", {}, make("tr", {}, ...heads.map((head) => make("th", { scope: "col" }, ...head)))), make("tbody", {}, ...rows.map((cells) => make("tr", {}, ...cells))));
  },

  /**
   * @param {Dossier[][]} sides
   * @param {TapeDivision} division
   * @returns {HTMLElement}
   */
  odds(sides, division) {
    const { make } = Finder, [own, others] = sides.map((side) => side.map((d) => Dossiers.figures(d, division)));
    const share = Reckon.share(Reckon.chance(division.rules, own, others));
    return make("p", { class: "odds", style: `--share:${share}%` }, make("b", {}, `${share}%`), " ", make("span", {}, "The odds"), " ", make("b", {}, `${100 - share}%`));
  },

  /**
   * @param {Dossier} dossier
   * @param {TapeDivision} division
   * @returns {[string, Piece][]}
   */
  facts(dossier, division) {
    const { make } = Finder, ledger = Dossiers.ledger(dossier, division), figures = Dossiers.figures(dossier, division);
    const now = Reckon.publish(division.rules, figures), [wins, draws, losses] = figures.record;
    return [
      ["Rank", make("b", { class: "badge" }, String(now.rank))],
      ["Place", ledger ? String(ledger.place || "Inactive") : "Newcomer"],
      ["Record", `${wins}-${losses}-${draws}`],
      ["Knockouts", String(ledger?.kos ?? 0)],
      ...Tale.labels.map((label, system) => /** @type {[string, Piece]} */ ([label, make("span", {}, Reckon.print(system, now.figures[system]), " ", make("small", {}, `rank ${now.own[system]}`))])),
      ["Form", ledger?.form ? make("span", { class: "form" }, ...[...ledger.form].map((result) => make("span", { class: Tale.markClass(result) }, result))) : ""],
      ["Last seen", dossier.seen ?? ""],
      ["Belts", dossier.belts?.join(", ") ?? ""], ["Style", dossier.style ?? ""], ["From", dossier.from ?? ""], ["Team", dossier.team ?? ""],
    ];
  },

  /**
   * @param {Dossier[][]} sides
   * @param {TapeDivision} division
   * @returns {HTMLElement}
   */
  figures(sides, division) {
    const { make } = Finder, facts = sides.map((side) => side.map((dossier) => Tale.facts(dossier, division)));
    const rows = facts[0][0].flatMap(([label], row) => {
      const [left, right] = facts.map((side) => make("td", {}, ...side.map((own) => make("div", {}, own[row][1] || "–"))));
      return facts.flat().some((own) => own[row][1]) ? [[left, make("th", { scope: "row" }, label), right]] : [];
    });
    const [left, right] = sides.map((side) => side.map(({ listing, belts }) => make("div", {}, Tale.name(listing.slug), belts ? make("abbr", { class: "champ", title: "Champion" }, "\u00a0(c)") : "")));
    return Tale.table("versus", [left, ["vs"], right], rows);
  },

  /**
   * @param {Dossier[][]} sides
   * @param {TapeDivision} division
   * @returns {HTMLElement}
   */
  stakes(sides, division) {
    const { make } = Finder, { rules } = division, figures = sides.map((side) => side.map((d) => Dossiers.figures(d, division)));
    const rows = sides.flatMap((side, s) => side.map(({ listing }, i) => {
      const now = Reckon.publish(rules, figures[s][i]), before = now.figures[rules.System];
      return [make("th", { scope: "row" }, Tale.name(listing.slug), " ", make("small", {}, `rank ${now.rank} · ${Reckon.print(rules.System, before)}`)), ...[0, 1, 2].map((result) => {
        const after = Reckon.fight(rules, figures[s][i], figures[s], figures[1 - s], result), change = Reckon.change(rules.System, before, after.reached);
        return make("td", {}, make("b", { class: change[0] === "−" ? "down" : "" }, change), " ", make("small", {}, Reckon.print(rules.System, after.reached)),
          " ", after.rank === now.rank ? "" : make("small", { class: "shift" }, `rank ${after.rank}`));
      })];
    }));
    return Tale.section("What each result would do", Tale.table("stakes", [[Tale.labels[rules.System]], ["Win"], ["Draw"], ["Loss"]], rows));
  },

  /**
   * @param {Dossier[][]} sides
   * @returns {HTMLElement}
   */
  meetings(sides) {
    const [own, others] = sides;
    const { make } = Finder, meetings = Dossiers.meetings(own, others.map(({ listing }) => listing.slug));
    const [wins, losses, draws] = ["W", "L", "D"].map((result) => meetings.filter(({ bout }) => bout.was === result && !bout.aside).length);
    /** @type {Record<string, string>} */
    const verbs = { W: " beat ", L: " lost to ", D: " drew with ", NC: " fought " };
    const items = meetings.map(({ bout, who }) => {
      const partners = (bout.with ?? 0) + 1 - who.length;
      return make("li", {}, Tale.mark(bout), " ", make("span", {}, ...Tale.names(who), partners > 0 ? `, with ${partners === 1 ? "a partner" : `${partners} partners`},` : "", verbs[bout.was], ...Tale.and(bout.vs.map(Tale.name)),
        " ", make("small", {}, make("a", { href: Finder.root + bout.at }, bout.on), bout.how ? ` · ${bout.how}` : "")));
    });
    const record = `${Math.max(wins, losses)}-${Math.min(wins, losses)}-${draws}`;
    const lead = wins === losses ? [`Level at ${record}.`] : [`${record} to `, ...Tale.names(wins > losses ? own : others), "."];
    const tally = items.length === 0 ? ["They have never met."] : wins + losses + draws === 0 ? ["No meeting of theirs has counted."] : lead;
    return Tale.section("Past meetings", make("p", { class: "finding" }, ...tally), make("ul", { class: "proof" }, ...items));
  },

  /**
   * @param {Dossier[][]} sides
   * @returns {HTMLElement}
   */
  commonOpponents(sides) {
    const { make } = Finder, most = 100, common = Dossiers.commonOpponents(sides);
    const rows = common.slice(0, most).map((slug) => {
      const [left, right] = sides.map((side) => make("td", {}, ...Dossiers.meetings(side, [slug]).filter(({ bout }) => !bout.aside).reverse().flatMap(({ bout }) => [Tale.mark(bout), " "])));
      return [left, make("th", { scope: "row" }, Tale.name(slug)), right];
    });
    const table = rows.length === 0 ? make("p", { class: "finding" }, "They have none.") : Tale.table("versus common", [Tale.names(sides[0]), ["Against"], Tale.names(sides[1])], rows);
    return Tale.section("Common opponents", table, common.length > most ? make("p", { class: "more" }, `These are ${most} of ${common.length}.`) : "");
  },

  /**
   * @param {Dossier[][]} sides
   * @param {TapeDivision} division
   * @returns {HTMLElement[]}
   */
  tell: (sides, division) => [Tale.odds(sides, division), Tale.figures(sides, division), Tale.stakes(sides, division), Tale.meetings(sides), Tale.commonOpponents(sides)],
};
