// Puts a Search button in the masthead. The index is loaded when the search is first opened.
/* global Finder, say */
"use strict";

{
  const { make } = Finder;
  const button = make("button", { type: "button", "aria-haspopup": "dialog", "aria-keyshortcuts": "/" }, say("search.button"));
  const close = make("button", { type: "button" }, say("search.close"));
  const box = Finder.box("search", say("search.label"), { most: 12 });
  const dialog = make("dialog", { class: "search", "aria-label": say("search.title") }, box, close);

  const open = () => {
    document.body.append(dialog);
    dialog.showModal();
    dialog.querySelector("input")?.select();
  };
  button.onclick = open;
  close.onclick = () => dialog.close();
  // A click on the backdrop, or on a result, closes the search.
  dialog.onclick = ({ target }) => {
    if (target === dialog || (target instanceof Element && target.closest("a"))) {
      dialog.close();
    }
  };
  document.addEventListener("keydown", (event) => {
    const typing = event.target instanceof Element && event.target.closest("input, textarea, select, [contenteditable]");
    if (event.key === "/" && !typing && !dialog.open && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      open();
    }
  });
  document.querySelector(".masthead .circuit")?.append(button);
}
