// The last screen, with the result and the log to take away; and the logs of earlier bouts.
/* global Booked, Bouts, Desk, Ending, Lineup, Log, Page, say, sayList, Setup, sheet, Store, UI */
/* exported Finish */
"use strict";

const Finish = {
  /**
   * @param {Bout} bout
   * @param {number} side
   */
  names: (bout, side) => sayList(Lineup.names(bout, side)),

  /**
   * @param {Bout} bout
   * @returns {View}
   */
  view(bout) {
    /** @param {Bout} of */
    const ending = (of) => of.ending;
    /** @param {number} side */
    const won = (side) => say("ringside_finish.won", { side: Finish.names(bout, side), n: Bouts.side(bout, side).length });
    const results = [
      ...Bouts.sides(bout).map((side) => [String(side), won(side)]),
      ["draw", say("ringside_finish.draw")], ["no contest", say("ringside_finish.no_contest")],
    ].map(([winner, words]) => UI.key(words, (next) => Ending.choose(next, winner), bout.ending.winner === winner));
    const { text, copy, download, save } = Finish.log(bout);
    const next = UI.button(say("ringside_finish.next_bout"), () => Finish.unlessFaulty(bout, () => Page.after(Store.keep)));
    return {
      title: say("ringside_finish.title"),
      body: [
        UI.box("chips", ...results),
        UI.box("pairs",
          UI.field(say("ringside_finish.by"), ending, "by"),
          UI.field(say("ringside_finish.move"), ending, "move"),
          UI.field(say("ringside_finish.round"), ending, "round")),
        UI.field(say("ringside_finish.notes"), ending, "notes", "lines"),
        Finish.awards(bout),
        Booked.view(bout),
        Setup.heading(bout, Bouts.uses(bout).length === 0),
        text,
        !save && UI.paragraph(say("ringside_finish.what_next")),
        UI.following(UI.paragraph(say("ringside_finish.after_today")),
          (line) => void (line.hidden = !sheet.today || bout.heading.date <= sheet.today)),
      ],
      pad: [UI.box("row even", copy, download, save && next)],
      next: save || next,
    };
  },

  /**
   * The fields for Glory and Honor, which stay folded away until they are used.
   * @param {Bout} bout
   * @returns {Child}
   */
  awards(bout) {
    const fields = bout.fighters.filter(({ extra }) => !extra).flatMap(({ name }) => [
      UI.words(say("ringside_finish.glory", { fighter: name }), Ending.awardKey("glory", name), "number"),
      UI.words(say("ringside_finish.honor", { fighter: name }), Ending.awardKey("honor", name), "number"),
    ]);
    const open = Ending.kinds.some((kind) => Ending.awards(bout, kind).length > 0);
    return fields.length > 0 &&
      UI.make("details", { open }, UI.make("summary", {}, say("ringside_finish.awards")), UI.box("pairs", ...fields));
  },

  /**
   * Returns what keeps the bout in hand from being logged. A finished one was sound when it was put away.
   * @param {Bout} bout
   * @returns {string}
   */
  fault: (bout) => (bout.id === Store.saved.bout.id ? Ending.fault(bout, Store.earlier()) : ""),

  /**
   * @param {Bout} bout
   * @param {() => void} action
   */
  unlessFaulty(bout, action) {
    const fault = Finish.fault(bout);
    return fault ? Page.tell(fault) : action();
  },

  /**
   * A bout's log, and the buttons that copy, download and save it.
   * @param {Bout} bout
   */
  log(bout) {
    const area = UI.following(UI.make("textarea", { className: "log", readOnly: true, rows: 8, wrap: "off" }), (field) => {
      field.placeholder = Finish.fault(bout);
      field.value = field.placeholder ? "" : Log.text(bout, Store.number(bout));
    });
    const copy = async () => {
      Store.reserve(bout);
      area.select();
      // A page that is served over plain HTTP, as on a local network, has no clipboard API.
      const copied = await (navigator.clipboard?.writeText(area.value).then(() => true, () => false) ?? document.execCommand("copy"));
      Page.tell(copied ? say("ringside_finish.copied") : say("ringside_finish.copy_by_hand"));
    };
    const download = () => {
      const name = Log.fileName(bout, Store.reserve(bout));
      UI.make("a", { download: name, href: URL.createObjectURL(new Blob([area.value], { type: "application/toml" })) }).click();
      Page.tell(say("ringside_finish.downloading", { file: name }));
    };
    return {
      text: UI.labelled(say("ringside_finish.log"), area),
      copy: UI.button(say("ringside_finish.copy"), () => Finish.unlessFaulty(bout, copy)),
      download: UI.button(say("ringside_finish.download"), () => Finish.unlessFaulty(bout, download)),
      save: Boolean(Desk.root()) && UI.button(say("ringside_desk.save"), () => Finish.unlessFaulty(bout, () => Desk.save(bout))),
    };
  },

  /** @returns {Child} */
  kept() {
    const bouts = Store.saved.kept.map(({ bout, filed }, index) => {
      const others = Bouts.sides(bout).slice(1).flatMap((side) => Lineup.names(bout, side));
      const title = say("ringside_earlier.bout", {
        date: Setup.date(bout.heading.date), red: Finish.names(bout, 0), black: sayList(others), saved: Boolean(filed),
      });
      const { text, copy, download, save } = Finish.log(bout);
      const forget = UI.button(say("ringside_earlier.forget"),
        () => confirm(say("ringside_earlier.confirm", { bout: title })) && Page.after(() => Store.forget(index)));
      return UI.make("details", {}, UI.make("summary", {}, title), text, UI.box("row even", copy, download, forget), save);
    });
    return bouts.length > 0 && UI.make("fieldset", {},
      UI.make("legend", {}, say("ringside_earlier.title")), UI.paragraph(say("ringside_earlier.note")), ...bouts.reverse());
  },
};
