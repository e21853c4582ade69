// The campaign as it was when the site was built, and the rules by which a log reads names.
/* global say */
/* exported sheet, Names */
"use strict";

/**
 * @typedef {object} Listed
 * @property {string} name
 * @property {string[]} [aka]
 * @property {string} [home] The home division.
 * @property {boolean} [hero] True of one who has Heroic Resolve.
 * @property {string} [team] The team whose uses of Heroic Resolve this fighter spends.
 * @property {string} [wearer] Who is known to be under a mask.
 * @property {string[]} [maneuvers]
 */

/**
 * The uses of Heroic Resolve that a team has spent in one story.
 * @typedef {object} Spent
 * @property {string} team
 * @property {string} story
 * @property {({date: string, fighter: string, dice: number[] | null} | null)[]} uses Oldest first. One that the site does not show is null.
 */

/**
 * @typedef {object} Booking
 * @property {string} date
 * @property {string} event
 * @property {string} story
 * @property {string} division
 * @property {string} tournament
 * @property {string} stage
 * @property {{name: string, open?: boolean}[][]} sides Anyone may take an open place, which may have no name yet.
 * @property {string} terms What it is for, in words.
 * @property {number} place Tells it from bookings that are like it, or is 0.
 * @property {boolean} [forBelt]
 * @property {boolean} [exhibition]
 * @property {boolean} [guests]
 * @property {string} [veil]
 * @property {boolean} [announced]
 */

/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {string} edition
 * @property {string} today
 * @property {House} house
 * @property {string} story The current story.
 * @property {string[]} stories
 * @property {string[]} divisions
 * @property {string} [open] The default division, if the site has its own word for it.
 * @property {Listed[]} roster
 * @property {Listed[]} extras
 * @property {Spent[]} spent
 * @property {Booking[]} bookings Soonest first.
 * @property {Record<string, number>} taken The highest number that a bout from this page has, on each day that has one.
 * @property {{name: string, until: string, fault: string}[]} [unseen] Those whom a bout may not show before some day.
 * @property {{label: string, mark: string, key: string, needsWinner: boolean}[]} [veils] Ways to withhold a bout.
 */

/** @type {Sheet} */
const sheet = JSON.parse(document.getElementById("sheet")?.textContent ?? "");

const Names = {
  longest: 200,

  /** @type {Map<string, Listed> | undefined} */
  index: undefined,

  /**
   * Makes one line of text, as the log would read it.
   * @param {string} typed
   */
  tidy: (typed) =>
    typed.replace(/[\u200b\ufeff\u00ad\u2060\p{Bidi_Control}]/gu, "").replace(/[\p{Cc}\s]+/gu, " ").trim().normalize(),

  /**
   * Returns a key that all the spellings of one name share.
   * @param {string} typed
   */
  key(typed) {
    const plain = Names.tidy(typed).replace(/[‘’‛ʼʻʹ´`′]/g, "'").replace(/[“”]/g, '"').replace(/\p{Cf}/gu, "");
    return Names.tidy(plain.normalize("NFKC").toUpperCase().toLowerCase());
  },

  /**
   * @param {string} one
   * @param {string} other
   */
  same: (one, other) => Names.key(one) === Names.key(other),

  /**
   * Finds a fighter on the roster, by any of their names.
   * @param {string} name
   */
  find(name) {
    Names.index ??= new Map(sheet.roster.flatMap((listed) =>
      [listed.name, ...(listed.aka ?? [])].map((known) => [Names.key(known), listed])));
    return Names.index.get(Names.key(name));
  },

  /**
   * Returns the name that a fighter has out of any mask.
   * @param {string} name
   * @returns {string}
   */
  self: (name) => Names.find(name)?.wearer ?? Names.find(name)?.name ?? name,

  /**
   * Finds an extra, by any of its names.
   * @param {string} name
   * @returns {Listed | undefined}
   */
  extra: (name) => sheet.extras.find((extra) => [extra.name, ...(extra.aka ?? [])].some((known) => Names.same(known, name))),

  /**
   * Returns why a log would refuse one of these lines, or "" if it would take them all.
   * @param {...string} lines
   */
  fault(...lines) {
    for (const line of lines.map(Names.tidy)) {
      if ([...line].length > Names.longest) {
        return say("ringside_fault.too_long", { start: line.slice(0, 20), n: Names.longest });
      }
      if (/%%.*%%|<!--.*-->| (%%|<!--)|(%%|<!--) /.test(line)) {
        return say("ringside_fault.comment_in_line", { line });
      }
    }
    return "";
  },
};
