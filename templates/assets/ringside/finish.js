// The last screen, with the result and the log to take away; and the logs of earlier bouts.
/* global Bouts, Log, Page, say, sayList, Setup, sheet, Store, UI */
/* exported Finish */
"use strict";

const Finish = {
  /**
   * @param {Bout} bout
   * @param {number} side
   */
  names: (bout, side) => sayList(Bouts.side(bout, side).map(({ name }) => name)),

  /**
   * @param {Bout} bout
   * @returns {View}
   */
  view(bout) {
    /** @param {Bout} of */
    const ending = (of) => of.ending;
    /** @param {number} side */
    const won = (side) => say("ringside_finish.won", { side: Finish.names(bout, side), n: Bouts.side(bout, side).length });
    const results = [["0", won(0)], ["1", won(1)], ["draw", say("ringside_finish.draw")], ["no contest", say("ringside_finish.no_contest")]]
      .map(([winner, words]) => UI.key(words, (next) => void (next.ending.winner = winner), bout.ending.winner === winner));
    const veils = [["", say("ringside_finish.everyone")], ...(sheet.veils ?? []).map(({ key, label }) => [key, label])];
    const { text, copy, download } = Finish.log(bout, Store.number);
    return {
      title: say("ringside_finish.title"),
      body: [
        UI.box("chips", ...results),
        UI.box("pairs",
          UI.field(say("ringside_finish.by"), ending, "by"),
          UI.field(say("ringside_finish.move"), ending, "move"),
          UI.field(say("ringside_finish.round"), ending, "round"),
          veils.length > 1 &&
            UI.choice(say("ringside_finish.who_knows"), veils, bout.ending.veil, (next, key) => void (next.ending.veil = key))),
        UI.field(say("ringside_finish.notes"), ending, "notes", "lines"),
        Setup.heading(bout, Bouts.uses(bout).length === 0),
        text,
        UI.paragraph(say("ringside_finish.what_next")),
        UI.following(UI.paragraph(say("ringside_finish.after_today")),
          (line) => void (line.hidden = !sheet.today || bout.heading.date <= sheet.today)),
      ],
      pad: [UI.box("row even", copy, download)],
      next: UI.button(say("ringside_finish.next_bout"), () => Finish.unlessFaulty(bout, () => Page.after(Store.keep))),
    };
  },

  /**
   * @param {Bout} bout
   * @param {() => void} action
   */
  unlessFaulty(bout, action) {
    const fault = Bouts.endingFault(bout);
    return fault ? Page.tell(fault) : action();
  },

  /**
   * A bout's log, and the buttons that copy and download it.
   * @param {Bout} bout
   * @param {() => number} number
   */
  log(bout, number) {
    const area = UI.following(UI.make("textarea", { className: "log", readOnly: true, rows: 8, wrap: "off" }), (field) => {
      field.placeholder = Bouts.endingFault(bout);
      field.value = field.placeholder ? "" : Log.text(bout, number());
    });
    const copy = async () => {
      area.select();
      // A page that is served over plain HTTP, as on a local network, has no clipboard API.
      const copied = await (navigator.clipboard?.writeText(area.value).then(() => true, () => false) ?? document.execCommand("copy"));
      Page.tell(copied ? say("ringside_finish.copied") : say("ringside_finish.copy_by_hand"));
    };
    const download = () => {
      const name = Log.fileName(bout, number());
      UI.make("a", { download: name, href: URL.createObjectURL(new Blob([area.value], { type: "application/toml" })) }).click();
      Page.tell(say("ringside_finish.downloading", { file: name }));
    };
    return {
      text: UI.labelled(say("ringside_finish.log"), area),
      copy: UI.button(say("ringside_finish.copy"), () => Finish.unlessFaulty(bout, copy)),
      download: UI.button(say("ringside_finish.download"), () => Finish.unlessFaulty(bout, download)),
    };
  },

  /** @returns {Child} */
  kept() {
    const bouts = Store.saved.kept.map(({ bout, number }, index) => {
      const title = say("ringside_earlier.bout", {
        date: Setup.date(bout.heading.date), red: Finish.names(bout, 0), black: Finish.names(bout, 1),
      });
      const { text, copy, download } = Finish.log(bout, () => number);
      const forget = UI.button(say("ringside_earlier.forget"),
        () => confirm(say("ringside_earlier.confirm", { bout: title })) && Page.after(() => Store.forget(index)));
      return UI.make("details", {}, UI.make("summary", {}, title), text, UI.box("row even", copy, download, forget));
    });
    return bouts.length > 0 && UI.make("fieldset", {},
      UI.make("legend", {}, say("ringside_earlier.title")), UI.paragraph(say("ringside_earlier.note")), ...bouts.reverse());
  },
};
