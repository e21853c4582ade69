package theme

import (
	"errors"
	"html/template"
	"regexp"
	"strings"
	"text/template/parse"

	"fightsheet/generator/internal/locale"
	"fightsheet/generator/internal/site/markup"
)

// A template asks for its words with {{say "key"}}, or {{say "key" "blank" .Field}}. Each is
// filled in once, when the theme is loaded, so that a page costs no more than it would with
// the words typed into the template.

// functions lets a template that calls say be parsed. Only a call that could not be filled in gets to run it.
var functions = template.FuncMap{"say": func(...any) (string, error) { return "", errNotFilled }}

// fillTemplate replaces each say in part of a template with the phrase's words, and an action for each blank.
func fillTemplate(l *locale.Locale, list *parse.ListNode) {
	if list == nil {
		return
	}
	var filled []parse.Node
	for _, node := range list.Nodes {
		var branch parse.BranchNode
		switch node := node.(type) {
		case *parse.IfNode:
			branch = node.BranchNode
		case *parse.WithNode:
			branch = node.BranchNode
		case *parse.RangeNode:
			branch = node.BranchNode
		case *parse.ActionNode:
			if words, err := phraseNodes(l, node); err == nil {
				filled = appendNodes(filled, words...)
				continue
			}
		}
		fillTemplate(l, branch.List)
		fillTemplate(l, branch.ElseList)
		filled = appendNodes(filled, node)
	}
	list.Nodes = filled
}

// appendNodes joins text to the text before it, so that it is one step to print.
func appendNodes(list []parse.Node, nodes ...parse.Node) []parse.Node {
	for _, node := range nodes {
		if text, isText := node.(*parse.TextNode); isText && len(list) > 0 {
			if before, joins := list[len(list)-1].(*parse.TextNode); joins {
				before.Text = append(before.Text, text.Text...)
				continue
			}
		}
		list = append(list, node)
	}
	return list
}

var errNotFilled = errors.New("this say cannot be filled in")

func phraseNodes(l *locale.Locale, action *parse.ActionNode) ([]parse.Node, error) {
	args := action.Pipe.Cmds[0].Args
	if len(action.Pipe.Decl) > 0 || len(action.Pipe.Cmds) > 1 || args[0].String() != "say" || len(args)%2 != 0 {
		return nil, errNotFilled
	}
	key, quoted := args[1].(*parse.StringNode)
	if !quoted || l.Phrase(key.Text) == nil {
		return nil, errNotFilled
	}
	f := filler{action, map[string]parse.Node{}}
	for i := 2; i < len(args); i += 2 {
		if name, quoted := args[i].(*parse.StringNode); quoted {
			f.blanks[name.Text] = args[i+1]
		}
	}
	return f.nodes(l.Wording(key.Text, 0, nil))
}

// filler makes the nodes that take the place of one say.
type filler struct {
	action *parse.ActionNode
	blanks map[string]parse.Node
}

func (f filler) nodes(wording locale.Wording) ([]parse.Node, error) {
	var nodes []parse.Node
	for _, piece := range wording {
		switch {
		case piece.Kind == locale.Words:
			nodes = append(nodes, &parse.TextNode{NodeType: parse.NodeText, Pos: f.action.Pos, Text: []byte(markup.Fixed(piece.Text))})
		case piece.Kind == locale.Blank && f.blanks[piece.Text] != nil:
			nodes = append(nodes, f.printing(piece.Text))
		case piece.Kind == locale.Span || piece.Kind == locale.Choice: // a template has no markup for the one, nor traits for the other
			inner, err := f.nodes(piece.Inner)
			if err != nil {
				return nil, err
			}
			nodes = append(nodes, inner...)
		case piece.Kind == locale.Optional:
			optional, err := f.optional(piece.Inner)
			if err != nil {
				return nil, err
			}
			nodes = append(nodes, optional...)
		default:
			return nil, errNotFilled
		}
	}
	return nodes, nil
}

// printing returns an action that prints one blank. It is a copy of the say, so that a fault in it is reported at the say's place.
func (f filler) printing(blank string) *parse.ActionNode {
	action := f.action.Copy().(*parse.ActionNode)
	action.Pipe.Cmds[0].Args = []parse.Node{f.blanks[blank].Copy()}
	return action
}

// optional wraps a part in an {{if}} for each of its blanks.
func (f filler) optional(part locale.Wording) ([]parse.Node, error) {
	nodes, err := f.nodes(part)
	for _, piece := range part {
		if piece.Kind == locale.Blank && err == nil {
			nodes = []parse.Node{&parse.IfNode{BranchNode: parse.BranchNode{
				NodeType: parse.NodeIf, Pos: f.action.Pos, Pipe: f.printing(piece.Text).Pipe,
				List: &parse.ListNode{NodeType: parse.NodeList, Nodes: nodes},
			}}}
		}
	}
	return nodes, err
}

// sayInSheet finds where a style sheet asks for a phrase.
var sayInSheet = regexp.MustCompile(`say\("([a-z_]+\.[a-z0-9_]+)"\)`)

var cssEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\a `, "<", `\3c `)

// fillSheet replaces each say("key") in a style sheet with the phrase, as a CSS string.
func fillSheet(l *locale.Locale, sheet []byte) []byte {
	return sayInSheet.ReplaceAllFunc(sheet, func(call []byte) []byte {
		return []byte(`"` + cssEscapes.Replace(l.Say(string(sayInSheet.FindSubmatch(call)[1]))) + `"`)
	})
}
