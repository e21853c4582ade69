// What the site has on each fighter, and what two sides have to do with each other.
/* global Finder, Reckon */
/* exported Dossiers */
"use strict";

/** @typedef {{slug: string, name: string, rules: RankingRules}} TapeDivision */

/**
 * @typedef {object} PastBout
 * @property {string} at Its address.
 * @property {string} on Its date.
 * @property {string} was W, D, L or NC.
 * @property {string} [how]
 * @property {string[]} vs The slugs of the other side.
 * @property {number} [with] How many partners there were.
 * @property {boolean} [aside] True if it went on no record.
 */

/**
 * @typedef {object} Dossier
 * @property {Listing} listing
 * @property {string} [wearer] The slug of who is known to be under this mask.
 * @property {string} [seen] The date of the last bout.
 * @property {string} [style]
 * @property {string} [from]
 * @property {string} [team]
 * @property {string[]} [belts]
 * @property {(Figures & {division: string, kos: number, place: number, form: string})[]} ledgers The main one is first. An inactive one has no place.
 * @property {PastBout[]} bouts Oldest first.
 */

const Dossiers = {
  /** @type {{perFile: number, divisions: TapeDivision[]}} */
  sheet: JSON.parse(document.getElementById("tape-sheet")?.textContent ?? ""),

  /** @type {Map<string, Listing>} */
  fighters: new Map(),

  /** Lists the fighters by their slugs, past and present. */
  async open() {
    const listings = Dossiers.fighters.size > 0 ? [] : (await Finder.index()).filter(({ shelf }) => shelf.kind === "Fighter");
    Object.entries(listings[0]?.shelf.former ?? {}).forEach(([slug, place]) => Dossiers.fighters.set(slug, listings[place]));
    listings.forEach((listing) => Dossiers.fighters.set(listing.slug, listing));
  },

  /**
   * Takes a mask to mean its wearer, where that is known.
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
   * @param {Dossier} dossier
   * @param {TapeDivision} division
   * @returns {Dossier["ledgers"][number] | undefined}
   */
  ledger: (dossier, division) => dossier.ledgers.find((ledger) => ledger.division === division.slug),

  /**
   * @param {Dossier} dossier
   * @param {TapeDivision} division
   * @returns {Figures}
   */
  figures: (dossier, division) => Dossiers.ledger(dossier, division) ?? Reckon.newcomer(division.rules),

  /**
   * Picks the division in which most of them are ranked, and then the one that is most often their main one.
   * @param {Dossier[]} everyone
   */
  commonGround(everyone) {
    /** @param {TapeDivision} division */
    const weight = (division) => Reckon.sum(everyone.map((d) => (Dossiers.ledger(d, division) ? everyone.length + 1 : 0) + Number(d.ledgers[0]?.division === division.slug)));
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
        // Those who are side by side today may have been in opposite corners.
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
   * Returns the slugs of those whom both sides have met in a bout that counted, those met last by the first side first.
   * @param {Dossier[][]} sides
   */
  commonOpponents(sides) {
    const chosen = sides.flat().map(({ listing }) => listing.slug);
    const [one, other] = sides.map((side) => new Set(side.flatMap(({ bouts }) => bouts.filter(({ aside }) => !aside).flatMap(({ vs }) => vs)).reverse()));
    return [...one].filter((slug) => other.has(slug) && !chosen.includes(slug));
  },
};
