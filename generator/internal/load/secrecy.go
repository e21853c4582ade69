package load

import (
	"cmp"
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/files/tomlfile"
)

// readSecrecy lays a table's "secret" and "revealed" over its file's. It also
// returns the table's own "revealed".
func (f *file) readSecrecy(t *tomlfile.Table) (campaign.Secrecy, tomlfile.Value) {
	secret, revealed := t.Take("secret"), t.Take("revealed")
	before := len(f.problems)
	own := secret.Bool()
	if f.secrecy.Secret && secret.Given() && !own && len(f.problems) == before {
		secret.Errorf("the top of this file says secret = true, and that covers all of it").
			Advise("Move what is public to a file of its own.")
	}
	return campaign.Secrecy{Secret: own || f.secrecy.Secret, Revealed: cmp.Or(revealed.Date(), f.secrecy.Revealed)}, revealed
}

func nothingToReveal(revealed tomlfile.Value, what, advice string) {
	revealed.Errorf("%s is public already, so there is nothing to reveal", what).Advise("Add %s, or take this line out.", advice)
}

func (f *file) checkBoutSecrecy(b *campaign.Bout, revealed tomlfile.Value) {
	switch {
	case b.Hushed && b.Outcome != campaign.Won:
		f.problems.Errorf(b.At.Key("hushed"), "a hushed bout needs a winner, to keep quiet about the loser").
			Advise("To hide the whole bout, write secret = true instead.")
	case !b.Secret && !b.Hushed && revealed.Given():
		nothingToReveal(revealed, "this bout", "secret = true or hushed = true")
	case !b.Secret && !b.Hushed:
		b.Revealed = 0
	case b.Revealed != 0 && b.Revealed < b.Date:
		const message = "this would reveal a bout on %s, before it is fought on %s"
		f.problems.Errorf(b.At.In("revealed"), message, b.Revealed.Long(), b.Date.Long()).Advise("Correct one of the two dates.")
	}
	// Secret overrides hushed: nobody saw the bout, so not even the win is public.
	b.Hushed = b.Hushed && !b.Secret
}

func (f *file) checkFileSecrecy(log *campaign.Log, revealed tomlfile.Value) {
	withheld := slices.ContainsFunc(log.Bouts, func(b *campaign.Bout) bool { return b.Secret || b.Hushed }) ||
		slices.ContainsFunc(log.Fighters, func(f *campaign.Fighter) bool { return f.Secret }) ||
		slices.ContainsFunc(log.Resolves, func(r *campaign.Resolve) bool { return r.Secret })
	if revealed.Given() && !f.secrecy.Secret && !withheld && !f.problems.Failed() {
		nothingToReveal(revealed, "all of this file", "secret = true")
	}
}
