// Gives each message for Discord a button that copies it. Without this, its text can still be selected.
(() => {
  "use strict";

  for (const message of document.querySelectorAll(".message")) {
    const box = /** @type {HTMLTextAreaElement} */ (message.querySelector("textarea"));
    const button = /** @type {HTMLButtonElement} */ (message.querySelector("button"));
    const status = /** @type {HTMLElement} */ (message.querySelector("[role=status]"));
    button.hidden = false;
    button.onclick = async () => {
      try {
        await navigator.clipboard.writeText(box.value);
        status.textContent = button.dataset.copied ?? "";
      } catch {
        box.focus();
        box.select();
        status.textContent = button.dataset.refused ?? "";
      }
    };
  }
})();
