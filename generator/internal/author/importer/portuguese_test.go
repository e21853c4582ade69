package importer_test

import (
	"strings"
	"testing"

	"fightsheet/generator/internal/author/directory"
	"fightsheet/generator/internal/author/importer"
)

func TestSheetsInPortuguese(t *testing.T) {
	const own, won = "Data;Lutador;Oponente;Resultado\n", "Data;Vencedor;Perdedor;"
	rows := func(results ...string) (text string) {
		for i, result := range results {
			text += "0" + string("123"[i]) + "/04/1994;Ana;Beto;" + result + "\n"
		}
		return text
	}
	const each = "04-01 Ana>Beto; 04-02 Beto>Ana; 04-03 Ana=Beto"
	for text, want := range map[string]string{
		own + rows("Vitória por nocaute", "derrota", "Empate"):                each,
		own + rows("V", "D (KO)", "E"):                                        each,
		own + rows("W", "L", "D"):                                             each,
		own + rows("D"):                                                       `row 2: "D" could be a draw, or a derrota`,
		own + rows("V", "L", "D"):                                             `row 4: "D" could be a draw, or a derrota`,
		own + "01/04/1994;Ana;Vitória;Vitória\n":                              `row 2: "Vitória" could be a win, or the name`,
		"Data;Lutador 1;Lutador 2;Vencedor\n" + rows("Ana", "Beto", "Empate"): each,
		"Data;Lutador A;Lutador B;Placar\n" + rows("2 x 1", "0x2", "1 x 1"):   each,
		won + "Empate\n" + rows("Não", "Sim"):                                 "04-01 Ana>Beto; 04-02 Ana=Beto",
		won + "Situação\n" + rows("Realizada", "Cancelada", "Anulada"):        "04-01 Ana>Beto; 04-03 AnaxBeto",
		won + "Obs\n" + rows("luta secreta"):                                  "would be logged without that",
		won + "Obs\n" + rows("não contar aos jogadores"):                      "would be logged without that",
		won + "Detalhe\n" + rows("foi no sigilo"):                             "would be logged without that",
		won + "Só o mestre\n" + rows("sim"):                                   "may be there to keep something",
		won + "\n" + rows("") + "12 de março de 1994;Beto e Ana;Caio;\n":      "03-12 Beto+Ana>Caio",
		won + "\n01/04/1994;Costa e Silva;Caio;\n":                            "could be one fighter or several",
		won + "\n04/01/1994;Ana;Beto;\n04/25/1994;Ana;Beto;\n":                "04-01 Ana>Beto; 04-25 Ana>Beto",
	} {
		if got := read("lutas.csv", text, importer.Options{Portuguese: true}); !strings.Contains(got, want) {
			t.Errorf("%s got %s\nwant %s", text, got, want)
		}
	}
	got, want := read("lutas.csv", won+"\n"+rows(""), importer.Options{}), "could be 1 April 1994 or 4 January"
	if !strings.Contains(got, want) {
		t.Errorf("in an English campaign, got %s, want %s", got, want)
	}
}

func TestSecretsInAPortugueseSheet(t *testing.T) {
	for column, want := range map[string]bool{
		"Secreta\nSim": true, "Secreta\nNão": false, "Situação\nEm segredo": true, "Situação\nno sigilo": true,
		"Visibilidade\nNão pública": true, "Visibilidade\nPública": false, "Situação\nSó o mestre": true, "Situação\nnão é secreta": false,
	} {
		text := "Data;Vencedor;Perdedor;" + strings.Replace(column, "\n", "\n25/04/1994;Ana;Beto;", 1)
		sheet := importer.Read("lutas.csv", []byte(text), importer.Options{}, &directory.Directory{})
		if len(sheet.Bouts) != 1 || sheet.Bouts[0].Secret != want {
			t.Errorf("%q gives %v and %v", column, sheet.Bouts, sheet.Problems)
		}
	}
}
