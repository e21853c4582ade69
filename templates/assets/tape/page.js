// The choice of sides and division, which is kept in the page's address so that it can be shared.
/* global Dossiers, Finder, Reckon, Tale */
"use strict";

{
  const { make } = Finder, { divisions } = Dossiers.sheet, keys = ["a", "b"];
  const asked = new URLSearchParams(location.search);
  const slugs = keys.map((key) => (asked.get(key) ?? "").toLowerCase().split(",").filter(Boolean));
  let chosenDivision = divisions.find(({ slug }) => slug === asked.get("in")), drawings = 0;

  /**
   * Returns the slug of a fighter, or those of a team's, less any that are in a corner already.
   * @param {Listing} listing
   */
  const unchosen = ({ shelf, slug, place }) =>
    (shelf.kind === "Fighter" ? [slug] : (shelf.members?.[place] ?? []).map((member) => Finder.listings?.[member].slug ?? "")).filter((own) => !slugs.flat().includes(own));

  const chips = keys.map(() => make("div", { class: "chips" }));
  const boxes = keys.map((key, side) => Finder.box(`side-${key}`, ["In this corner", "And in this"][side], {
    most: 6,
    wanted: (listing) => unchosen(listing).length > 0,
    choose: (listing) => {
      slugs[side].push(...unchosen(listing));
      draw();
      // With both corners taken, a phone's keyboard makes way for the tale.
      (slugs[1 - side].length === 0 ? field(1 - side) : status).focus();
    },
  }));
  /** @param {number} side */
  const field = (side) => /** @type {HTMLInputElement} */ (boxes[side].querySelector("input"));

  const select = make("select", { id: "in" }, ...divisions.map(({ slug, name }) => new Option(name, slug)));
  const status = make("p", { role: "status", class: "dateline", tabindex: "-1" }), tale = make("div", {});
  const share = make("button", { type: "button" }, "Copy the link");
  const controls = make("div", { class: "controls", hidden: "" }, divisions.length > 1 ? make("div", {}, make("label", { for: "in" }, "Division"), select) : "", share);

  /** @type {(dossier: Dossier, side: number) => HTMLElement} */
  const chip = ({ listing }, side) => {
    const button = make("button", { type: "button", "aria-label": `Take out ${listing.names[0]}` }, listing.names[0]);
    button.onclick = () => {
      slugs[side] = slugs[side].filter((slug) => slug !== listing.slug);
      draw();
      field(side).focus();
    };
    return button;
  };

  /**
   * Drops the names that the site lacks, and any fighter who is there twice.
   * @param {(Dossier | undefined)[][]} found
   */
  const settle = (found) => {
    /** @type {string[]} */
    const notes = [], seen = new Set();
    const sides = found.map((side, s) => side.flatMap((dossier, i) => {
      if (!dossier || seen.has(dossier.listing)) {
        notes.push(dossier ? `${dossier.listing.names[0]} can only be in it once.` : `There is no fighter here called “${slugs[s][i]}”.`);
        return [];
      }
      seen.add(dossier.listing);
      return [dossier];
    }));
    sides.forEach((side, s) => (slugs[s] = side.map(({ listing }) => listing.slug)));
    return { sides, notes };
  };

  /** @param {(Dossier | undefined)[][]} found */
  const show = (found) => {
    const { sides, notes } = settle(found), ready = sides.every((side) => side.length > 0), division = chosenDivision ?? Dossiers.commonGround(sides.flat());
    sides.forEach((side, s) => {
      chips[s].replaceChildren(...side.map((dossier) => chip(dossier, s)));
      field(s).placeholder = side.length > 0 ? "Add a partner" : "Type a name";
    });
    select.value = division.slug;
    controls.hidden = !ready;
    tale.replaceChildren(...(ready ? Tale.tell(sides, division) : []));
    const [own, others] = sides.map((side) => side.map((dossier) => Dossiers.figures(dossier, division)));
    const [first, second] = sides.map((side) => Tale.and(side.map(({ listing }) => listing.names[0])).join(""));
    document.title = (ready ? `${first} vs ${second} · ` : "") + title;
    const summary = ready ? `We make it ${Reckon.share(Reckon.chance(division.rules, own, others))}% for ${first} against ${second}, in ${division.name}.` : "Put a fighter in each corner.";
    status.textContent = [...notes, summary].join(" ");
    const query = keys.flatMap((key, s) => (slugs[s].length > 0 ? `${key}=${slugs[s].join()}` : [])).concat(chosenDivision ? `in=${chosenDivision.slug}` : []);
    history.replaceState(null, "", query.length > 0 ? `?${query.join("&")}` : location.pathname);
  };

  const draw = () => {
    const drawing = ++drawings;
    Promise.all(slugs.map((side) => Promise.all(side.map(Dossiers.find)))).then((found) => drawing === drawings && show(found), (error) => (status.textContent = error.message));
  };

  const { title } = document;
  select.onchange = () => {
    chosenDivision = divisions[select.selectedIndex];
    draw();
  };
  // A page that is not served securely has no clipboard.
  share.onclick = () => Promise.resolve().then(() => navigator.clipboard.writeText(location.href))
    .then(() => "The link is copied.", () => `Copy this: ${location.href}`).then((said) => (status.textContent = said));
  boxes.forEach((box, side) => box.firstElementChild?.after(chips[side]));
  document.getElementById("tape")?.replaceChildren(make("div", { class: "pickers" }, ...boxes), controls, status, tale);
  draw();
}
