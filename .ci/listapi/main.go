// Listapi prints the API of the package in the current directory, one sorted line to a fact.
//
// Each line holds on its own, so a change that keeps programs working only adds lines. For that reason parameters
// have no names, and being comparable is a line of its own. An interface's methods are also on its type's line,
// since gaining one breaks the types that implement it.
package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"log"
	"slices"
	"strings"
)

func main() {
	lines, err := listAPI(".")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Join(lines, "\n"))
}

func listAPI(dir string) ([]string, error) {
	pkg, err := importer.ForCompiler(token.NewFileSet(), "source", nil).Import(dir)
	if err != nil {
		return nil, err
	}
	l := listing{pkg: pkg}
	for _, name := range pkg.Scope().Names() {
		if token.IsExported(name) {
			l.addObject(pkg.Scope().Lookup(name))
		}
	}
	slices.Sort(l.lines)
	return slices.Compact(l.lines), nil
}

type listing struct {
	pkg   *types.Package
	lines []string
}

func (l *listing) add(format string, args ...any) {
	l.lines = append(l.lines, fmt.Sprintf(format, args...))
}

func (l *listing) addObject(object types.Object) {
	name, t := object.Name(), object.Type()
	switch object := object.(type) {
	case *types.Const:
		l.add("%s const %s = %s", name, l.spell(t), object.Val().ExactString())
	case *types.Var:
		l.add("%s var %s", name, l.spell(t))
	case *types.Func:
		l.add("%s %s", name, l.spell(t))
	case *types.TypeName:
		if object.IsAlias() {
			l.add("%s type = %s", name, l.spell(types.Unalias(t)))
		} else {
			l.add("%s type %s", l.spell(t), l.shape(t))
		}
		if types.Comparable(t) {
			l.add("%s is comparable", name)
		}
		l.addFields(name, t)
		l.addMethods(name, t)
	}
}

// shape spells an underlying type, without what has lines of its own.
func (l *listing) shape(t types.Type) string {
	switch under := t.Underlying().(type) {
	case *types.Struct:
		return "struct"
	case *types.Interface:
		if under.IsMethodSet() {
			var names []string
			for method := range under.Methods() {
				names = append(names, method.Name())
			}
			return "interface{" + strings.Join(names, ", ") + "}"
		}
	}
	return l.spell(t.Underlying())
}

// addFields lists the exported fields that a selector can reach, promoted ones included.
func (l *listing) addFields(name string, t types.Type) {
	seen := map[*types.Struct]bool{}
	var visit func(types.Type)
	visit = func(part types.Type) {
		if pointer, ok := part.(*types.Pointer); ok {
			part = pointer.Elem()
		}
		fields, ok := part.Underlying().(*types.Struct)
		if !ok || seen[fields] {
			return
		}
		seen[fields] = true
		for i := range fields.NumFields() {
			field := fields.Field(i)
			if reached, _, _ := types.LookupFieldOrMethod(t, true, l.pkg, field.Name()); field.Exported() && reached == field {
				l.add("%s.%s field %s", name, field.Name(), strings.TrimSpace(l.spell(field.Type())+" "+fields.Tag(i)))
			}
			if field.Embedded() {
				visit(field.Type())
			}
		}
	}
	visit(t)
}

// addMethods lists the exported methods, promoted ones included.
func (l *listing) addMethods(name string, t types.Type) {
	ofValue := types.NewMethodSet(t)
	for _, set := range []*types.MethodSet{ofValue, types.NewMethodSet(types.NewPointer(t))} {
		for selection := range set.Methods() {
			method, kind := selection.Obj(), "method"
			if ofValue.Lookup(method.Pkg(), method.Name()) == nil {
				kind = "pointer method"
			}
			if method.Exported() {
				l.add("%s.%s %s %s", name, method.Name(), kind, l.spell(selection.Type()))
			}
		}
	}
}

// spell writes a type. Other packages go by their paths, which tell math/rand from math/rand/v2.
func (l *listing) spell(t types.Type) string {
	if f, ok := t.(*types.Signature); ok && f.TypeParams() == nil {
		t = types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
	}
	return types.TypeString(t, types.RelativeTo(l.pkg))
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var vars []*types.Var
	for v := range tuple.Variables() {
		vars = append(vars, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(vars...)
}
