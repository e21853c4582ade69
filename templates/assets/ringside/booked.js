// Offers the booked bouts, and ties the bout in hand to the one that it settles.
/* global Bouts, Lineup, Names, say, sayList, Setup, sheet, Store, UI */
/* exported Booked */
"use strict";

const Booked = {
  /** How many are offered before the rest are folded away. */
  mostShown: 3,

  /**
   * Lists the bookings that have not been run on this device: those from a bout's day on, and then the latest of the earlier ones.
   * @param {Bout} bout
   * @returns {Booking[]}
   */
  waiting(bout) {
    /** @param {Booking} booking */
    const key = ({ date, event, tournament, stage, place, sides }) =>
      JSON.stringify([date, event, tournament, stage, place, sides.map((side) => side.map(({ name, open }) => (open ? "" : name)))]);
    const run = new Set(Store.earlier().flatMap(({ booking }) => (booking ? key(booking) : [])));
    const list = sheet.bookings.filter((booking) => !run.has(key(booking))), { date } = bout.heading;
    return [...list.filter((booking) => booking.date >= date), ...list.filter((booking) => booking.date < date).reverse()];
  },

  /**
   * @param {string} name
   * @returns {string}
   */
  self: (name) => Names.key(Names.self(name)),

  /**
   * Reports whether a bout is between the very fighters that a booking names, on whichever sides.
   * @param {Bout} bout
   * @param {Booking} booking
   * @returns {boolean}
   */
  matches(bout, booking) {
    /** @param {{name: string, extra?: string}[][]} sides */
    const key = (sides) =>
      JSON.stringify(sides.map((side) => side.map(({ name, extra }) => Booked.self(extra ?? name)).sort()).sort());
    return key(booking.sides) === key(Bouts.sides(bout).map((side) => Bouts.side(bout, side)));
  },

  /**
   * Reports whether one side of a bout has all who were booked for it, and someone in each open place. A lone open place can take several.
   * @param {Bout} bout
   * @param {Booking["sides"][number]} seats
   * @param {number} side
   * @returns {boolean}
   */
  fills(bout, seats, side) {
    const names = Bouts.side(bout, side).map(({ name, extra }) => Booked.self(extra ?? name));
    const enough = names.length === seats.length || (names.length > 0 && seats.length === 1);
    return enough && seats.every(({ name, open }) => open || names.includes(Booked.self(name)));
  },

  /**
   * @param {Bout} bout
   * @param {Booking} booking
   */
  tie(bout, booking) {
    Object.assign(bout, { booking, apart: false });
    Object.assign(bout.heading, { date: booking.date, event: booking.event, story: booking.story || bout.heading.story });
    bout.ending.veil = booking.veil ?? (booking.announced ? "" : bout.ending.veil);
  },

  /**
   * Puts a booking's fighters in their corners.
   * @param {Bout} bout
   * @param {Booking} booking
   */
  take(bout, booking) {
    Object.assign(bout, { fighters: [], typed: booking.sides.map(() => "") });
    booking.sides.forEach((seats, side) => seats.forEach(({ name }) => name && Lineup.add(bout, side, name)));
    Booked.tie(bout, booking);
  },

  /**
   * Checks a booked bout's sides, at the bell. A bout that was put together by hand is tied to its booking, if it has one that day.
   * @param {Bout} bout
   * @returns {string}
   */
  confirm(bout) {
    const { booking } = bout;
    if (booking) {
      const filled = booking.sides.every((seats, side) => Booked.fills(bout, seats, side));
      return filled ? "" : say("ringside_booked.unfilled", { bout: Booked.title(booking) });
    }
    const meant = Booked.waiting(bout).find((other) => other.date === bout.heading.date && Booked.matches(bout, other));
    if (meant && !bout.apart && bout.exhibition <= Boolean(meant.exhibition) && (!bout.ending.veil || !meant.announced)) {
      Booked.tie(bout, meant);
    }
    return "";
  },

  /**
   * @param {Booking} booking
   * @returns {string}
   */
  title: (booking) => booking.sides
    .map((side) => sayList(Lineup.counted(side.map(({ name }) => name)).map((name) => name || say("ringside_booked.unannounced"))).join(""))
    .reduce((a, b) => say("ringside_booked.sides", { a, b })),

  /** @param {Booking} booking */
  details: ({ date, event, terms, veil, exhibition = false }) => UI.make("small", {}, say("ringside_booked.details", {
    date: Setup.date(date), event, terms, exhibition, veil: sheet.veils?.find(({ key }) => key === veil)?.mark ?? "",
  })),

  /**
   * Shows the bout's booking, or else offers those that it could be. Once it has begun, that is only those with its very sides.
   * @param {Bout} bout
   * @returns {Child}
   */
  view(bout) {
    const legend = UI.make("legend", {}, say("ringside_booked.title"));
    if (bout.booking) {
      const settles = say("ringside_booked.settles", { bout: Booked.title(bout.booking) });
      return UI.make("fieldset", {}, legend, UI.make("p", { className: "settles" }, settles, " ", Booked.details(bout.booking)),
        UI.key(say("ringside_booked.apart"), (next) => void Object.assign(next, { booking: null, apart: true })));
    }
    const begun = bout.phase !== "setup";
    /** @param {Booking} booking */
    const hasAll = ({ sides }) => bout.fighters.every(({ name, extra }) =>
      sides.flat().some((seat) => !seat.name || Booked.self(seat.name) === Booked.self(extra ?? name)));
    const keys = Booked.waiting(bout).filter((booking) => (begun ? Booked.matches(bout, booking) : hasAll(booking))).map((booking) => {
      const key = Object.assign(UI.key("", (next) => (begun ? Booked.tie : Booked.take)(next, booking)), { className: "booking" });
      key.append(UI.make("b", {}, Booked.title(booking)), Booked.details(booking));
      return key;
    });
    const rest = keys.splice(Booked.mostShown);
    return keys.length > 0 && UI.make("fieldset", {}, legend, ...keys,
      rest.length > 0 && UI.make("details", {}, UI.make("summary", {}, say("ringside_booked.more", { n: rest.length })), ...rest));
  },
};
