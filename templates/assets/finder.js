// Finds pages by name, for the search on every page and for the tale of the tape.
/* global say */
/* exported Finder */
"use strict";

/**
 * One kind of page, as data/search.js lists it.
 * @typedef {object} Shelf
 * @property {string} kind What the reader calls such a page.
 * @property {string} folder Where the pages are. Scripts tell shelves apart by this.
 * @property {string[][]} items Each is a slug, a name, a few words about it, and then its other names.
 * @property {number[]} [ours] The places in items of the player characters.
 * @property {number[][]} [members] For each team, the places of its fighters on their shelf.
 * @property {Record<string, number>} [former] Places in items, by the slugs of former names.
 */

/**
 * One page that can be found.
 * @typedef {object} Listing
 * @property {Shelf} shelf
 * @property {number} place Its index in the shelf's items.
 * @property {string} slug
 * @property {string} detail
 * @property {boolean} ours True of a player character.
 * @property {string[]} names The main name comes first.
 * @property {string[]} folded The names as they are matched.
 * @property {string[]} joined The same, with no spaces.
 * @property {string} words All the text that a search looks in.
 */

/**
 * What was typed, in the forms that are matched.
 * @typedef {object} Query
 * @property {string} folded
 * @property {string} joined
 * @property {string[]} parts Its words.
 * @property {string[]} starts Each of them after a space, so that it is found only at the start of a word.
 */

/**
 * @typedef {object} Match
 * @property {Listing} listing
 * @property {number} by The index of the name that matched.
 * @property {number} grade Lower is better.
 */

const Finder = {
  /** The address of the site's top folder. */
  root: new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src).href,

  /** @type {Map<string, Promise<any>>} */
  files: new Map(),

  /** @type {Listing[] | undefined} */
  listings: undefined,

  /**
   * Letters that do not come apart into a plain one and an accent.
   * @type {Record<string, string>}
   */
  plainLetters: { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", ς: "σ" },

  /**
   * Makes an element. Strings go in as text, never as HTML.
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Record<string, string>} attributes
   * @param {...(Node | string)} children
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  make(tag, attributes, ...children) {
    const element = document.createElement(tag);
    Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
    element.append(...children);
    return element;
  },

  /** When the page was opened. No cache has an address with this in it. */
  opened: Date.now(),

  /**
   * Loads one of the site's data files, under the version of this edition, so that a browser never uses an older one's.
   * @param {string} address
   * @returns {Promise<any>}
   */
  load: async (address) => Finder.run(`${address}?v=${await Finder.run(`data/version.js?at=${Finder.opened}`)}`),

  /**
   * Runs a data file, once. They are scripts, because a page opened from a disk may not use fetch.
   * @param {string} address
   * @returns {Promise<any>}
   */
  run(address) {
    const loading = Finder.files.get(address) ?? new Promise((resolve, reject) => {
      const script = Finder.make("script", { src: Finder.root + address });
      script.addEventListener("data", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
      script.onload = script.onerror = reject;
      document.head.append(script);
    }).catch(() => {
      Finder.files.delete(address);
      throw new Error(say("search.not_loaded"));
    });
    Finder.files.set(address, loading);
    return loading;
  },

  /**
   * Drops case, accents and punctuation, and puts a space before each word.
   * @param {string} text
   */
  fold(text) {
    const plain = text.normalize("NFKD").toLowerCase()
      .replace(/[\u0300-\u036f]|['‘’ʼʻ`\p{Cf}]/gu, "")
      .replace(/[łøđðħıßæœþς]/g, (letter) => Finder.plainLetters[letter]);
    return " " + (plain.replace(/[\s\p{P}]+/gu, " ").trim() || plain.trim());
  },

  /** @returns {Promise<Listing[]>} */
  async index() {
    /** @type {Shelf[]} */
    const shelves = await Finder.load("data/search.js");
    return (Finder.listings ??= shelves.flatMap((shelf) => shelf.items.map(([slug, name, detail, ...others], place) => {
      const names = [name, ...others], folded = names.map(Finder.fold);
      // A card or an issue can also be found by its date and venue.
      const dated = ["cards", "issues"].includes(shelf.folder);
      const also = dated ? Finder.fold(`${shelf.kind} ${detail} ${slug.slice(0, "1994-03-12".length)}`) : "";
      const unpunctuated = names.filter((n) => /[-.]/.test(n)).map((n) => Finder.fold(n.replace(/[-.]/g, "")));
      const words = [...folded, also, ...unpunctuated].join(""), joined = folded.map((n) => n.replaceAll(" ", ""));
      return { shelf, place, slug, detail, names, folded, joined, words, ours: shelf.ours?.includes(place) ?? false };
    })));
  },

  /**
   * Reports whether a word is another, but for one letter that is wrong, missing, extra or swapped with the next.
   * A wrong figure makes another number, so figures must agree.
   * @param {string} typed
   * @param {string} word
   */
  nearly(typed, word) {
    if (Math.abs(typed.length - word.length) > 1) {
      return false;
    }
    // What the two share at either end is set aside, which leaves the slip.
    let start = 0, end = 0;
    const shorter = Math.min(typed.length, word.length);
    while (start < shorter && typed[start] === word[start]) {
      start++;
    }
    while (start + end < shorter && typed[typed.length - 1 - end] === word[word.length - 1 - end]) {
      end++;
    }
    const a = typed.slice(start, typed.length - end), b = word.slice(start, word.length - end);
    return (a.length <= 1 && b.length <= 1 || a.length === 2 && b === a[1] + a[0]) && !/\d/.test(b || a);
  },

  /** The ways to match, from the best down. */
  grades: { name: 0, respaced: 1, words: 2, start: 3, starts: 4, details: 5, inside: 6, nearName: 7, nearWords: 8, none: 9 },

  /**
   * Grades one name against a query, letter for letter.
   * @param {string} folded
   * @param {string} joined
   * @param {Query} query
   */
  gradeAsTyped(folded, joined, query) {
    const { grades } = Finder;
    if (joined === query.joined) {
      return folded === query.folded ? grades.name : grades.respaced;
    }
    if (query.starts.every((start) => folded.includes(start))) {
      const whole = query.starts.every((start) => `${folded} `.includes(`${start} `));
      return whole ? grades.words : folded.startsWith(query.folded) ? grades.start : grades.starts;
    }
    // Words that were typed as one count only from the start of a word.
    const runTogether = joined.includes(query.joined)
      && folded.split(" ").some((_, n, words) => words.slice(n).join("").startsWith(query.joined));
    return runTogether ? grades.starts : grades.none;
  },

  /**
   * Grades one name against a query, forgiving a slip in the whole name or in each word.
   * @param {string} folded
   * @param {string} joined
   * @param {Query} query
   * @param {number} shortest A slip is forgiven only in so many letters or more.
   */
  gradeWithSlips(folded, joined, query, shortest) {
    const { grades, nearly } = Finder;
    if (query.joined.length >= shortest && nearly(query.joined, joined)) {
      return grades.nearName;
    }
    /** @type {(part: string, word: string) => boolean} A long part may also be a word that is still being typed. */
    const slipped = (part, word) => nearly(part, word) || part.length > 5 && nearly(part, word.slice(0, part.length));
    const near = query.parts.every((part, n) => folded.includes(query.starts[n])
      || part.length >= shortest && folded.split(" ").some((word) => slipped(part, word)));
    return near ? grades.nearWords : grades.none;
  },

  /**
   * Finds a listing's best match.
   * @param {Listing} listing
   * @param {Query} query
   * @param {number} shortest As for gradeWithSlips.
   * @returns {Match | undefined}
   */
  best(listing, query, shortest) {
    const { grades } = Finder, { folded, joined, words } = listing;
    let each = folded.map((name, n) => Finder.gradeAsTyped(name, joined[n], query));
    if (Math.min(...each) === grades.none) {
      if (query.parts.every((part) => words.includes(part))) {
        const grade = query.starts.every((start) => words.includes(start)) ? grades.details : grades.inside;
        return { listing, grade, by: Math.max(folded.findIndex((name) => name.includes(query.parts[0])), 0) };
      }
      each = folded.map((name, n) => Finder.gradeWithSlips(name, joined[n], query, shortest));
    }
    const grade = Math.min(...each);
    return grade === grades.none ? undefined : { listing, grade, by: each.indexOf(grade) };
  },

  /**
   * Finds the listings that match what was typed, best first. Within a grade, a main name comes before
   * another name, and a player character before the rest.
   * @param {Listing[]} listings
   * @param {string} typed
   * @returns {Match[]}
   */
  match(listings, typed) {
    const folded = Finder.fold(typed), parts = folded.split(" ").filter(Boolean);
    if (parts.length === 0) {
      return [];
    }
    const query = { folded, joined: parts.join(""), parts, starts: parts.map((part) => " " + part) };
    /** @param {number} shortest */
    const find = (shortest) => listings.flatMap((listing) => Finder.best(listing, query, shortest) ?? []);
    /** @param {Match} match */
    const order = ({ grade, by, listing }) => grade + (by > 0 ? 0.5 : 0) - (listing.ours ? 0.25 : 0);
    // A very short word is one letter away from too many others, so a slip in it is the last resort.
    const found = find(4);
    return (found.length > 0 ? found : find(2)).sort((a, b) => order(a) - order(b));
  },

  /** @param {Listing} listing */
  address: (listing) => `${Finder.root}${listing.shelf.folder}/${listing.slug}.html`,

  /**
   * Makes a field that suggests as one types, and is worked by the arrow keys and Enter.
   * @param {string} id
   * @param {string} label
   * @param {object} options
   * @param {number} options.most How many suggestions there is room for.
   * @param {(listing: Listing) => boolean} [options.wanted]
   * @param {(listing: Listing) => void} [options.choose] If this is not given, each suggestion is a link.
   */
  box(id, label, { most, wanted = () => true, choose }) {
    const { make } = Finder;
    const list = make("div", { id: `${id}-list`, role: "listbox", "aria-label": say("search.suggestions"), hidden: "" });
    const status = make("p", { role: "status", class: "dateline" });
    const input = make("input", {
      id, type: "text", role: "combobox", "aria-controls": list.id, "aria-expanded": "false", "aria-autocomplete": "list",
      autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "go",
    });
    let current = 0, suggesting = Promise.resolve();

    /** @param {number} n */
    const point = (n) => {
      const options = [...list.children];
      current = (n + options.length) % options.length;
      options.forEach((option, i) => option.setAttribute("aria-selected", String(i === current)));
      input.setAttribute("aria-activedescendant", options[current]?.id ?? "");
    };

    /** @type {(match: Match, n: number) => HTMLElement} */
    const option = ({ listing, by }, n) => {
      const alias = by > 0 ? say("search.other_name", { name: listing.names[by] }) : "";
      const about = [choose ? "" : listing.shelf.kind, alias, listing.detail].filter(Boolean).join(say("search.separator"));
      const link = make("a", { id: `${id}-${n}`, role: "option", tabindex: "-1", href: Finder.address(listing) },
        make("b", listing.ours ? { class: "pc" } : {}, listing.names[0]), " ", make("small", {}, about));
      link.onclick = choose ? (event) => {
        event.preventDefault();
        input.value = "";
        suggesting = suggest();
        choose(listing);
      } : null;
      return link;
    };

    const suggest = () => Finder.index().then((listings) => {
      const found = Finder.match(listings.filter(wanted), input.value);
      list.replaceChildren(...found.slice(0, most).map(option));
      list.hidden = found.length === 0;
      input.setAttribute("aria-expanded", String(!list.hidden));
      const count = say(found.length > most ? "search.too_many" : "search.found", { n: found.length, most });
      status.textContent = input.value.trim() === "" ? "" : count;
      point(0);
    }, (error) => void (status.textContent = error.message));

    input.oninput = input.onfocus = () => void (suggesting = suggest());
    input.onkeydown = (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (event.isComposing) {
        return;
      }
      if (step && !list.hidden) {
        event.preventDefault();
        point(current + step);
        list.children[current].scrollIntoView({ block: "nearest" });
      } else if (event.key === "Enter") {
        // The index may still be loading.
        suggesting.then(() => /** @type {HTMLElement | undefined} */ (list.children[current])?.click());
      }
    };
    return make("div", { class: "finder" }, make("label", { for: id }, label), input, status, list);
  },
};
