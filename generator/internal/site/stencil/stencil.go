// Package stencil executes html/template's templates, to the same bytes, without
// that library's cost for each action.
//
// The library parses a template and decides how each action is escaped. This
// package turns the result into closures for one type of data, with every field
// looked up once. It knows only the common cases. On meeting any other, or any
// fault, it starts again and leaves the whole template to the library, which is
// therefore the one authority on what a template means and on what is wrong with it.
package stencil

import (
	"bytes"
	"errors"
	"html/template"
	"io"
	"reflect"
	"sync"
	"text/template/parse"
)

// Set is some templates that will be parsed no further. It may be used from any goroutine.
type Set struct {
	library *template.Template
	// compiled holds a renderer for each typedTemplate that has been run.
	compiled sync.Map
	// slow holds the names of those whose renderer has ever given up.
	slow sync.Map
}

// typedTemplate is a template with one type of data.
type typedTemplate struct {
	name string
	data reflect.Type
}

// New wraps the templates that are associated with one.
func New(templates *template.Template) *Set { return &Set{library: templates} }

// Execute appends what a template makes of some data.
func (s *Set) Execute(b *bytes.Buffer, name string, data any) error {
	value, start := reflect.ValueOf(data), b.Len()
	key := typedTemplate{name, reflect.TypeOf(data)}
	known, compiled := s.compiled.Load(key)
	if !compiled {
		known = s.compile(key)
		s.compiled.Store(key, known)
	}
	if known.(renderer)(b, value, value) {
		return nil
	}
	s.slow.Store(name, true)
	b.Truncate(start)
	return s.library.ExecuteTemplate(b, name, data)
}

func (s *Set) compile(key typedTemplate) renderer {
	// Only once the library has tried to run a template does its tree say how to escape. It need not get far.
	var cannotEscape *template.Error
	if err := s.library.ExecuteTemplate(io.Discard, key.name, nil); errors.As(err, &cannotEscape) {
		return giveUp
	}
	return compiler{library: s.library, done: map[typedTemplate]renderer{}}.template(key)
}

// Paths lists the templates that have been run, and says of each whether it has kept to the fast path.
func (s *Set) Paths() map[string]bool {
	paths := map[string]bool{}
	for key := range s.compiled.Range {
		name := key.(typedTemplate).name
		_, slow := s.slow.Load(name)
		paths[name] = !slow
	}
	return paths
}

// renderer writes part of a template, given the values of "." and "$". It returns
// false to leave the whole template to the library.
type renderer func(b *bytes.Buffer, dot, top reflect.Value) bool

func giveUp(*bytes.Buffer, reflect.Value, reflect.Value) bool { return false }

// compiler knows the types of "." and "$". Either is nil if it can vary.
type compiler struct {
	library  *template.Template
	done     map[typedTemplate]renderer
	dot, top reflect.Type
}

func (c compiler) template(u typedTemplate) renderer {
	if known := c.done[u]; known != nil {
		return known
	}
	c.done[u] = giveUp // for a template that calls itself, or that the library derived
	if t := c.library.Lookup(u.name); t != nil && t.Tree != nil {
		c.dot, c.top = u.data, u.data
		c.done[u] = c.list(t.Tree.Root)
	}
	return c.done[u]
}

func (c compiler) within(dot reflect.Type) compiler {
	c.dot = dot
	return c
}

func (c compiler) list(list *parse.ListNode) renderer {
	var renderers []renderer
	if list != nil {
		for _, node := range list.Nodes {
			renderers = append(renderers, c.node(node))
		}
	}
	return func(b *bytes.Buffer, dot, top reflect.Value) bool {
		for _, next := range renderers {
			if !next(b, dot, top) {
				return false
			}
		}
		return true
	}
}

func (c compiler) node(node parse.Node) renderer {
	switch node := node.(type) {
	case *parse.TextNode:
		return func(b *bytes.Buffer, _, _ reflect.Value) bool {
			b.Write(node.Text)
			return true
		}
	case *parse.ActionNode:
		return c.action(node.Pipe)
	case *parse.IfNode:
		return c.branch(&node.BranchNode, false)
	case *parse.WithNode:
		return c.branch(&node.BranchNode, true)
	case *parse.RangeNode:
		return c.loop(node)
	case *parse.TemplateNode:
		return c.call(node)
	}
	return giveUp
}

// branch is an "if", or a "with", which also moves the dot.
func (c compiler) branch(node *parse.BranchNode, with bool) renderer {
	test, inner := c.pipeline(node.Pipe), c
	if with {
		inner = c.within(test.kind)
	}
	then, otherwise := inner.list(node.List), c.list(node.ElseList)
	return func(b *bytes.Buffer, dot, top reflect.Value) bool {
		value := test.get(dot, top)
		switch holds, known := truth(value); {
		case !holds:
			return known && otherwise(b, dot, top)
		case with:
			return then(b, value, top)
		}
		return then(b, dot, top)
	}
}

func (c compiler) loop(node *parse.RangeNode) renderer {
	over := c.pipeline(node.Pipe)
	if over.kind == nil || over.kind.Kind() != reflect.Slice && over.kind.Kind() != reflect.Array {
		return giveUp
	}
	body, otherwise := c.within(over.kind.Elem()).list(node.List), c.list(node.ElseList)
	return func(b *bytes.Buffer, dot, top reflect.Value) bool {
		items := over.get(dot, top)
		if !items.IsValid() {
			return false
		}
		for i := range items.Len() {
			if !body(b, items.Index(i), top) {
				return false
			}
		}
		return items.Len() > 0 || otherwise(b, dot, top)
	}
}

func (c compiler) call(node *parse.TemplateNode) renderer {
	if node.Pipe == nil {
		called := c.template(typedTemplate{name: node.Name})
		return func(b *bytes.Buffer, _, _ reflect.Value) bool { return called(b, reflect.Value{}, reflect.Value{}) }
	}
	data := c.pipeline(node.Pipe)
	called := c.template(typedTemplate{node.Name, data.kind})
	return func(b *bytes.Buffer, dot, top reflect.Value) bool {
		value := data.get(dot, top)
		return value.IsValid() && called(b, value, value)
	}
}
