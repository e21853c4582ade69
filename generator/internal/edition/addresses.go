package edition

import (
	"cmp"
	"strconv"

	"fightsheet/generator/internal/address"
	"fightsheet/generator/internal/campaign"
)

// giveAddresses names every page, and returns the addresses that are taken.
func (t *teller) giveAddresses() address.Book {
	e, book := t.edition, address.Book{}
	addressProfiles(book, "fighters", e.Fighters)
	addressProfiles(book, "managers", e.Managers)
	addressProfiles(book, "teams", e.Teams)
	addressProfiles(book, "rankings", e.Divisions)
	addressProfiles(book, "belts", e.Belts)
	addressProfiles(book, "tournaments", e.Tournaments)

	slugs := map[string]string{}
	for _, card := range e.Cards {
		stem := card.Date.String()
		if key := card.Name.Key; key == "" {
			card.Name = campaign.NewName(card.Date.Long())
		} else {
			if slugs[key] == "" {
				slugs[key] = address.Slug(key)
			}
			stem += "-" + slugs[key]
		}
		card.Address = book.Claim("cards", stem)
	}
	// Drafts and secret pages claim theirs last, so that a published page has the same address in every edition.
	for _, withheld := range []bool{false, true} {
		for _, page := range e.Pages {
			if (page.Draft || page.Secret) == withheld {
				page.Address = book.Claim("pages", address.Slug(page.name))
				t.pageNames[page.name] = cmp.Or(t.pageNames[page.name], page)
			}
		}
		for _, issue := range e.Issues {
			if issue.Draft == withheld {
				issue.Address = book.Claim("issues", strconv.Itoa(issue.Number))
			}
		}
	}
	return book
}

// addressProfiles gives out the addresses in a folder. Ids have first claim, then names,
// and then the former names that redirect.
func addressProfiles[T interface{ profile() *Profile }](book address.Book, folder string, list []T) {
	for _, item := range list {
		if p := item.profile(); p.id != "" {
			p.Address = book.Claim(folder, p.id)
		}
	}
	for _, item := range list {
		if p := item.profile(); p.id == "" {
			p.Address = book.Claim(folder, address.Slug(p.Name.Key))
		}
	}
	for _, item := range list {
		p := item.profile()
		former := p.Aka
		if p.id != "" {
			former = append([]campaign.Name{p.Name}, former...)
		}
		for _, name := range former {
			if free, ok := book.ClaimIfFree(folder, address.Slug(name.Key)); ok {
				p.Former = append(p.Former, free)
			}
		}
	}
}
