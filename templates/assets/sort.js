// Lets a ranking be sorted by a column, and tells a screen reader the order.
/* global say, siteLanguage */
"use strict";

{
  const { tag, thousands, decimal, minus } = siteLanguage;
  const names = new Intl.Collator(tag, { numeric: true, sensitivity: "base" });

  /** What is said of each kind of column, falling and then rising: on a page with the whole table, and on one of several pages. */
  const announcements = {
    name: { whole: ["sort.z_to_a", "sort.a_to_z"], paged: ["sort.page_z_to_a", "sort.page_a_to_z"] },
    place: { whole: ["sort.last_to_first", "sort.first_to_last"], paged: ["sort.page_last_to_first", "sort.page_first_to_last"] },
    figure: { whole: ["sort.highest_first", "sort.lowest_first"], paged: ["sort.page_highest_first", "sort.page_lowest_first"] },
  };

  /**
   * Reads the numbers that a cell is sorted by. Each breaks a tie in the one before. An empty cell has none.
   * @param {HTMLTableCellElement} cell
   * @returns {number[]}
   */
  const figuresOf = (cell) => {
    const text = cell.textContent.trim(), record = text.match(/^(\d+)-(\d+)-(\d+)$/);
    if (record) {
      return [Number(record[1]), -Number(record[2]), Number(record[3])];
    }
    // The letters of recent form differ by language, but their classes do not.
    if (cell.querySelector(".mark")) {
      return [cell.querySelectorAll(".mark.w").length - cell.querySelectorAll(".mark.l").length];
    }
    const plain = text.split(decimal).map((part) => part.replaceAll(thousands, "")).join(".");
    // Some languages put the percent sign first.
    return text === "" ? [] : [parseFloat(plain.replace(minus, "-").replace(/[±%]/, ""))];
  };

  /**
   * @param {HTMLTableCellElement} a
   * @param {HTMLTableCellElement} b
   * @param {number} direction 1 to rise, or −1 to fall. Empty cells come last either way.
   */
  const compare = (a, b, direction) => {
    if (a.tagName === "TH") {
      return direction * names.compare(a.querySelector("a")?.textContent ?? "", b.querySelector("a")?.textContent ?? "");
    }
    const one = figuresOf(a), other = figuresOf(b);
    return other.length - one.length || direction * (one.map((figure, i) => figure - other[i]).find(Boolean) ?? 0);
  };

  /** @param {HTMLTableElement} table */
  const equip = (table) => {
    const rows = [...table.tBodies[0].rows], heads = [...table.rows[0].cells];
    const status = Object.assign(document.createElement("p"), { className: "sorted" });
    status.setAttribute("role", "status");
    table.before(status);
    table.createCaption().append(Object.assign(document.createElement("span"), { className: "unseen", textContent: say("sort.hint") }));

    heads.forEach((head, column) => {
      if (head.hasAttribute("data-fixed") || rows.every((row) => row.cells[column].textContent === "")) {
        return;
      }
      const heading = head.textContent, isPlace = heading === say("label.place"), isName = rows[0].cells[column].tagName === "TH";
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: heading });
      head.replaceChildren(button);
      if (isPlace) {
        button.setAttribute("aria-label", say("sort.place_label"));
        head.setAttribute("aria-sort", "ascending");
      }
      button.onclick = () => {
        const was = head.getAttribute("aria-sort"), rising = was ? was === "descending" : isPlace || isName;
        heads.forEach((other) => other.removeAttribute("aria-sort"));
        head.setAttribute("aria-sort", rising ? "ascending" : "descending");
        table.tBodies[0].append(...[...rows].sort((a, b) => compare(a.cells[column], b.cells[column], rising ? 1 : -1)));
        const { whole, paged } = announcements[isName ? "name" : isPlace ? "place" : "figure"];
        const key = (document.querySelector(".pager") ? paged : whole)[Number(rising)];
        status.textContent = say(key, { heading, column: heading.toLocaleLowerCase(tag) });
      };
    });
  };

  for (const table of document.querySelectorAll("table")) {
    if (table.hasAttribute("data-sortable") && table.tBodies[0].rows.length > 1) {
      equip(table);
    }
  }
}
