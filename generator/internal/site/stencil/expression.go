package stencil

import (
	"reflect"
	"text/template/parse"
)

// expression works out a value. It returns an invalid one to leave the template to the library.
type expression struct {
	get func(dot, top reflect.Value) reflect.Value
	// kind is nil if the value's type can vary.
	kind reflect.Type
}

var unknown = expression{get: func(_, _ reflect.Value) reflect.Value { return reflect.Value{} }}

func (c compiler) pipeline(pipe *parse.PipeNode) expression {
	if len(pipe.Decl) > 0 || len(pipe.Cmds) != 1 {
		return unknown
	}
	return c.command(pipe.Cmds[0])
}

func (c compiler) command(command *parse.CommandNode) expression {
	if len(command.Args) == 1 {
		return c.operand(command.Args[0])
	}
	var operands []expression
	for _, argument := range command.Args[1:] {
		operands = append(operands, c.operand(argument))
	}
	switch name := function(command); {
	case name == "or", name == "and":
		return firstWithTruth(operands, name == "or")
	case name == "not" && len(operands) == 1:
		return not(operands[0])
	}
	return unknown
}

// function returns the name that a command calls, if it calls one.
func function(command *parse.CommandNode) string {
	if name, ok := command.Args[0].(*parse.IdentifierNode); ok {
		return name.Ident
	}
	return ""
}

func (c compiler) operand(node parse.Node) expression {
	dot := expression{func(dot, _ reflect.Value) reflect.Value { return dot }, c.dot}
	switch node := node.(type) {
	case *parse.DotNode:
		return dot
	case *parse.FieldNode:
		return dot.fields(node.Ident)
	case *parse.VariableNode:
		if node.Ident[0] == "$" {
			return expression{func(_, top reflect.Value) reflect.Value { return top }, c.top}.fields(node.Ident[1:])
		}
	case *parse.StringNode:
		text := reflect.ValueOf(node.Text)
		return expression{func(_, _ reflect.Value) reflect.Value { return text }, text.Type()}
	case *parse.PipeNode:
		return c.pipeline(node)
	}
	return unknown
}

func (e expression) fields(names []string) expression {
	for _, name := range names {
		e = e.field(name)
	}
	return e
}

func (e expression) field(name string) expression {
	owner := e.kind
	if owner != nil && owner.Kind() == reflect.Pointer {
		owner = owner.Elem()
	}
	if owner == nil || owner.Kind() != reflect.Struct {
		return unknown
	}
	field, found := owner.FieldByName(name)
	if !found || !field.IsExported() || reflect.PointerTo(owner).NumMethod() > 0 {
		return unknown
	}
	return expression{func(dot, top reflect.Value) reflect.Value {
		value := e.get(dot, top)
		for _, i := range field.Index {
			value = reflect.Indirect(value)
			if !value.IsValid() {
				break
			}
			value = value.Field(i)
		}
		return value
	}, field.Type}
}

// firstWithTruth implements "or" and "and". It gives the first operand whose truth is as wanted, or else the last.
func firstWithTruth(operands []expression, wanted bool) expression {
	return expression{get: func(dot, top reflect.Value) (value reflect.Value) {
		for _, operand := range operands {
			value = operand.get(dot, top)
			if holds, known := truth(value); !known {
				return reflect.Value{}
			} else if holds == wanted {
				break
			}
		}
		return value
	}}
}

func not(operand expression) expression {
	return expression{get: func(dot, top reflect.Value) reflect.Value {
		if holds, known := truth(operand.get(dot, top)); known {
			return reflect.ValueOf(!holds)
		}
		return reflect.Value{}
	}}
}

func truth(value reflect.Value) (holds, known bool) {
	switch value.Kind() {
	case reflect.String, reflect.Slice, reflect.Array:
		return value.Len() > 0, true
	case reflect.Bool, reflect.Int, reflect.Pointer:
		return !value.IsZero(), true
	case reflect.Struct:
		return true, true
	default:
		return false, false
	}
}
