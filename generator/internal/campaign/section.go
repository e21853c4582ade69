package campaign

// Section is a part of an issue that the GM may drop.
type Section uint8

// The sections, in the order printed.
const (
	ResolveSection Section = iota
	StoriesSection
	RulesSection
	BeltsSection
	TournamentsSection
	OurOwnSection
	GossipSection
	ResultsSection
	ComingUpSection
	UpsetsSection
	PromotionsSection
	DemotionsSection
	RenownSection
	StreaksSection
	DebutsSection
	TopTenSection
)

// SectionNames has what the front matter may call each section: its own name, its English heading if that is another,
// and its Portuguese heading.
var SectionNames = [...][]string{
	ResolveSection:     {"resolve", "heroic resolve", "determinação heroica"},
	StoriesSection:     {"stories", "more stories", "mais notícias"},
	RulesSection:       {"rules", "new rules", "regras novas"},
	BeltsSection:       {"belts", "the belts", "os cinturões"},
	TournamentsSection: {"tournaments", "silverware", "sala de troféus"},
	OurOwnSection:      {"our own", "prata da casa"},
	GossipSection:      {"gossip", "word on the street", "papo de vestiário"},
	ResultsSection:     {"results", "resultados"},
	ComingUpSection:    {"coming up", "vem aí"},
	UpsetsSection:      {"upsets", "against the odds", "deu zebra"},
	PromotionsSection:  {"promotions", "going up", "quem sobe"},
	DemotionsSection:   {"demotions", "going down", "quem desce"},
	RenownSection:      {"renown", "glory and honor", "glória e honra"},
	StreaksSection:     {"streaks", "hot and cold", "boa e má fase"},
	DebutsSection:      {"debuts", "new faces", "sangue novo"},
	TopTenSection:      {"top ten", "the top ten", "os dez mais"},
}
