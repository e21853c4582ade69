// The parts that the screens are made of. Whatever a user typed goes in as text, never as HTML.
/* global Page, Store */
/* exported UI */
"use strict";

/** @typedef {Node | string | false | undefined} Child */

/**
 * @typedef {object} View
 * @property {string} title
 * @property {Child[]} body
 * @property {Child[]} [pad] The controls at the foot of the screen.
 * @property {HTMLButtonElement} next The button that goes on to the next screen.
 */

const UI = {
  /** @type {(() => void)[]} */
  followers: [],

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {...Child} children
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children.filter((child) => child !== false && child !== undefined));
    return element;
  },

  /**
   * @param {string} className
   * @param {...Child} children
   */
  box: (className, ...children) => UI.make("div", { className }, ...children),

  /** @param {...Child} children */
  paragraph: (...children) => UI.make("p", {}, ...children),

  /**
   * Keeps an element up to date during typing, when drawing the page again would close a
   * phone's keyboard.
   * @template {HTMLElement} Part
   * @param {Part} element
   * @param {(element: Part) => void} fill
   * @returns {Part}
   */
  following(element, fill) {
    UI.followers.push(() => fill(element));
    fill(element);
    return element;
  },

  /**
   * @param {string} label
   * @param {() => void} onclick
   */
  button: (label, onclick) => UI.make("button", { type: "button", onclick }, label),

  /**
   * A button that takes a step in the bout.
   * @param {string} label
   * @param {(bout: Bout) => string | void} step
   * @param {boolean} [pressed] Given only for a button that is one of several choices.
   * @returns {HTMLButtonElement}
   */
  key(label, step, pressed) {
    const button = UI.button(label, () => Page.take(step));
    if (pressed !== undefined) {
      button.setAttribute("aria-pressed", String(pressed));
    }
    return button;
  },

  /**
   * A key that turns something on and off.
   * @param {string} label
   * @param {"exhibition" | "guests" | "counting"} key
   * @returns {HTMLButtonElement}
   */
  toggle: (label, key) => UI.key(label, (bout) => void (bout[key] = !bout[key]), Store.saved.bout[key]),

  /**
   * A field for one of the bout's words.
   * @param {string} label
   * @param {string} key
   * @param {"number" | "lines"} type
   * @returns {HTMLLabelElement}
   */
  words: (label, key, type) => UI.field(label, (bout) => bout.words, key, type),

  /**
   * A key for each number in a range.
   * @param {number} from
   * @param {number} to
   * @param {(bout: Bout, n: number) => void} step
   * @param {number | null} [chosen]
   * @returns {HTMLButtonElement[]}
   */
  numbers: (from, to, step, chosen) =>
    Array.from({ length: to - from + 1 }, (_, i) => from + i)
      .map((n) => UI.key(String(n), (bout) => step(bout, n), chosen === undefined ? undefined : chosen === n)),

  /**
   * @param {string} label
   * @param {HTMLElement} control
   * @returns {HTMLLabelElement}
   */
  labelled: (label, control) => UI.make("label", {}, UI.make("span", {}, label), control),

  /**
   * Saves what is typed, at every key.
   * @template {HTMLInputElement | HTMLTextAreaElement} Field
   * @param {Field} field
   * @param {(bout: Bout, typed: string) => void} change
   * @param {boolean} [lasts] If true, Undo keeps the text.
   * @returns {Field}
   */
  saving(field, change, lasts = false) {
    field.autocomplete = "off";
    field.oninput = () => {
      Store.edit((bout) => change(bout, field.value), lasts);
      UI.followers.forEach((follow) => follow());
    };
    return field;
  },

  /**
   * A field for one key of some part of the bout.
   * @template {string} Key
   * @param {string} label
   * @param {(bout: Bout) => Record<Key, string>} part
   * @param {Key} key
   * @param {"text" | "date" | "number" | "lines"} [type]
   * @returns {HTMLLabelElement}
   */
  field(label, part, key, type = "text") {
    const value = part(Store.saved.bout)[key] ?? "";
    const control = type === "lines" ? UI.make("textarea", { value, rows: 3 }) : UI.make("input", { type, value });
    return UI.labelled(label, UI.saving(control, (bout, typed) => void (part(bout)[key] = typed), key !== "maneuver"));
  },

  /**
   * @param {string} label
   * @param {string[][]} options Each is a value and its words.
   * @param {string} value
   * @param {(bout: Bout, value: string) => string | void} step
   * @returns {HTMLLabelElement}
   */
  choice(label, options, value, step) {
    const select = UI.make("select", { onchange: () => Page.take((bout) => step(bout, select.value)) });
    for (const [option, words] of options) {
      select.add(new Option(words, option, false, option === value));
    }
    return UI.labelled(label, select);
  },

  /**
   * Lets Enter take a step, from a field.
   * @template {HTMLElement} Part
   * @param {Part} element
   * @param {(bout: Bout) => string | void} step
   */
  entering(element, step) {
    element.onkeydown = (event) => {
      if (event.key === "Enter" && !event.isComposing) {
        event.preventDefault();
        Page.take(step);
      }
    };
    return element;
  },
};
