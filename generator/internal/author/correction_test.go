package author_test

import (
	"errors"
	"testing"

	"fightsheet/generator/internal/author"
	"fightsheet/generator/internal/author/amend"
	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/testcampaign"
)

// opened returns a correction to a bout of the first log, with the values that a form would start with.
func opened(t *testing.T, transaction *author.Transaction, n int) author.Correction {
	c := transaction.Before.Campaign
	if c == nil {
		t.Fatal(transaction.Before.Problems)
	}
	log, cast := c.Logs[0], directory.NewCast(c)
	file, err := transaction.ReadFile(log.Path)
	must(t, err)
	mark := amend.ParseMark(amend.MarkOf(log, log.Bouts[n], cast).String())
	return author.Correction{Path: log.Path, Version: file.Version, Mark: mark, Values: amend.OfBout(log.Bouts[n], cast)}
}

func TestACorrectionWritesOnlyWhatDiffers(t *testing.T) {
	const (
		day    = "date = 1994-03-12\n"
		booked = "[[bout]]\nbetween = ['Ann', 'Bo']\n"
		cup    = "tournament = 'Cup'\nformat = 'knockout'\n"
	)
	for name, c := range map[string]struct {
		was   string
		typed amend.Values
		// want is the log afterwards, or else the key of the mistake.
		want string
	}{
		"hidden notes": {
			night + "notes = '''\n  One %%two%%\n'''\nglory = { Ann = 1 }\n", amend.Values{"by": {"KO"}},
			night + "notes = '''\n  One %%two%%\n'''\nglory = { Ann = 1 }\nby = \"KO\"\n",
		},
		"a draw has no KO": {
			night + "by = 'KO'\nmove = 'Jab'\nround = 2\n", amend.Values{amend.Result: {amend.Drawn}},
			day + "[[bout]]\nround = 2\nbetween = [\"Ann\", \"Bo\"]\nresult = \"draw\"\n",
		},
		"a booking keeps its bill": {day + booked, amend.Values{amend.Result: {"2"}}, day + booked + "winner = \"Bo\"\n"},
		"a third side": {
			night, amend.Values{amend.Side(3): {"Cy", "Di"}},
			day + "[[bout]]\nwinner = 'Ann'\nbetween = [\"Ann\", \"Bo\", [\"Cy\", \"Di\"]]\n",
		},
		"made public": {night + "hushed = true\nrevealed = 1994-04-01\n", amend.Values{amend.Veil: nil}, night},
		"another tournament": {
			cup + night, amend.Values{"tournament": {"Plate"}}, cup + night + "tournament = \"Plate\"\nformat = \"knockout\"\n",
		},
		"no tournament":      {cup + night + "stage = 'Final'\n", amend.Values{"tournament": nil}, cup + night + "tournament = \"\"\n"},
		"a secret file":      {"secret = true\n" + night, amend.Values{amend.Veil: nil}, amend.Veil},
		"a heading's reveal": {"secret = true\nrevealed = 1994-04-01\n" + night, amend.Values{"revealed": nil}, "revealed"},
		"a winner who goes":  {night, amend.Values{amend.Side(1): nil, amend.Side(3): {"Cy"}}, amend.Result},
	} {
		t.Run(name, func(t *testing.T) {
			dir := newCampaign(t, testcampaign.Files{nightFile: c.was})
			transaction := begin(t, dir)
			correction := opened(t, transaction, 0)
			correction.Values = correction.Values.With(c.typed)
			p, err := transaction.ProposeCorrection(correction)
			if mistake, ok := errors.AsType[*amend.Mistake](err); ok && mistake.Key == c.want {
				return
			}
			must(t, err)
			must(t, p.Save())
			wantOnly(t, dir, testcampaign.Files{nightFile: c.want})
		})
	}
}

func TestAMarkFindsItsOwnBoutOrNone(t *testing.T) {
	const day, other, gone = "date = 1994-03-12\n", "[[bout]]\nwinner = 'Cy'\nloser = 'Di'\n", -1
	for name, c := range map[string]struct {
		was, now     string
		marked, want int
	}{
		"moved down":            {rematch, other + rematch, 0, 1},
		"edited":                {rematch, other + rematch + "by = 'KO'\n", 0, 1},
		"replaced":              {rematch + other, other, 0, gone},
		"the second twin":       {rematch + rematch, other + rematch + rematch, 1, 2},
		"one twin has gone":     {rematch + rematch, rematch, 0, gone},
		"a twin has come":       {rematch, rematch + rematch, 0, gone},
		"only its rematch left": {rematch + rematch + "by = 'KO'\n", rematch + "by = 'KO'\n", 0, gone},
	} {
		mark := opened(t, begin(t, newCampaign(t, testcampaign.Files{nightFile: day + c.was})), c.marked).Mark
		now := begin(t, newCampaign(t, testcampaign.Files{nightFile: day + c.now})).Before.Campaign
		log, found := author.FindBout(now, directory.NewCast(now), nightFile, mark)
		if c.want == gone && found != nil || c.want != gone && found != log.Bouts[c.want] {
			t.Errorf("%s: found %v", name, found)
		}
	}
}

func TestAProfileIsRefusedWhatWouldPassUnnoticed(t *testing.T) {
	const people = "content/people.toml"
	transaction := begin(t, newCampaign(t, testcampaign.Files{
		nightFile: night + "secret = true\n", people: "secret = true\n[[fighter]]\nname = 'Ann Lee'\naka = 'Ann'\n",
	}))
	file, err := transaction.ReadFile(people)
	must(t, err)
	for _, key := range []string{"aka", amend.Secret} {
		_, err := transaction.ProposeProfile(author.ProfileRequest{
			Kind: author.Fighter, Name: "Ann Lee", Version: file.Version, Values: amend.Values{key: nil},
		})
		if mistake, ok := errors.AsType[*amend.Mistake](err); !ok || mistake.Key != key {
			t.Errorf("without %s, got %v", key, err)
		}
	}
}

func TestACorrectionToASettledBookingGoesToTheRightTable(t *testing.T) {
	const (
		day     = "date = 1994-03-12\n"
		booking = day + "[[bout]]\nbetween = ['Ann', 'Bo']\n"
		settles = day + "[[bout]]\nsettles = true\n"
		won     = settles + "winner = 'Bo'\nloser = 'Ann'\n"
		result  = won + "event = 'Pier'\nnotes = 'Quick.'\n"
		moved   = "date = 1994-03-19\n"
		apart   = "content/result.toml"
	)
	for name, c := range map[string]struct {
		booking, result string
		// With no values, the bout is deleted.
		typed                   amend.Values
		wantBooking, wantResult string
	}{
		"the winner": {booking, won, amend.Values{amend.Result: {"1"}}, booking, settles + "winner = \"Ann\"\nloser = \"Bo\"\n"},
		"the finish": {booking, won, amend.Values{"by": {"KO"}}, booking, won + "by = \"KO\"\n"},
		"hushed":     {booking, won, amend.Values{amend.Veil: {amend.Hushed}}, booking, won + "hushed = true\n"},
		"secret":     {booking, won, amend.Values{amend.Veil: {amend.Secret}}, booking + "secret = true\n", won + "secret = true\n"},
		"public":     {booking, won + "secret = true\n", amend.Values{amend.Veil: nil}, booking, won},
		"the day":    {booking, won, amend.Values{"date": {"1994-03-19"}}, booking + moved, won + moved},
		"a belt":     {booking, won, amend.Values{"belt": {"Tin"}}, booking + "belt = \"Tin\"\n", won},
		"a fighter": {
			booking, won, amend.Values{amend.Side(1): {"Cy"}},
			day + "[[bout]]\nbetween = [\"Cy\", \"Bo\"]\n", settles + "winner = 'Bo'\nloser = \"Cy\"\n",
		},
		"the card and the notes": {
			booking + "event = 'Pier'\n", result, amend.Values{"event": {"Dock"}, "notes": {"Slow."}},
			booking + "event = \"Dock\"\n", won + "event = \"Dock\"\nnotes = \"Slow.\"\n",
		},
		"not fought": {booking, won, amend.Values{amend.Result: {amend.Booked}}, booking, day},
		"not fought, in secret": {
			booking, won + "secret = true\n", amend.Values{amend.Result: {amend.Booked}}, booking + "secret = true\n", day,
		},
		"deleted": {booking, won, nil, day, day},
	} {
		t.Run(name, func(t *testing.T) {
			dir := newCampaign(t, testcampaign.Files{nightFile: c.booking, apart: c.result})
			transaction := begin(t, dir)
			correction := opened(t, transaction, 0)
			correction.Values, correction.Delete = correction.Values.With(c.typed), c.typed == nil
			p, err := transaction.ProposeCorrection(correction)
			must(t, err)
			must(t, p.Save())
			wantOnly(t, dir, testcampaign.Files{nightFile: c.wantBooking, apart: c.wantResult})
		})
	}
}
