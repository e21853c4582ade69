// Loads each fighter's figures and bouts, and finds two sides' past meetings and common opponents.
/* global Finder, Reckon */
/* exported Dossiers */
"use strict";

/** @typedef {{slug: string, name: string, rules: RankingRules}} TapeDivision */

/**
 * @typedef {object} PastBout
 * @property {string} at Its address.
 * @property {string} on Its date.
 * @property {string} was The code for the result: W, D, L or NC.
 * @property {string} [how] How it ended.
 * @property {string[]} vs The slugs of the other side.
 * @property {number} [with] How many partners there were.
 * @property {boolean} [aside] True if it did not count, as with an exhibition.
 */

/**
 * A fighter's standing in one division. The place is 0 for one who is inactive, and the form is a code for each recent result.
 * @typedef {Figures & {division: string, kos: number, place: number, form: string, left?: boolean}} Ledger
 */

/**
 * @typedef {object} Dossier
 * @property {Listing} listing
 * @property {string} [wearer] The slug of who is known to be under this mask.
 * @property {string} [seen] The date of the last bout.
 * @property {string} [style]
 * @property {string} [from]
 * @property {string} [team]
 * @property {string} [home] The slug of the home division.
 * @property {string[]} [belts]
 * @property {string} [glory] In words, if the campaign uses it.
 * @property {string} [honor]
 * @property {[string, string][]} [facts] The campaign's own, each as a label and a text.
 * @property {Ledger[]} ledgers The fighter's main division comes first.
 * @property {PastBout[]} bouts Oldest first.
 */

const Dossiers = {
  /** @type {{perFile: number, divisions: TapeDivision[]}} */
  sheet: JSON.parse(document.getElementById("tape-sheet")?.textContent ?? ""),

  /** @type {Map<string, Listing>} */
  fighters: new Map(),

  /** True if whoever has a home division brings its figures. */
  guests: false,

  /** Lists the fighters by their slugs, past and present. */
  async open() {
    const listings = Dossiers.fighters.size > 0 ? [] : (await Finder.index()).filter(({ shelf }) => shelf.folder === "fighters");
    Object.entries(listings[0]?.shelf.former ?? {}).forEach(([slug, place]) => Dossiers.fighters.set(slug, listings[place]));
    listings.forEach((listing) => Dossiers.fighters.set(listing.slug, listing));
  },

  /**
   * Loads a fighter's dossier. For a mask whose wearer is known, it gives the wearer's.
   * @param {string} slug
   * @returns {Promise<Dossier | undefined>}
   */
  async find(slug) {
    await Dossiers.open();
    const listing = Dossiers.fighters.get(slug);
    const filed = listing && (await Finder.load(`data/tape/${Math.floor(listing.place / Dossiers.sheet.perFile)}.js`))[listing.slug];
    return filed?.wearer ? Dossiers.find(filed.wearer) : filed && { ...filed, listing };
  },

  /**
   * Returns the division whose figures a fighter brings to a bout in some division.
   * @param {Dossier} dossier
   * @param {TapeDivision} division
   * @returns {TapeDivision}
   */
  from: (dossier, division) => (Dossiers.guests && Dossiers.sheet.divisions.find(({ slug }) => slug === dossier.home)) || division,

  /**
   * @param {Dossier} dossier
   * @param {TapeDivision} division
   * @returns {Ledger | undefined}
   */
  ledger: (dossier, division) => dossier.ledgers.find((ledger) => ledger.division === division.slug),

  /**
   * @param {Dossier} dossier
   * @param {TapeDivision} division
   * @returns {Figures}
   */
  figures(dossier, division) {
    const own = Dossiers.from(dossier, division);
    return Dossiers.ledger(dossier, own) ?? Reckon.newcomer(own.rules);
  },

  /**
   * Picks the division that best suits them, as the odds command does. For each of them, being active there
   * counts most, then having it as home, and then having been ranked there. Having left it counts
   * against it. Their main one settles a tie.
   * @param {Dossier[]} everyone
   */
  commonGround(everyone) {
    /** @param {TapeDivision} division */
    const weight = (division) => Reckon.sum(everyone.map((dossier) => {
      const ledger = Dossiers.ledger(dossier, division), main = ledger && ledger === dossier.ledgers[0];
      const ranked = !ledger ? 0 : ledger.place ? 4 : ledger.left ? -3 : 1;
      return ranked + (dossier.home === division.slug ? 2 : 0) + (main ? 0.01 : 0);
    }));
    return Dossiers.sheet.divisions.reduce((best, division) => (weight(division) > weight(best) ? division : best));
  },

  /**
   * Lists a side's bouts against any of some fighters, latest first, each with who fought it.
   * @param {Dossier[]} side
   * @param {string[]} against
   * @returns {{bout: PastBout, who: Dossier[]}[]}
   */
  meetings(side, against) {
    /** @type {Map<string, {bout: PastBout, who: Dossier[]}>} */
    const found = new Map();
    for (const dossier of side) {
      for (const bout of dossier.bouts.filter(({ vs }) => vs.some((slug) => against.includes(slug)))) {
        const known = found.get(bout.at) ?? { bout, who: [] };
        // Two partners today may have been opponents in this bout. Only those in one corner are listed.
        if (known.bout.vs.join() === bout.vs.join()) {
          found.set(bout.at, { bout, who: [...known.who, dossier] });
        }
      }
    }
    /** @param {{bout: PastBout}} meeting */
    const day = ({ bout }) => bout.at.slice(0, "cards/1994-03-12".length);
    return [...found.values()].reverse().sort((a, b) => day(b).localeCompare(day(a)));
  },

  /**
   * Returns the slugs of those whom both sides have met in a bout that counted. The first side's latest opponents come first.
   * @param {Dossier[][]} sides
   */
  commonOpponents(sides) {
    const chosen = sides.flat().map(({ listing }) => listing.slug);
    /** @param {Dossier} dossier */
    const opponents = ({ bouts }) => bouts.filter(({ aside }) => !aside).flatMap(({ vs }) => vs);
    const [one, other] = sides.map((side) => new Set(side.flatMap(opponents).reverse()));
    return [...one].filter((slug) => other.has(slug) && !chosen.includes(slug));
  },
};
