// Saves a finished bout into the campaign, when the page is the desk's preview.
/* global Log, Page, say, Store */
/* exported Desk */
"use strict";

const Desk = {
  busy: false,

  /**
   * The desk's address, or "" if the page was opened any other way.
   * @returns {string}
   */
  root: () => document.querySelector("script[data-desk]")?.getAttribute("data-desk") ?? "",

  /**
   * Counts the other bouts that this page has saved, and that the campaign could not tell from this one.
   * @param {Bout} bout
   * @returns {number}
   */
  twins(bout) {
    /** @param {Bout} of */
    const key = (of) => JSON.stringify([
      of.heading.date, Log.result(of), of.turns.map(({ moves }) => moves.map(({ speed, roll }) => [speed, roll])),
    ]);
    return Store.saved.kept.filter((kept) => kept.filed && kept.bout.id !== bout.id && key(kept.bout) === key(bout)).length;
  },

  /** @param {Bout} bout */
  async save(bout) {
    if (Desk.busy) {
      return;
    }
    Desk.busy = true;
    Page.tell(say("ringside_desk.saving"));
    const number = Store.reserve(bout);
    const body = new URLSearchParams({ log: Log.text(bout, number), name: Log.fileName(bout, number), twins: String(Desk.twins(bout)) });
    try {
      /** @type {{file: string, already: boolean, warnings: string, refusal: string}} */
      const { file, already, warnings, refusal } = await (await fetch(`${Desk.root()}ringside/save`, { method: "POST", body })).json();
      if (refusal) {
        Page.tell(say("ringside_desk.refused", { reason: refusal }));
      } else {
        Page.after(() => Store.file(bout, say(already ? "ringside_desk.saved_already" : "ringside_desk.saved", { file, warnings })));
      }
    } catch {
      Page.tell(say("ringside_desk.no_answer"));
    } finally {
      Desk.busy = false;
    }
  },
};

// A save makes the preview reload. That has to wait for the answer, or the page would not know that the bout is in.
addEventListener("fightsheet-reload", (event) => Desk.busy && event.preventDefault());
