// Writes a finished bout as the TOML of a log. All its keys are inside the bout, so it works as a
// file of its own, or at the end of another.
/* global Bouts, Names, say */
/* exported Log */
"use strict";

const Log = {
  /**
   * JSON's escapes are TOML's too. A raw U+FFFD would read as a file in the wrong encoding.
   * @param {string} text
   */
  quote: (text) =>
    JSON.stringify(text.replace(/\p{Cs}/gu, "\ufffd"))
      .replace(/[\p{Cc}\u2028\u2029\ufeff\ufffd]/gu, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`),

  /**
   * Makes Markdown that prints as typed, with no more backslashes than that takes.
   * @param {string} typed
   */
  markdown(typed) {
    const special = /\\(?=[!-/:-@[-`{-~]|$)|[*_`[~|]|&(?=#?\w+;)|<(?=[^\s<>]*[:@])/g;
    /** @param {string} line */
    const literal = (line) =>
      line
        .replace(special, "\\$&")
        // These would start hidden text, or look like a slip in doing so.
        .replace(/%(?=%)/g, "%\\")
        .replace(/(<[ !]*)-/g, "$1\\-")
        .replace(/(<[ !]+)([‐‑–—])/g, (_, start, dash) => `${start}&#${dash.charCodeAt(0)};`)
        .replace(/^[#>+=:-]/, "\\$&")
        .replace(/^(\d+)([.)])(?=\s|$)/, "$1\\$2");
    const lines = typed.split(/\r\n?|\n/).map((line) => line.replace(/[^\P{Cc}\t]/gu, "").trim());
    // A log limits the length of a paragraph, so a long one is split.
    const paragraphs = lines.join("\n").split(/\n{2,}/).flatMap((paragraph) => paragraph.match(/[^]{1,3000}(?:\s|$)|[^]{3000}/gu) ?? []);
    return paragraphs.map((paragraph) => paragraph.trim().split("\n").map(literal).join("  \n")).filter(Boolean).join("\n\n");
  },

  /**
   * Writes a key and one line of text, or nothing if the text is empty.
   * @param {string} key
   * @param {string | undefined} typed
   */
  line: (key, typed = "") => (Names.key(typed) ? [`${key} = ${Log.quote(Names.tidy(typed))}`] : []),

  /** @param {string} typed */
  notes(typed) {
    const lines = Log.markdown(typed).split("\n");
    if (lines.length === 1) {
      return lines[0] ? [`notes = ${Log.quote(lines[0])}`] : [];
    }
    return ['notes = """', ...lines.map((line) => Log.quote(line).slice(1, -1)), '"""'];
  },

  /** @param {Card} card */
  card: (card) => [...Log.line("move", card.maneuver), `speed = ${card.speed}`, `roll = ${card.roll}`],

  /** @param {Move} move */
  move(move) {
    /** @param {string[]} pairs */
    const table = (pairs) => `{ ${pairs.join(", ")} }`;
    const abort = move.abort ? [`abort = ${table([...Log.card(move.abort), ...Log.line("against", move.against)])}`] : [];
    return `  ${table([...Log.line("fighter", move.fighter), ...Log.card(move), ...abort, ...Log.line("cuts_in", move.cutsIn)])},`;
  },

  /** @param {Turn} turn */
  turn: (turn) => [
    "", "[[bout.turn]]",
    ...Log.notes([turn.notes, ...turn.felled.map((fighter) => say("ringside_finish.knocked_out", { fighter }))].join("\n\n")),
    "moves = [", ...turn.moves.map(Log.move), "]",
    ...turn.uses.flatMap((use) => [
      "", "[[bout.resolve]]", ...Log.line("fighter", use.fighter),
      `dice = [${use.dice.join(", ")}]`, `difficulty = ${use.difficulty}`, ...Log.notes(use.vignette),
    ]),
  ],

  /** @param {Bout} bout */
  result(bout) {
    const sides = [0, 1].map((side) => {
      const names = Bouts.side(bout, side).map((fighter) => Log.quote(fighter.name));
      return names.length === 1 ? names[0] : `[${names.join(", ")}]`;
    });
    const won = Number(bout.ending.winner);
    return Number.isNaN(won)
      ? [`between = [${sides.join(", ")}]`, ...Log.line("result", bout.ending.winner)]
      : [`winner = ${sides[won]}`, `loser = ${sides[1 - won]}`];
  },

  /**
   * A bout with no division is in its fighters' home division, so one must be named when their homes differ.
   * @param {Bout} bout
   */
  division(bout) {
    const homes = Bouts.homes(bout);
    return bout.heading.division || (homes.length > 1 ? homes[0] : "");
  },

  /**
   * The page cannot see what else the day has, so the order goes in hundreds: past all that was typed or added.
   * @param {Bout} bout
   * @param {number} number
   */
  text(bout, number = 1) {
    const { heading, ending } = bout;
    const round = Number(ending.round);
    return [
      "[[bout]]", `date = ${heading.date}`, `order = ${number * 100}`,
      ...Log.line("event", heading.event), ...Log.line("venue", heading.venue),
      ...Log.line("story", Bouts.story(bout)), ...Log.line("division", Log.division(bout)),
      ...(ending.veil ? [`${ending.veil} = true`] : []),
      ...Log.result(bout), ...Log.line("by", ending.by), ...Log.line("move", ending.move), ...(round ? [`round = ${round}`] : []),
      ...Log.notes(ending.notes), ...bout.turns.flatMap(Log.turn), "",
    ].join("\n");
  },

  /**
   * The name has the bout's number in it, so that a rematch gets a file of its own.
   * @param {Bout} bout
   * @param {number} number
   */
  fileName(bout, number) {
    /** @param {Fighter} fighter */
    const firstWord = ({ name }) => name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z0-9]{1,20}/)?.[0] ?? "x";
    const names = [0, 1].map((side) => firstWord(Bouts.side(bout, side)[0]));
    return `${bout.heading.date}-${String(number).padStart(2, "0")}-${names.join("-v-")}.toml`;
  },
};
