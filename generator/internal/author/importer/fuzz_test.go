package importer_test

import (
	"os"
	"testing"

	"github.com/BurntSushi/toml"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/importer"
	"fightsheet/generator/internal/campaign"
)

// FuzzRead wants whatever is understood of a sheet to be written as TOML, with no bout lost.
func FuzzRead(f *testing.F) {
	workbook, err := os.ReadFile("testdata/club.xlsx")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(workbook, true)
	for _, seed := range []string{
		"Title\n\nDate,Winner,Partner,Loser,By,Round,Notes\n4.3.94,A & B,C,\"D \"\"E\"\"\",KO,2nd,\"two\nlines\"\n25.3.94 9:30 PM,A,,B\n",
		"date;p1;p2;score 1;score 2;belt;secret;revealed\n19940304;A;B;½;0,5;Gold;y;1995-01-01\n",
		"Date,Bout,Outcome,Status,Title?,KO\n34405,A (c) vs B,W/L,played,y,y\n34405,B vs A,L/W,secret,n\n",
		"date,w_id,winner,l_id,loser,score,belts\n34405,1,A / -,2,B,3-0 w/o,X Belt; Y Cup\n",
		"When\tFighter\tOpponent\tResult\tEvent\tTournament\tFormat\tStage\n4 Mar 1994\tA\tB\tW\tE\tCup\tknockout\tFinal\n",
	} {
		f.Add([]byte(seed), false)
	}
	f.Fuzz(func(t *testing.T, data []byte, isWorkbook bool) {
		cast := directory.NewCast(&campaign.Campaign{})
		sheet := importer.Read(map[bool]string{true: "a.xlsx", false: "a.csv"}[isWorkbook], data, importer.Options{}, &cast.Fighters)
		written := 0
		for name, text := range sheet.Logs(sheet.Declare(cast, campaign.Name.Reserved, true), nil).Files {
			var log struct{ Bout []map[string]any }
			if err := toml.Unmarshal(text, &log); err != nil {
				t.Fatalf("%s: %v\n%s", name, err, text)
			}
			written += len(log.Bout)
		}
		if written != len(sheet.Bouts) {
			t.Errorf("%d bouts were read, and %d written", len(sheet.Bouts), written)
		}
	})
}
