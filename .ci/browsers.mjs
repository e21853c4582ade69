// The oldest browsers that the site supports, as the README states them, and what they lack by MDN's tables.
import { createRequire } from "node:module";

const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

const oldest = { safari: 15.4, safari_ios: 15.4, chrome: 108, chrome_android: 108, firefox: 121, firefox_android: 121 };

/** The scripts' own objects have members by these names, as newer browsers' objects do too. */
const ownNames = ["address", "fileName", "number", "share", "side", "take", "turn", "with"];

const isPlain = (support) => !support.prefix && !support.alternative_name && !support.flags && !support.version_removed;

const allHave = (feature) =>
  Object.entries(oldest).every(([browser, version]) =>
    [feature.__compat.support[browser]].flat().some((support) =>
      isPlain(support) && parseFloat(String(support.version_added).replace("≤", "")) <= version));

const partsOf = (feature) => Object.entries(feature).filter(([, part]) => part.__compat);
const classes = [...partsOf(tables.api), ...partsOf(tables.javascript.builtins)];
const members = classes.filter(([, feature]) => allHave(feature)).flatMap(([owner, feature]) =>
  partsOf(feature).map(([name, member]) => ({ owner, name: name.replace(/_static$/, ""), lacking: !allHave(member) })));
const lacking = members.filter((member) => member.lacking);
const safeNames = new Set([...ownNames, ...members.filter((member) => !member.lacking).map(({ name }) => name)]);
const once = (names) => [...new Set(names)];
const message = "The oldest supported browsers lack it.";

/** Classes, and the window's own functions and values. */
export const lackingGlobals = once([
  ...classes.filter(([, feature]) => !allHave(feature)).map(([name]) => name),
  ...lacking.filter(({ owner }) => owner === "Window").map(({ name }) => name),
]).map((name) => ({ name, message }));

/** ESLint knows no types. So a member whose name is also an older one's is refused only as in URL.parse or navigator.share. */
export const lackingMembers = once(
  lacking.flatMap(({ owner, name }) => (safeNames.has(name) ? [`${owner}.${name}`, `${owner.toLowerCase()}.${name}`] : [`.${name}`])),
).map((path) => path.split(".")).map(([object, property]) => ({ ...(object && { object }), property, message }));
