// Package apilist keeps api.txt, the list of all that the module promises, true.
package apilist

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const root = "../.."

var update = flag.Bool("update", false, "rewrite api.txt")

func TestListIsCurrent(t *testing.T) {
	list := filepath.Join(root, "api.txt")
	now := exported(t)
	if *update {
		if err := os.WriteFile(list, []byte(strings.Join(now, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(list)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.Split(strings.TrimSpace(string(text)), "\n")
	for _, line := range promised {
		if !slices.Contains(now, line) {
			t.Errorf("this promise is broken: %s", line)
		}
	}
	for _, line := range now {
		if !slices.Contains(promised, line) {
			t.Errorf("new; run go test ./internal/apilist -update to promise it: %s", line)
		}
	}
}

// exported returns a sorted line for each exported name of the public packages.
func exported(t *testing.T) (lines []string) {
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", "cmd", "internal", "testdata"}, entry.Name()):
			return fs.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, path), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		ast.FileExports(file)
		for _, decl := range file.Decls {
			for _, line := range describe(decl) {
				lines = append(lines, file.Name.Name+": "+line)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func describe(decl ast.Decl) (lines []string) {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		name := decl.Name.Name
		if decl.Recv != nil {
			receiver := types.ExprString(decl.Recv.List[0].Type)
			if !token.IsExported(strings.TrimPrefix(receiver, "*")) {
				return nil
			}
			name = "(" + receiver + ") " + name
		}
		return []string{"func " + name + signature(decl.Type)}
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				lines = append(lines, describeType(spec)...)
			case *ast.ValueSpec:
				for _, name := range spec.Names {
					lines = append(lines, fmt.Sprint(decl.Tok, " ", name))
				}
			}
		}
	}
	return lines
}

func describeType(spec *ast.TypeSpec) []string {
	name := "type " + spec.Name.Name + typeList("[", spec.TypeParams, "]")
	var members *ast.FieldList
	switch t := spec.Type.(type) {
	case *ast.StructType:
		name, members = name+" struct", t.Fields
	case *ast.InterfaceType:
		name, members = name+" interface", t.Methods
	default:
		return []string{name + " " + typeString(t)}
	}
	lines := []string{name}
	for _, member := range members.List {
		if member.Names == nil {
			lines = append(lines, name+", embedded "+typeString(member.Type))
		}
		for _, field := range member.Names {
			lines = append(lines, name+", "+field.Name+" "+typeString(member.Type))
		}
	}
	return lines
}

// typeString leaves out the names of parameters, which are no promise.
func typeString(e ast.Expr) string {
	if f, ok := e.(*ast.FuncType); ok {
		return "func" + signature(f)
	}
	return types.ExprString(e)
}

func signature(f *ast.FuncType) string {
	return typeList("[", f.TypeParams, "]") + typeList("(", f.Params, ")") + typeList(" (", f.Results, ")")
}

func typeList(before string, fields *ast.FieldList, after string) string {
	if fields == nil {
		return ""
	}
	var list []string
	for _, field := range fields.List {
		list = append(list, slices.Repeat([]string{typeString(field.Type)}, max(len(field.Names), 1))...)
	}
	return before + strings.Join(list, ", ") + after
}
