package sentence

import (
	"slices"

	"fightsheet/generator/internal/campaign"
	"fightsheet/generator/internal/campaign/spelling"
)

// ptPhrase is some Portuguese words, which may be typed without their accents.
func ptPhrase(words string) phrase { return newPhrase(spelling.AccentsOptional(words)) }

// inPortuguese has the English words too, since a GM mixes them: "Ana vs Beto, empate".
var inPortuguese = &language{
	verbs:      slices.Concat(ptVerbs, verbs),
	forms:      slices.Concat(ptForms, forms),
	openers:    slices.Concat(ptOpeners, openers),
	joint:      either(joint, newPrefix(`(?i:(?:, )?e )`)),
	anyArticle: ptPhrase(`uma?|an?|o|seu|sua`),
	winsIt:     either(inEnglish.winsIt, ptPhrase(ptWon+`|`+ptGained)),
	winnerIs:   ptPhrase(`(?:com )?vitória d[eoa]s?|deu|quem (?:venceu|ganhou) foi|vencedor(?:a|es|as)?:?`),
	forStakes:  ptPhrase(`for|` + ptForStakes),
	anyRound:   either(anyRound, ptPhrase(ptRound)),
	roundAlone: either(roundAlone, ptPhrase(`no (?:`+ptOrdinal+`)|em (?:`+ptCount+`) `+ptRoundWord+`s?`)),
	finishes:   either(finishes, ptPhrase(ptFinishes)),
	techniques: ptPhrase(ptTechniques),
	beforeDate: either(beforeDate, ptPhrase(`em|n[oa]|dia|(?:(?:marcad|agendad)[oa] )?(?:para(?: o)?|pr[ao])`)),
	dateStart:  either(dateStart, ptPhrase(`primeiro de|`+ptWeekdays)),
	beforeName: either(beforeName, ptPhrase(`(?:n[oa]|pel[oa]) (?:divisão|categoria|torneio|evento)|divisão|categoria|em|`+
		`n[oa]s?|durante(?: [oa])?`)),
	counts:    []string{numbers, ordinals, ptNumbers, ptOrdinals},
	particles: particles + " das",
	joins:     "de do da dos das",
	hints:     ptHints,
	examples: examples{
		and: "e", article: "um", forBelt: "pelo", secret: "em segredo",
		date: "7 de maio de 1994", onDate: "em 7 de maio de 1994", sides: "A e B x C x D, C venceu",
		sentences: `"Rosa venceu Teo por nocaute no round 2 em 12 de março de 1994", "Rosa e Ida empataram com Teo" ` +
			`or, to book it, "Rosa x Teo"`,
	},
}

const (
	ptWon    = `venc(?:eu|eram|em?)`
	ptGained = `ganh(?:ou|aram|am?)`
	ptFights = `(?:lutam?|lutar(?:á|ão)|(?:vai|vão|irá|irão) lutar)`
	ptLost   = `perd(?:eu|eram|em?)`
	// ptDid ends a verb such as "derrotar", and ptDone its passive, up to the winner's name.
	ptDid  = `(?:ou|aram|am?)`
	ptWas  = `(?:(?:foi|foram|acabou|acabaram) )?`
	ptDone = `[oa]s? (?:por|pel[oa]s?)`
	// ptOf has no capital alone, since it would then start a name, as in "De Souza".
	ptOf = `(?-i:d[eoa]s?|D[EOA]S?)`
	ptTo = `(?:para|pr[ao]s?|p/|contra|` + ptOf + `)`
)

var ptVerbs = []verb{
	wins(ptWon+`(?: `+ptOf+`| contra)?|`+ptGained+` (?:`+ptOf+`|contra)|(?:derrot|super)(?:ou|aram)|derrotam?|bate(?:u|ram)`, ""),
	wins(`nocaute(?:ou|aram|iam?)`, "nocaute"),
	wins(`finaliz`+ptDid, "finalização"),
	loses(ptLost+`(?: a luta)? `+ptTo+`|`+ptWas+`(?:vencid|derrotad|superad|batid)`+ptDone, ""),
	loses(ptWas+`nocautead`+ptDone, "nocaute"),
	loses(ptWas+`finalizad`+ptDone, "finalização"),
	{
		words:   ptPhrase(`(?:` + ptWon + `|` + ptGained + `) (?:por|de) (?:` + ptFinishes + `)(?: ` + ptOf + `| contra)?`),
		outcome: campaign.Won, saysHow: true,
	},
	{words: ptPhrase(ptLost + ` (?:por|de) (?:` + ptFinishes + `) ` + ptTo), outcome: campaign.Won, passive: true, saysHow: true},
	{words: ptPhrase(`empat` + ptDid + ` (?:com|contra)`), outcome: campaign.Drawn},
	{words: ptPhrase(`[x×]|contra|(?:enfrent|encar|desafi)(?:am?|ar(?:á|ão))|(?:vai|vão|irá|irão) (?:enfrentar|encarar|desafiar)|` +
		ptFights + ` contra`)},
	{words: ptPhrase(ptFights + ` com`), once: true}, // "luta com Beto contra Caio" has a partner
	{words: ptPhrase(`(?:enfrent|encar)(?:ou|aram)|lut(?:ou|aram) (?:com|contra)`), past: true},
}

const (
	ptNumbers   = `um|dois|três|quatro|cinco|seis|sete|oito|nove|dez|onze|doze`
	ptOrdinals  = `primeiro|segundo|terceiro|quarto|quinto|sexto|sétimo|oitavo|nono|décimo`
	ptCount     = `\d{1,3}|` + ptNumbers
	ptOrdinal   = `\d{1,3}\.?[º°o]|` + ptOrdinals
	ptRoundWord = `(?:round|assalto)`
	ptRound     = ptRoundWord + ` ?(?:` + ptCount + `)|(?:` + ptOrdinal + `|\d{1,3}) ` + ptRoundWord + `|r\d{1,3}`
	ptBout      = `(?:(?:luta|combate|duelo) )?`
	ptJudged    = `(?: (?:unânime|dividid[oa]|majoritári[oa]|técnic[oa]|dos (?:juízes|jurados)))?`
	ptFinishes  = `(?:noca[ul]te|knock[ -]?out|ko)(?: técnico)?|tko|k\.o\.?|decisão` + ptJudged + `|pontos|finalização|` +
		`submissão|desistência|` +
		`desclassificação|desqualificação|w\.? ?o\.?|w ?x ?o|ausência|não comparecimento|abandono|interrupção(?: médica| do árbitro)?`
	ptTechniques = `(?:chute|soco|murro|gancho|cruzado|direto|joelhada|cotovelada|cabeçada|voadora|rasteira|pisão|arremesso|queda|chave|` +
		`mata[ -]leão|estrangulamento|guilhotina|triângulo|imobilização|meia[ -]lua|golpe|combo)s?` +
		`(?: (?:(?:giratóri|rodad|alt|baix|dupl|tripl|aére|certeir)[oa]|voadora?|frontal|lateral|circular|` +
		`de (?:direita|esquerda|braço|perna|joelho|pé|calcanhar)|n[oa]s? (?:queixo|rosto|cara|cabeça|corpo|fígado|costelas?)))*`
	ptForStakes = `(?:valendo|em disputa|disputando)(?: [oa])?|(?:(?:numa|em uma|na|em) (?:luta|disputa) )?pel[oa]`
)

var (
	ptInA = ptPhrase(`numa?|em(?: uma?)?|n[oa]|como|(?:foi|era)(?: uma?| em)?|uma?|` +
		`(?:manter|mantenha|deixar|deixe|deixa)(?: em| como)?`)
	ptEndedIn = ptPhrase(`(?:e )?(?:a luta )?(?:termin(?:ou|a|aram)|acabou|ficou|ficaram|deu|foi)(?: em| no| num| um)?|em|num|e`)

	ptForms = []form{
		{kind: round, lead: ptPhrase(`no|em`), words: ptPhrase(ptRound), unmistakable: true},
		{kind: melee, lead: ptInA, unmistakable: true, words: ptPhrase(ptBout + `(?:(?:de )?(?:` + ptCount + `) lados|` +
			`todos contra todos|cada um por si)`)},
		{kind: guests, lead: ptPhrase(`(?:ambos |ambas |todos |todas )?como`), words: ptPhrase(`visitantes?|convidad[oa]s?`)},
		{kind: draw, lead: ptEndedIn, words: ptPhrase(`empate` + ptJudged + `|empataram|empatam|empatou|empatad[oa]s?`)},
		{kind: noContest, lead: ptEndedIn, unmistakable: true, words: ptPhrase(ptBout + `sem resultado`)},
		{kind: booking, unmistakable: true, words: ptPhrase(`luta (?:marcada|agendada)|se enfrentam|(?:vão|irão) (?:se enfrentar|lutar)`)},
		{kind: score, lead: ptPhrase(`por|de`), words: ptPhrase(`\d{1,3}(?: ?[x×-] ?| a )\d{1,3}`)},
		{kind: verdict, lead: ptPhrase(`nos|na|numa|em`), words: ptPhrase(`pontos|decisão` + ptJudged)},
		{kind: verdict, words: ptPhrase(ptFinishes)},
		{kind: secret, lead: ptInA, words: ptPhrase(ptBout + `(?:(?:secret|sigilos|escondid|ocult|privad)[oa]|segredo|` +
			`sigilo)(?: dos jogadores)?`)},
		{kind: secret, lead: ptInA, unmistakable: true, words: ptPhrase(`secretamente|sigilosamente|às escondidas|` +
			`(?:a|de|com) portas fechadas|` +
			`em off|na surdina|(?:por )?(?:de)?baixo dos panos|(?:só|somente|apenas) (?:para o|pro|o|do) mestre(?: sabe)?`)},
		{kind: hushed, lead: ptInA, words: ptPhrase(`(?:(?:luta|derrota|resultado) )?abafad[oa]`)},
		{kind: exhibition, lead: ptInA, words: ptPhrase(`(?:(?:luta|combate) de )?exibição|` + ptBout + `amistos[oa]`)},
		{kind: mainEvent, lead: ptInA, words: ptPhrase(`(?:luta|evento|combate) principal`)},
		{kind: stage, lead: ptPhrase(`nas?|pelas?`), words: ptPhrase(`(?:quartas|oitavas) de final|semi-?final|(?:grande )?final`)},
	}

	// These words lead to far more than their English ones do, as in "por sorte", "com a Bia" and "na raça". So they are wary.
	ptOpeners = []form{
		{kind: forBelt, lead: ptPhrase(ptForStakes + `|e (?:ganh|conquist|lev|tom)(?:ou|aram) [oa]|e (?:manteve|defendeu) [oa]`)},
		{kind: andWon, lead: ptPhrase(`e (?:venceu|venceram|ganhou|ganharam)`)},
		{kind: andLost, lead: ptPhrase(`e (?:perdeu|perderam)`)},
		{kind: by, lead: ptPhrase(`por`), wary: true},
		{kind: with, lead: ptPhrase(`com|usando`), wary: true},
		{kind: atEvent, lead: ptPhrase(`no (?:evento|card)|evento:?`)},
		{kind: atEvent, lead: ptPhrase(`em|nas?|nos|numa?|(?-i:no|NO)`), wary: true}, // and not the No of "Dr. No"
	}
)

const (
	ptWeekdays = `(?:segunda|terça|quarta|quinta|sexta)(?:[ -]feira)?|sábado|domingo`
	ptMonths   = `(?:janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro|fev|abr|mai|ago|set|out|dez)`
)

// ptTopic has more words for an English topic, whose phrase it shares.
func ptTopic(words string, misspelt ...string) *topic {
	return newTopic("", spelling.AccentsOptional(words), misspelt...)
}

var ptHints = map[*topic]*topic{
	// "Mestre Bento" is a name, and "o mestre" is the GM.
	secrecy: ptTopic(`(?:segred|sigil|escond|ocult|abaf|encob|acobert|privad|`+
		`reservad|discret|revel|`+
		`divulg|públic|sorrateir|anônim|testemunh|extraoficia|vaz(?:a|ou))\pL*|surdina|moita|encolha|calada|panos|off|bastidores|rascunho|`+
		`ninguém|jogador(?:a|es|as)?|pjs?|narrador|(?:o|do|pro|ao|só) mestre|mestre$|portas? fechadas?|entre nós`,
		"segredo", "secreta", "secretamente", "abafada", "abafado", "sigilo", "escondido", "escondida"),
	uncounted: ptTopic(`exibiç\pL*|amistos[oa]s?|trein(?:o|amento|ando)|demonstração|brincadeira|val(?:e|er|eu|endo)`,
		"exibição"),
	denial: ptTopic(`não|ñ|nunca|jamais|nem|sem|quase|talvez|acho|parece|dizem|boato|` +
		`(?:supost|provável|possível|aparente)\pL*|` +
		`se|caso|ou|foi|foram|será|seria|teria|iria|dev(?:e|ia|eria)|pod(?:e|ia|eria)|(?:tent|fing)(?:ou|iu)|mentira`),
	when: ptTopic(`ontem|anteontem|hoje|amanhã|agora|atrás|` +
		`passad[oa]|que vem|(?:próxim|últim)[oa]|(?:` + ptWeekdays + `)$|dia \d+|\d+[º°o]? (?:de )?` + ptMonths + `|` +
		ptMonths + ` de \d{4}|\d+h\d*|segundos|minutos?`),
	ending: ptTopic(`noca[ul]t\pL*|decisão|pontos|finaliz\pL+|submissão|desist\pL+|des(?:class|qual)ific\pL+|`+
		`w\.?o|wxo|ausência`,
		"nocaute"),
	result: ptTopic(`empat\pL+|venc(?:e|i)\pL*|ganh\pL+|perd(?:e|id)\pL*|derrot\pL+|vitória d[eoa]|resultado|` +
		`(?:cancel|anul|adi|suspend|interromp)(?:ad[oa]|id[oa]|ou|eu)`),
	standing: ptTopic(`assaltos?|rodada|turno|títulos?|cinturão|campe(?:ão|ã|ões|onato)|divisão|categoria|` +
		`torneio|luta|revanche|` +
		`(?:marc|agend)ad[oa]|estre(?:ia|ante)|novat[oa]|desafiante|atual|visitantes?|convidad[oa]s?|peso[ -]\pL+|\d ?x ?\d`),
}

// ptGrammar has each word without its accents.
//
//nolint:misspell // it is Portuguese
const ptGrammar = `eu tu ele ela nos eles elas voce voces me te lhe meu minha seu sua seus suas dele dela deles delas este ` +
	`esta esse essa isto isso ` +
	`aquele aquela que quem qual alguem todos todas todo toda ambos ambas outro outra outros outras cada algum alguma nenhum nenhuma ` +
	`os um uma uns umas e mas porem porque pois quando enquanto onde como embora entao ` +
	`ao aos em na nas num numa por pelo pela pelos pelas para pra pro com contra entre sobre sob ate apos antes depois durante desde ` +
	`era eram estava tem tinha vai vao ja ainda tambem so apenas mesmo muito pouco bem mal mais menos logo aqui ali novamente ` +
	`facil rapido virada lavada goleada geral`
