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
 * @property {string} words All the text that a search looks in.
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
      .replace(/[\u0300-\u036f]|['‘’ʼʻ`.\p{Cf}]/gu, "")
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
      const unhyphenated = names.filter((n) => n.includes("-")).map((n) => Finder.fold(n.replaceAll("-", "")));
      const words = [...folded, also, ...unhyphenated].join("");
      return { shelf, place, slug, detail, names, folded, words, ours: shelf.ours?.includes(place) ?? false };
    })));
  },

  /**
   * Finds the listings that contain every word typed. The best match a whole name, the next the start
   * of a name, then the starts of words, and the last match anywhere.
   * @param {Listing[]} listings
   * @param {string} typed
   * @returns {Match[]}
   */
  match(listings, typed) {
    const phrase = Finder.fold(typed), parts = phrase.split(" ").filter(Boolean), starts = parts.map((part) => " " + part);
    /** @type {(name: string) => number} */
    const gradeOf = (name) => (name === phrase ? 0 : name.startsWith(phrase) ? 1 : starts.every((start) => name.includes(start)) ? 2 : 4);
    const found = parts.length === 0 ? [] : listings.filter(({ words }) => parts.every((part) => words.includes(part)));
    return found.map((listing) => {
      const grades = listing.folded.map(gradeOf), best = Math.min(...grades);
      const grade = best === 4 && starts.every((start) => listing.words.includes(start)) ? 3 : best;
      const by = best < 4 ? grades.indexOf(best) : Math.max(listing.folded.findIndex((name) => name.includes(parts[0])), 0);
      return { listing, by, grade: grade + (by > 0 ? 0.5 : 0) - (listing.ours ? 0.25 : 0) };
    }).sort((a, b) => a.grade - b.grade);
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
      const found = Finder.match(listings, input.value).filter(({ listing }) => wanted(listing));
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
