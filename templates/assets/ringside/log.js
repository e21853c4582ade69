// Writes a finished bout as the TOML of a log. All its keys are inside the bout, so it works as a
// file of its own, or at the end of another.
/* global Bouts, Ending, Lineup, Names, say, sheet */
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

  /**
   * @param {string} key
   * @param {boolean} set
   */
  flag: (key, set) => (set ? [`${key} = true`] : []),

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

  /** @param {string[]} pairs */
  table: (pairs) => `{ ${pairs.join(", ")} }`,

  /**
   * The sides in the order that the build has them, which is with any winners first.
   * @param {Bout} bout
   * @returns {number[]}
   */
  sides: (bout) => Bouts.sides(bout).sort((a, b) => Number(String(b) === bout.ending.winner) - Number(String(a) === bout.ending.winner)),

  /**
   * Writes a key that names a fighter. One of a mob is numbered by its place in the bout as that is logged.
   * @param {Bout} bout
   * @param {string} key
   * @param {string | undefined} name
   * @returns {string[]}
   */
  who(bout, key, name) {
    const extra = name && Bouts.fighter(bout, name).extra;
    const mob = Log.sides(bout).flatMap((side) => Bouts.side(bout, side)).filter((fighter) => extra && fighter.extra === extra);
    return Log.line(key, mob.length > 1 ? `${extra} #${1 + mob.findIndex((fighter) => fighter.name === name)}` : name);
  },

  /**
   * @param {Bout} bout
   * @param {Move} move
   * @param {boolean} stopped
   */
  move(bout, move, stopped) {
    const abort = move.abort ? [`abort = ${Log.table([...Log.card(move.abort), ...Log.who(bout, "against", move.against)])}`] : [];
    const pairs = [...Log.who(bout, "fighter", move.fighter), ...Log.card(move), ...abort, ...Log.who(bout, "cuts_in", move.cutsIn)];
    return `  ${Log.table([...pairs, ...Log.flag("stopped", stopped)])},`;
  },

  /**
   * @param {Bout} bout
   * @param {Turn} turn
   * @param {number} index
   * @returns {string[]}
   */
  turn(bout, turn, index) {
    const uses = Bouts.uses(bout), stopped = Bouts.stopped(turn);
    const falls = turn.felled.map((name) => say("ringside_finish.knocked_out", { fighter: Bouts.fighter(bout, name).extra ?? name }));
    return [
      "", "[[bout.turn]]", ...Log.notes([bout.words[Bouts.notesKey(index + 1)] ?? "", ...falls].join("\n\n")),
      "moves = [", ...turn.moves.map((move) => Log.move(bout, move, stopped.includes(move.fighter))), "]",
      ...turn.uses.flatMap((use) => [
        "", "[[bout.resolve]]", ...Log.line("fighter", use.fighter), `dice = [${use.dice.join(", ")}]`, `difficulty = ${use.difficulty}`,
        ...Log.notes(bout.words[Bouts.vignetteKey(use.fighter, uses.slice(0, uses.indexOf(use)))] ?? ""),
      ]),
    ];
  },

  /** @param {Bout} bout */
  result(bout) {
    const sides = Log.sides(bout).map((side) => {
      const names = Lineup.names(bout, side).map(Log.quote);
      return names.length === 1 ? names[0] : `[${names.join(", ")}]`;
    });
    const between = `between = [${sides.join(", ")}]`;
    if (!Ending.hasWinner(bout)) {
      return [between, ...Log.line("result", bout.ending.winner)];
    }
    return sides.length > 2 ? [between, `winner = ${sides[0]}`] : [`winner = ${sides[0]}`, `loser = ${sides[1]}`];
  },

  /** @param {Bout} bout */
  awards: (bout) => Ending.kinds.flatMap((kind) => {
    const given = Ending.awards(bout, kind).map(({ name, points }) => `${Log.quote(name)} = ${points}`);
    return given.length > 0 ? [`${kind} = ${Log.table(given)}`] : [];
  }),

  /**
   * Writes the default division by the name that a log has for it in every language.
   * @param {string} name
   */
  division: (name) => Log.line("division", name === sheet.open ? "Open" : name),

  /**
   * Says where the bout belongs. A bout with no division is in its fighters' home division, so one must be named
   * when their homes differ. A booking has its own terms, and the log repeats only enough to find it by.
   * @param {Bout} bout
   * @returns {string[]}
   */
  terms(bout) {
    const { heading, booking } = bout, homes = Lineup.homes(bout);
    const torn = homes.length > 1 && !(booking ?? bout).guests;
    if (booking) {
      const open = booking.sides.flat().some((seat) => seat.open);
      return [
        `settles = ${booking.place || true}`, ...Log.line("event", booking.event), ...Log.line("tournament", booking.tournament),
        ...Log.line("stage", booking.stage), ...Log.division(torn && open ? booking.division : ""),
      ];
    }
    return [
      ...Log.line("event", heading.event), ...Log.line("venue", heading.venue),
      ...Log.division(heading.division || (torn ? homes[0] : "")),
      ...Log.flag("guests", bout.guests), ...Log.flag("exhibition", bout.exhibition),
    ];
  },

  /**
   * The day may have gained bouts since the site was built, so the order goes in hundreds: past all that was typed or added.
   * @param {Bout} bout
   * @param {number} number
   */
  text(bout, number = 1) {
    const { heading, ending } = bout;
    const round = Number(ending.round);
    return [
      "[[bout]]", `date = ${heading.date}`, `order = ${number * 100}`,
      ...Log.terms(bout), ...Log.line("story", Bouts.story(bout)), ...Log.flag(ending.veil, Boolean(ending.veil)),
      ...Log.result(bout), ...Log.line("by", ending.by), ...Log.line("move", ending.move), ...(round ? [`round = ${round}`] : []),
      ...Log.awards(bout), ...Log.notes(ending.notes), ...bout.turns.flatMap((turn, index) => Log.turn(bout, turn, index)), "",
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
