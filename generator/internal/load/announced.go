package load

import (
	"cmp"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
)

// readAnnounced reads a date, or the false that keeps a bout from inheriting one.
func readAnnounced(v tomlfile.Value, inherited campaign.Date) campaign.Date {
	if !v.IsBool() {
		return cmp.Or(v.Date(), inherited)
	}
	if v.Bool() {
		v.Errorf("announced must be a date, and this does not say when").
			Advise("Give the day that the players hear of the bout, as in announced = 1994-03-12.")
	}
	return 0
}

func (f *file) checkAnnouncedIsPublic(b *campaign.Bout) {
	if b.Announced == 0 || !b.Secret && !b.Hushed {
		return
	}
	how := "secret"
	if b.Hushed {
		how = "hushed"
	}
	f.problems.Errorf(b.At.In("announced"), "this bout is announced, so it cannot be %s", how).
		Advise("To keep it %s, give the bout announced = false. Any issue that previewed it then loses that preview.", how)
}

func (f *file) checkAnnouncedInTime(b *campaign.Bout) {
	if b.Announced > b.Date {
		const message = "this bout is on %s, and is not announced until %s, so no issue previews it"
		f.problems.Warnf(b.At.In("announced"), message, b.Date.Long(), b.Announced.Long()).
			Advise("Correct one of the two dates, or give the bout announced = false.")
	}
}
