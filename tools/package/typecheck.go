package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/packages"
)

func checkTypes() error {
	for _, t := range foreign() {
		count, err := t.typecheck(".")
		if err != nil {
			return err
		}
		fmt.Printf("ok  \t%s: the types of %d packages\n", t, count)
	}
	return nil
}

type importer map[string]*types.Package

func (i importer) Import(path string) (*types.Package, error) {
	if i[path] == nil {
		return nil, fmt.Errorf("%s is not among the imports", path)
	}
	return i[path], nil
}

// typecheck checks every package of the module in dir, and returns how many
// there are. Of their dependencies it reads only the declarations. Names from
// C are taken on trust: the stand-in tests compile those.
func (t target) typecheck(dir string) (int, error) {
	all, err := t.list(dir, "./...")
	if err != nil {
		return 0, err
	}
	var (
		_, arch = t.split()
		files   = token.NewFileSet()
		checked = map[*packages.Package]*types.Package{}
		faults  []error
		count   int
	)
	for _, p := range all {
		syntax, err := parse(files, p.GoFiles)
		if err != nil {
			return 0, err
		}
		imports := importer{"unsafe": types.Unsafe}
		for path, dependency := range p.Imports {
			if path != "unsafe" {
				imports[path] = checked[dependency]
			}
		}
		config := types.Config{
			Importer: imports, FakeImportC: true, IgnoreFuncBodies: !isOurs(p), Sizes: types.SizesFor("gc", arch),
			Error: func(err error) {
				if isOurs(p) {
					faults = append(faults, fmt.Errorf("%s: %w", t, err))
				}
			},
		}
		checked[p], _ = config.Check(p.PkgPath, files, syntax, nil)
		if isOurs(p) {
			count++
		}
	}
	return count, errors.Join(faults...)
}

func parse(files *token.FileSet, names []string) ([]*ast.File, error) {
	var syntax []*ast.File
	for _, name := range names {
		f, err := parser.ParseFile(files, name, nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		syntax = append(syntax, f)
	}
	return syntax, nil
}
