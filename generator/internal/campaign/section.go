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

// SectionNames has what the front matter may call each section: its own name, and then its English heading if that is another.
var SectionNames = [...][]string{
	ResolveSection:     {"resolve", "heroic resolve"},
	StoriesSection:     {"stories", "more stories"},
	RulesSection:       {"rules", "new rules"},
	BeltsSection:       {"belts", "the belts"},
	TournamentsSection: {"tournaments", "silverware"},
	OurOwnSection:      {"our own"},
	GossipSection:      {"gossip", "word on the street"},
	ResultsSection:     {"results"},
	ComingUpSection:    {"coming up"},
	UpsetsSection:      {"upsets", "against the odds"},
	PromotionsSection:  {"promotions", "going up"},
	DemotionsSection:   {"demotions", "going down"},
	RenownSection:      {"renown", "glory and honor"},
	StreaksSection:     {"streaks", "hot and cold"},
	DebutsSection:      {"debuts", "new faces"},
	TopTenSection:      {"top ten", "the top ten"},
}
