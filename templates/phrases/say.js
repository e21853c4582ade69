// Fills in phrases in the browser, as generator/internal/locale does in Go. A test holds the two to the same answers.
//
// This file is never published. generator/internal/site/theme copies into each script the functions that it calls, so:
//   - a function comes before the other functions that it calls;
//   - a comment has its lines to itself, because comments are dropped and the other lines are joined;
//   - everything is a function or a var, which several scripts on one page may each declare.
// A script that is given any function is given siteLanguage too.
/* exported sayList, sayPercent */
/* eslint-disable no-var, no-unassigned-vars -- the builder declares these two again in each script, with their values. */
"use strict";

/** @typedef {Node | string} Piece */

/**
 * The values for a phrase's blanks, by name. The one named n chooses the plural form. A number
 * must be whole, and a boolean only turns an optional part on or off.
 * @typedef {Record<string, number | boolean | Piece | Piece[] | undefined>} Blanks
 */

/** @typedef {{blank: string, style?: string, capital?: boolean}} Blank */

/**
 * Fixed words, blanks, and parts that are left out if a blank that they need is empty.
 * @typedef {(string | Blank | {needs?: string[], inner: Wording})[]} Wording
 */

/** @type {{tag: string, thousands: string, decimal: string, minus: string}} */
var siteLanguage;

/**
 * Each phrase's wordings, by plural form. Styles such as "words" and "ordinal" are phrases too, under those names.
 * @type {Record<string, Record<string, Wording>>}
 */
var sitePhrases;

/**
 * Joins items as in "a, b and c".
 * @param {Piece[]} items
 * @returns {Piece[]}
 */
function sayList(items) {
  return items.length < 2 ? items : sayPieces("list.and", { others: saySeries(items.slice(0, -1)), last: items.at(-1) });
}

/**
 * Joins the items that are not empty, as in "a, b, c".
 * @param {Piece[]} items
 * @returns {Piece[]}
 */
function saySeries(items) {
  return items.filter(Boolean).flatMap((item, i) => (i === 0 ? [item] : [say("list.comma"), item]));
}

/**
 * Prints 12.5 as "12.5%".
 * @param {number} percent
 * @returns {string}
 */
function sayPercent(percent) {
  return say("number.percent", { n: sayDecimal(percent) });
}

/**
 * Prints a number that is already rounded. It marks no thousands, as suits a rating.
 * @param {number} x
 * @returns {string}
 */
function sayDecimal(x) {
  return String(x).replace(".", siteLanguage.decimal).replace("-", siteLanguage.minus);
}

/**
 * Fills in a phrase, as plain text.
 * @param {string} key
 * @param {Blanks} [blanks]
 * @returns {string}
 */
function say(key, blanks) {
  return sayPieces(key, blanks).join("");
}

/**
 * Fills in a phrase whose blanks may be elements, such as links. The result is for an element's append.
 * @param {string} key
 * @param {Blanks} [blanks]
 * @returns {Piece[]}
 */
function sayPieces(key, blanks = {}) {
  const { tag, decimal, minus } = siteLanguage, forms = sitePhrases[key] ?? { other: [`{${key}}`] };
  // The form goes by the number as it is printed, since "1" and "1.0" can differ.
  const n = String(blanks.n), [whole, fraction = ""] = n.replace(minus, "").split(decimal);
  const rules = new Intl.PluralRules(tag, { type: key.startsWith("ordinal") ? "ordinal" : "cardinal", minimumFractionDigits: fraction.length });
  /** @type {(wording: Wording) => Piece[]} */
  const fill = (wording) => wording.flatMap((part) => {
    if (typeof part === "string") {
      return part;
    }
    if ("blank" in part) {
      return sayBlank(part, blanks[part.blank]);
    }
    return part.needs?.some((name) => !blanks[name]) ? [] : fill(part.inner);
  });
  return fill(forms[n] ?? forms[rules.select(Number(`${whole}.${fraction}`))] ?? forms.other);
}

/**
 * Prints the value of one blank. A missing one gives its name in braces.
 * @param {Blank} blank
 * @param {Blanks[string]} value
 * @returns {Piece | Piece[]}
 */
function sayBlank({ blank, style, capital }, value = `{${blank}}`) {
  if (typeof value === "number") {
    value = style && sitePhrases[style] ? say(style, { n: value }) : sayNumber(value, style);
  }
  if (typeof value === "string" && capital) {
    return value.replace(/^./u, (first) => first.toUpperCase());
  }
  return typeof value === "boolean" ? "" : value;
}

/**
 * Prints a whole number, with its thousands marked unless the style is "digits".
 * @param {number} n
 * @param {string} [style]
 * @returns {string}
 */
function sayNumber(n, style) {
  return String(n).replace(/\B(?=(\d{3})+$)/g, style === "digits" ? "" : siteLanguage.thousands).replace("-", siteLanguage.minus);
}
