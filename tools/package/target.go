package main

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/tools/go/packages"
)

// target is a system and a processor, as in "android/arm64".
type target string

// foreign returns the targets that are packaged, apart from Linux.
func foreign() []target {
	return []target{"android/arm64", "android/arm", "darwin/arm64", "windows/amd64"}
}

func (t target) split() (system, arch string) {
	system, arch, _ = strings.Cut(string(t), "/")
	return system, arch
}

// list finds the files that a package for this target is made from. It compiles
// nothing, and so needs no C compiler for the target.
func (t target) list(dir, pattern string) ([]*packages.Package, error) {
	system, arch := t.split()
	roots, err := packages.Load(&packages.Config{
		Mode: packages.NeedName | packages.NeedFiles | packages.NeedEmbedFiles | packages.NeedImports | packages.NeedDeps | packages.NeedModule,
		Dir:  dir, Env: append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=1"),
		BuildFlags: []string{"-tags=release,migrated_fynedo"},
	}, pattern)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", t, err)
	}
	var all []*packages.Package // each after those that it imports
	for p := range packages.Postorder(roots) {
		if len(p.Errors) > 0 {
			return nil, fmt.Errorf("%s: %w", t, p.Errors[0])
		}
		all = append(all, p)
	}
	return all, nil
}

func isOurs(p *packages.Package) bool { return p.Module != nil && p.Module.Main }
