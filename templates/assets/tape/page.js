// The choice of sides and division, which is kept in the page's address so that it can be shared.
/* global Dossiers, Finder, say, sayList, sayPercent, Tale */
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
  const unchosen = ({ shelf, slug, place }) => {
    const members = (shelf.members?.[place] ?? []).map((member) => Finder.listings?.[member].slug ?? "");
    return (shelf.folder === "fighters" ? [slug] : members).filter((own) => !slugs.flat().includes(own));
  };

  const chips = keys.map(() => make("div", { class: "chips" }));
  const boxes = keys.map((key, side) => Finder.box(`side-${key}`, [say("tape.first_corner"), say("tape.second_corner")][side], {
    most: 6,
    wanted: (listing) => unchosen(listing).length > 0,
    choose: (listing) => {
      slugs[side].push(...unchosen(listing));
      draw();
      // Once both corners have a fighter, the focus leaves the fields, which closes a phone's keyboard.
      (slugs[1 - side].length === 0 ? field(1 - side) : status).focus();
    },
  }));
  /** @param {number} side */
  const field = (side) => /** @type {HTMLInputElement} */ (boxes[side].querySelector("input"));

  const select = make("select", { id: "in" }, ...divisions.map(({ slug, name }) => new Option(name, slug)));
  const status = make("p", { role: "status", class: "dateline", tabindex: "-1" }), tale = make("div", {});
  const share = make("button", { type: "button" }, say("tape.copy_link"));
  const divisionField = divisions.length > 1 ? make("div", {}, make("label", { for: "in" }, say("tape.division")), select) : "";
  const guests = make("input", { type: "checkbox", id: "guests" });
  guests.checked = Dossiers.guests = asked.has("guests");
  const guestsField = divisions.length > 1 ? make("label", { class: "guests" }, guests, " ", say("tape.as_guests")) : "";
  const controls = make("div", { class: "controls", hidden: "" }, divisionField, share, guestsField);

  /** @type {(dossier: Dossier, side: number) => HTMLElement} */
  const chip = ({ listing }, side) => {
    const button = make("button", { type: "button", "aria-label": say("tape.take_out", { fighter: listing.names[0] }) }, listing.names[0]);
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
        notes.push(dossier ? say("tape.twice", { fighter: dossier.listing.names[0] }) : say("tape.unknown", { name: slugs[s][i] }));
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
    const { sides, notes } = settle(found), ready = sides.every((side) => side.length > 0);
    // Among guests, the division matters only to those with no home.
    const hosts = sides.flat().filter(({ home }) => !Dossiers.guests || !home);
    const division = chosenDivision ?? Dossiers.commonGround(hosts.length > 0 ? hosts : sides.flat());
    sides.forEach((side, s) => {
      chips[s].replaceChildren(...side.map((dossier) => chip(dossier, s)));
      field(s).placeholder = side.length > 0 ? say("tape.add_partner") : say("tape.type_name");
    });
    select.value = division.slug;
    controls.hidden = !ready;
    tale.replaceChildren(...(ready ? Tale.tell(sides, division) : []));
    const [first, second] = sides.map((side) => sayList(side.map(({ listing }) => listing.names[0])));
    document.title = ready ? say("tape.window_title", { first, second, title }) : title;
    const summary = ready
      ? say(Dossiers.guests ? "tape.summary_of_guests" : "tape.summary",
        { chance: sayPercent(Tale.share(sides, division)), first, second, division: division.name })
      : say("tape.empty_corner");
    status.textContent = [...notes, summary].join(" ");
    const query = keys.flatMap((key, s) => (slugs[s].length > 0 ? `${key}=${slugs[s].join()}` : []))
      .concat(chosenDivision ? `in=${chosenDivision.slug}` : [], Dossiers.guests ? "guests=1" : []);
    history.replaceState(null, "", query.length > 0 ? `?${query.join("&")}` : location.pathname);
  };

  const draw = () => {
    const drawing = ++drawings;
    Promise.all(slugs.map((side) => Promise.all(side.map(Dossiers.find))))
      .then((found) => drawing === drawings && show(found), (error) => (status.textContent = error.message));
  };

  const { title } = document;
  select.onchange = () => {
    chosenDivision = divisions[select.selectedIndex];
    draw();
  };
  guests.onchange = () => {
    Dossiers.guests = guests.checked;
    draw();
  };
  // A page that is not served securely has no clipboard.
  share.onclick = () => Promise.resolve().then(() => navigator.clipboard.writeText(location.href))
    .then(() => say("tape.copied"), () => say("tape.copy_by_hand", { address: location.href }))
    .then((said) => (status.textContent = said));
  boxes.forEach((box, side) => box.firstElementChild?.after(chips[side]));
  document.getElementById("tape")?.replaceChildren(make("div", { class: "pickers" }, ...boxes), controls, status, tale);
  draw();
}
