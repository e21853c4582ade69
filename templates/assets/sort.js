// Lets a ranking be sorted by a column, and tells a screen reader the order.
"use strict";

{
  const names = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

  /**
   * Reads what a cell is sorted by: its figures, most telling first. An empty cell has none.
   * @param {HTMLTableCellElement} cell
   * @returns {number[]}
   */
  const figuresOf = (cell) => {
    const text = cell.textContent.trim(), record = text.match(/^(\d+)-(\d+)-(\d+)$/);
    if (record) {
      return [Number(record[1]), -Number(record[2]), Number(record[3])];
    }
    if (/^[WDL]+$/.test(text)) {
      return [[...text].reduce((sum, result) => sum + "LDW".indexOf(result) - 1, 0)];
    }
    return text === "" ? [] : [parseFloat(text.replace("−", "-").replace("±", ""))];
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
    table.createCaption().append(Object.assign(document.createElement("span"), { className: "unseen", textContent: "Each button in the headings sorts by its column." }));

    heads.forEach((head, column) => {
      if (head.hasAttribute("data-fixed") || rows.every((row) => row.cells[column].textContent === "")) {
        return;
      }
      const isPlace = head.textContent === "#", isName = rows[0].cells[column].tagName === "TH", label = isPlace ? "Place" : head.textContent;
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: head.textContent });
      head.replaceChildren(button);
      if (isPlace) {
        button.setAttribute("aria-label", "# (place)");
        head.setAttribute("aria-sort", "ascending");
      }
      button.onclick = () => {
        const was = head.getAttribute("aria-sort"), rising = was ? was === "descending" : isPlace || isName;
        heads.forEach((other) => other.removeAttribute("aria-sort"));
        head.setAttribute("aria-sort", rising ? "ascending" : "descending");
        table.tBodies[0].append(...[...rows].sort((a, b) => compare(a.cells[column], b.cells[column], rising ? 1 : -1)));
        const order = (isName ? ["Z to A", "A to Z"] : isPlace ? ["last to first", "first to last"] : ["highest first", "lowest first"])[Number(rising)];
        status.textContent = `${document.querySelector(".pager") ? "This page is sorted" : "Sorted"} by ${label.toLowerCase()}, ${order}.`;
      };
    });
  };

  for (const table of document.querySelectorAll("table")) {
    if (table.hasAttribute("data-sortable") && table.tBodies[0].rows.length > 1) {
      equip(table);
    }
  }
}
