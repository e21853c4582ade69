package living

import (
	"strings"

	"fightsheet/generator/internal/campaign"
)

// declareManagers gives a voice to each manager whom the run invented, and who is wanted. The voice
// goes by the name, and so takes no roll of the dice from what happens in the ring.
func (w *World) declareManagers(wanted func(name string) bool) string {
	var text strings.Builder
	for _, name := range w.newManagers {
		if wanted(name) {
			voice := campaign.Voices[int(traitOf(name, "voice")*float64(len(campaign.Voices)))]
			text.WriteString("\n[[manager]]\n" + key("name", name) + "\n" + key("voice", voice.String()) + "\n")
		}
	}
	return text.String()
}
