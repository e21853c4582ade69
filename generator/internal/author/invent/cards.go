package invent

// Venue returns one of the GM's venues, or a seedy place with its city.
func (i *Inventor) Venue() string {
	if i.chance(ownShare(i.own.Venues)) {
		return deal(i, "own venues", i.own.Venues)
	}
	return deal(i, "places", i.lists.Cards.Places) + ", " + deal(i, "cities", i.lists.Cards.Cities)
}

// Event returns the name of a card. None comes twice until all have been used.
func (i *Inventor) Event() string { return deal(i, "events", i.lists.Cards.Events) }
