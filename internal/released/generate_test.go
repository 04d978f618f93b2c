// Package released guards the API that has been released. Each api_*_test.go
// uses all that one release exported, at its released type, and only has to compile.
package released

import (
	"flag"
	"fmt"
	"go/format"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

var (
	checkout = flag.String("checkout", "", "a folder with the source of the release to write a guard for")
	release  = flag.String("release", "", "the name of that release")
)

func TestWriteTheGuardOfARelease(t *testing.T) {
	if *checkout == "" || *release == "" {
		t.Skip("run with -checkout and -release, once for each release")
	}
	g := guard{imports: map[string]string{}}
	for _, pkg := range publicPackages(t, *checkout) {
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				g.use(object)
			}
		}
	}
	source, err := format.Source(g.file(*release))
	must(t, err)
	file, err := os.OpenFile("api_"+*release+"_test.go", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	must(t, err)
	_, err = file.Write(source)
	must(t, err)
	must(t, file.Close())
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func isInternal(path string) bool { return slices.Contains(strings.Split(path, "/"), "internal") }

// publicPackages loads each package of the module that another module could import.
func publicPackages(t *testing.T, dir string) (packages []*types.Package) {
	t.Helper()
	list := exec.Command("go", "list", "-export", "-deps", "-f", "{{if .GoFiles}}{{.ImportPath}}\t{{.Name}}\t{{.DepOnly}}\t{{.Export}}\n{{end}}", "./...")
	list.Dir, list.Stderr = dir, os.Stderr
	listed, err := list.Output()
	must(t, err)
	exports := map[string]string{}
	loader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for line := range strings.Lines(string(listed)) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		path, name, foreign := fields[0], fields[1], fields[2] == "true"
		if exports[path] = fields[3]; !foreign && name != "main" && !isInternal(path) {
			pkg, err := loader.Import(path)
			must(t, err)
			packages = append(packages, pkg)
		}
	}
	return packages
}

// guard is a guard's source while it is written.
type guard struct {
	body    strings.Builder
	imports map[string]string // each path's name
}

func (g *guard) printf(format string, args ...any) { fmt.Fprintf(&g.body, format+"\n", args...) }

func (g *guard) file(release string) []byte {
	text := fmt.Appendf(nil, "// Code generated from release %s by TestWriteTheGuardOfARelease. DO NOT EDIT.\n\npackage released\n\nimport (\n", release)
	for _, path := range slices.Sorted(maps.Keys(g.imports)) {
		text = fmt.Appendf(text, "%s %q\n", g.imports[path], path)
	}
	return fmt.Appendf(text, ")\n%s", g.body.String())
}

func (g *guard) qualify(pkg *types.Package) string {
	if g.imports[pkg.Path()] == "" {
		name := pkg.Name()
		for slices.Contains(slices.Collect(maps.Values(g.imports)), name) {
			name += "_"
		}
		g.imports[pkg.Path()] = name
	}
	return g.imports[pkg.Path()]
}

func (g *guard) spell(t types.Type) string { return types.TypeString(t, g.qualify) }

// use writes a function that uses all of one exported name.
func (g *guard) use(object types.Object) {
	name := g.qualify(object.Pkg()) + "." + object.Name()
	var params, args []string
	if generic, ok := object.Type().(interface{ TypeParams() *types.TypeParamList }); ok && !isValue(object) {
		for param := range generic.TypeParams().TypeParams() {
			params, args = append(params, g.spell(param)+" "+g.spell(param.Constraint())), append(args, g.spell(param))
		}
	}
	name += bracket(args)
	g.printf("\nfunc _%s() {", bracket(params))
	switch object.(type) {
	case *types.Const:
		g.useConstant(name, object.Type())
	case *types.Var:
		g.pin("&"+name, types.NewPointer(object.Type()))
	case *types.Func:
		g.pin(name, bare(object.Type()))
	case *types.TypeName:
		g.useType(name, object.Type())
	}
	g.printf("}")
}

func isValue(object types.Object) bool {
	switch object.(type) {
	case *types.Const, *types.Var:
		return true
	}
	return false
}

func bracket(list []string) string {
	if len(list) == 0 {
		return ""
	}
	return "[" + strings.Join(list, ", ") + "]"
}

// pin holds an expression to a type, or only uses it if no other module could name that type.
func (g *guard) pin(expression string, t types.Type) {
	if nameable(t) {
		g.printf("var _ %s = %s", g.spell(t), expression)
	} else {
		g.printf("_ = %s", expression)
	}
}

// useConstant leaves the value free to change.
func (g *guard) useConstant(name string, t types.Type) {
	g.pin("new("+name+")", types.NewPointer(types.Default(t)))
	if types.Default(t) == t {
		g.printf("const _ = %s", name)
	} else {
		g.printf("type untyped %s\nconst _ untyped = %s", types.Default(t), name)
	}
}

func (g *guard) useType(name string, t types.Type) {
	g.printf("var v *%s\n_ = v", name)
	if alias, ok := t.(*types.Alias); ok {
		t = types.Unalias(alias)
		g.pin("v", types.NewPointer(t))
	}
	if types.Comparable(t) {
		g.printf("var _ map[%s]bool", name)
	}
	switch under := t.Underlying().(type) {
	case *types.Struct:
		g.useFields(name, t, under)
	case *types.Interface: // one more method would break those who implement it
		if nameable(under) {
			g.printf("*v = (%s)(nil)", g.spell(under))
		}
	default:
		if nameable(under) {
			g.printf("_ = (*%s)(v)", g.spell(under))
		}
	}
	onValue := types.NewMethodSet(t)
	for method := range onValue.Methods() {
		if method.Obj().Exported() {
			g.printf("_ = %s.%s", name, method.Obj().Name())
			g.pin("(*v)."+method.Obj().Name(), bare(method.Type()))
		}
	}
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if method.Obj().Exported() && onValue.Lookup(nil, method.Obj().Name()) == nil {
			g.pin("v."+method.Obj().Name(), bare(method.Type()))
		}
	}
}

// useFields takes the address of each field, promoted ones too, and names the struct's own in a literal.
func (g *guard) useFields(name string, t types.Type, fields *types.Struct) {
	for _, candidate := range fieldNames(fields) {
		found, index, _ := types.LookupFieldOrMethod(t, true, nil, candidate)
		if field, ok := found.(*types.Var); ok {
			g.pin("&v."+candidate, types.NewPointer(field.Type()))
			if len(index) == 1 {
				g.printf("_ = %s{%s: v.%[2]s}", name, candidate)
			}
		}
	}
}

func fieldNames(s *types.Struct) (names []string) {
	for field := range s.Fields() {
		if field.Exported() {
			names = append(names, field.Name())
		}
		t := field.Type()
		if pointer, ok := t.(*types.Pointer); ok {
			t = pointer.Elem()
		}
		if inner, ok := t.Underlying().(*types.Struct); ok && field.Embedded() {
			names = append(names, fieldNames(inner)...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// bare is a function's type without its receiver, its type parameters and any names.
func bare(t types.Type) types.Type {
	s := t.(*types.Signature)
	return types.NewSignatureType(nil, nil, nil, unnamed(s.Params()), unnamed(s.Results()), s.Variadic())
}

func unnamed(tuple *types.Tuple) *types.Tuple {
	var vars []*types.Var
	for v := range tuple.Variables() {
		vars = append(vars, types.NewParam(token.NoPos, nil, "", v.Type()))
	}
	return types.NewTuple(vars...)
}

// nameable reports whether another module could write the type out.
func nameable(t types.Type) bool {
	switch t := t.(type) {
	case interface {
		Obj() *types.TypeName
		TypeArgs() *types.TypeList
	}:
		name := t.Obj()
		return (name.Pkg() == nil || name.Exported() && !isInternal(name.Pkg().Path())) && allNameable(slices.Collect(t.TypeArgs().Types()))
	case *types.Map:
		return nameable(t.Key()) && nameable(t.Elem())
	case interface{ Elem() types.Type }:
		return nameable(t.Elem())
	case *types.Signature:
		parts := slices.AppendSeq(slices.Collect(t.Params().Variables()), t.Results().Variables())
		return !slices.ContainsFunc(parts, func(v *types.Var) bool { return !nameable(v.Type()) })
	case *types.Struct:
		return allPublic(slices.Collect(t.Fields()))
	case *types.Interface:
		return allPublic(slices.Collect(t.Methods()))
	}
	return true
}

func allNameable(list []types.Type) bool {
	return !slices.ContainsFunc(list, func(t types.Type) bool { return !nameable(t) })
}

func allPublic[T types.Object](members []T) bool {
	return !slices.ContainsFunc(members, func(m T) bool { return !m.Exported() || !nameable(m.Type()) })
}
