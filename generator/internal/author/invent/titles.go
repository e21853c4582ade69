package invent

// Team returns a name such as "The Dockside Jackals".
func (i *Inventor) Team() string {
	return i.title("teams", "The ", i.lists.Teams.First, i.lists.Teams.Last)
}

// Belt returns a name such as "The Harbour Chain".
func (i *Inventor) Belt() string {
	return i.title("belts", "The ", i.lists.Belts.First, i.lists.Belts.Last)
}

// Tournament returns a name such as "Lantern Cup", without a year.
func (i *Inventor) Tournament() string {
	return i.title("tournaments", "", i.lists.Tournaments.First, i.lists.Tournaments.Last)
}

// title claims a name that is a word from each of two lists. A long one has two from the first.
func (i *Inventor) title(label, article string, first, last words) string {
	return i.names.fresh(func(long bool) string {
		front := deal(i, label+" first", first)
		if long {
			front += " " + i.another(first, front)
		}
		return i.lists.join(article, front, deal(i, label+" last", last))
	})
}

// join puts a noun and the words that describe it in the language's order. The article is English.
func (l *lists) join(article, description, noun string) string {
	if l.NounFirst {
		return noun + " " + description
	}
	return article + description + " " + noun
}
