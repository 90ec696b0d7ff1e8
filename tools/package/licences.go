package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"carrom/ui/page/about/credits"
)

const creditsFile = "ui/page/about/credits/credits.json.gz"

var (
	noticeName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|copyright|notice|ofl|ftl)([-._].*)?$`)
	sourceName = regexp.MustCompile(`\.(go|c|h|sh|py|ya?ml|json)$`)
)

// source is a module, and those of its folders whose notices bear on the app.
type source struct {
	root, version string
	folders       map[string]bool
}

// gather returns what the main package in dir includes on any of the targets, Go aside.
func gather(dir string, targets ...target) ([]credits.Part, error) {
	sources := map[string]source{}
	for _, t := range targets {
		all, err := t.list(dir, ".")
		if err != nil {
			return nil, err
		}
		for _, p := range all {
			if p.Module == nil || isOurs(p) {
				continue
			}
			if _, ok := sources[p.Module.Path]; !ok {
				sources[p.Module.Path] = source{p.Module.Dir, p.Module.Version, map[string]bool{}}
			}
			if err := sources[p.Module.Path].add(p); err != nil {
				return nil, err
			}
		}
	}
	var parts []credits.Part
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		part, err := sources[name].part(name)
		if err != nil {
			return nil, err
		}
		parts = append(parts, part)
	}
	return parts, nil
}

// add takes in the folders of a package's files and all above them. A package
// with C in it may include files from any folder below, as GLFW's does.
func (s source) add(p *packages.Package) error {
	for _, file := range slices.Concat(p.GoFiles, p.EmbedFiles) {
		for dir := filepath.Dir(file); len(dir) >= len(s.root); dir = filepath.Dir(dir) {
			s.folders[dir] = true
		}
	}
	// FreeType's licence only points there.
	if more := filepath.Join(s.root, "licenses"); isDir(more) {
		s.folders[more] = true
	}
	if !slices.ContainsFunc(p.OtherFiles, func(name string) bool { return filepath.Ext(name) == ".c" }) {
		return nil
	}
	return filepath.WalkDir(p.Dir, func(path string, d fs.DirEntry, err error) error {
		if err == nil && d.IsDir() {
			s.folders[path] = true
		}
		return err
	})
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (s source) part(name string) (credits.Part, error) {
	part := credits.Part{Name: name, Version: s.version}
	for _, dir := range slices.Sorted(maps.Keys(s.folders)) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return part, err
		}
		for _, e := range entries {
			if e.IsDir() || !noticeName.MatchString(e.Name()) || sourceName.MatchString(e.Name()) {
				continue
			}
			path := filepath.Join(dir, e.Name())
			text, err := os.ReadFile(path)
			if err != nil {
				return part, err
			}
			part.Notices = append(part.Notices, credits.Notice{
				File: filepath.ToSlash(path[len(s.root)+1:]),
				Text: strings.ToValidUTF8(strings.ReplaceAll(string(text), "\r\n", "\n"), "?"),
			})
		}
	}
	if len(part.Notices) == 0 {
		return part, fmt.Errorf("%s has no licence file in %s", name, s.root)
	}
	return part, nil
}

func currentParts() ([]credits.Part, error) {
	modules, err := gather(".", append(foreign(), "linux/amd64")...)
	if err != nil {
		return nil, err
	}
	// Not every installation of Go keeps its licence, which its own modules share.
	sys := slices.IndexFunc(modules, func(p credits.Part) bool { return p.Name == "golang.org/x/sys" })
	if sys < 0 {
		return nil, errors.New("golang.org/x/sys, which supplies the licence of Go, is not linked")
	}
	dir := filepath.FromSlash("ui/kit/look/font")
	font, err := source{root: dir, folders: map[string]bool{dir: true}}.part("Noto Sans Devanagari")
	return append([]credits.Part{{Name: "Go", Notices: modules[sys].Notices}, font}, modules...), err
}

func refreshLicences() error {
	parts, err := currentParts()
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if err := errors.Join(json.NewEncoder(w).Encode(parts), w.Close()); err != nil {
		return err
	}
	fmt.Printf("%s: %d parts in %d bytes\n", creditsFile, len(parts), packed.Len())
	return os.WriteFile(creditsFile, packed.Bytes(), 0o644)
}

func checkLicences() error {
	want, err := currentParts()
	if err != nil {
		return err
	}
	got, err := credits.Load()
	if err != nil {
		return err
	}
	if names := differing(got, want); len(names) > 0 {
		return fmt.Errorf("the licences are out of date, so run make licences: %s", strings.Join(names, ", "))
	}
	fmt.Printf("ok  \tthe licences of %d parts are current\n", len(got))
	return nil
}

// differing names the parts that are not the same in both lists.
func differing(a, b []credits.Part) []string {
	var names []string
	for _, p := range slices.Concat(a, b) {
		same := func(q credits.Part) bool {
			return p.Name == q.Name && p.Version == q.Version && slices.Equal(p.Notices, q.Notices)
		}
		if !slices.ContainsFunc(a, same) || !slices.ContainsFunc(b, same) {
			names = append(names, p.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func printNotices() error {
	parts, err := credits.Load()
	if err != nil {
		return err
	}
	fmt.Println("Carrom includes these works, on one system or another, each under its own licence.")
	fmt.Println("Each module is unchanged, and its source is at the address that names it.")
	rule := strings.Repeat("=", 78)
	for _, p := range parts {
		for _, n := range p.Notices {
			fmt.Printf("\n%s\n%s (%s)\n%s\n\n%s\n", rule, strings.TrimSpace(p.Name+" "+p.Version), n.File, rule, strings.Trim(n.Text, "\n"))
		}
	}
	return nil
}
