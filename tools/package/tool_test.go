package main

import (
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"carrom/ui/page/about/credits"
)

// module writes a main module that may import three others.
func module(t *testing.T, files map[string]string) string {
	t.Helper()
	tree := fstest.MapFS{}
	add := func(name, text string) { tree[name] = &fstest.MapFile{Data: []byte(text)} }
	mod := "module app\ngo 1.26\n"
	for _, name := range []string{"a", "b", "c"} {
		mod += "require lib.test/" + name + " v1.0.0\nreplace lib.test/" + name + " => ./" + name + "\n"
		add(name+"/go.mod", "module lib.test/"+name)
		add(name+"/lib.go", "package "+name+"\nfunc F(int) {}")
	}
	add("go.mod", mod)
	add("main.go", "package main\nfunc main() {}")
	for name, text := range files {
		add(name, text)
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, tree); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAFaultIsFoundOnTheOneSystemThatHasIt(t *testing.T) {
	for faulty, files := range map[target]map[string]string{
		"windows/amd64": {"x_windows.go": "package main\nimport \"lib.test/a\"\nfunc _() { a.F(\"text\") }"},
		"darwin/arm64":  {"x_darwin.go": "package main\nimport \"C\"\nfunc _() { C.anything(); missing() }"},
		"android/arm":   {"x.go": "package main\nvar _ int = 1 << 40"},
	} {
		dir := module(t, files)
		for _, system := range foreign() {
			if count, err := system.typecheck(dir); count != 1 || (err != nil) != (system == faulty) {
				t.Errorf("with a fault for %s, %s gave %d packages and %v", faulty, system, count, err)
			}
		}
	}
}

func TestLicencesAreThoseOfWhatIsLinked(t *testing.T) {
	dir := module(t, map[string]string{
		"x.go": "package main\nimport _ \"lib.test/a/used\"", "x_windows.go": "package main\nimport _ \"lib.test/b\"",
		"x_test.go": "package main\nimport _ \"lib.test/c\"", "x_darwin.go": "package main\nimport _ \"lib.test/c\"",
		"a/LICENSE": "A\r\n", "a/license.go": "package a", "a/used/x.go": "package used", "a/used/NOTICE.md": "N", "a/unused/LICENSE": "U",
		"b/COPYING": "B",
	})
	got, err := gather(dir, "linux/amd64", "windows/amd64")
	want := []credits.Part{
		{Name: "lib.test/a", Version: "v1.0.0", Notices: []credits.Notice{{File: "LICENSE", Text: "A\n"}, {File: "used/NOTICE.md", Text: "N"}}},
		{Name: "lib.test/b", Version: "v1.0.0", Notices: []credits.Notice{{File: "COPYING", Text: "B"}}},
	}
	if err != nil || len(differing(got, want)) > 0 {
		t.Fatalf("got %v, %v", got, err)
	}
	want[0].Version = "v1.0.1"
	if names := differing(got, want[:1]); !slices.Equal(names, []string{"lib.test/a", "lib.test/b"}) {
		t.Errorf("a new version and a dropped module show as %q", names)
	}
	if _, err := gather(dir, "darwin/arm64"); err == nil || !strings.Contains(err.Error(), "lib.test/c has no licence") {
		t.Errorf("a module with no licence gave %v", err)
	}
}

func TestTheIconInTheRepositoryIsTheOneThatIsDrawn(t *testing.T) {
	f, err := os.Open("../../Icon.png")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = f.Close() }()
	kept, err := png.Decode(f)
	if err != nil {
		t.Fatal(err)
	}
	const side, rounding = 256, 8 << 8
	drawn := scaled(board(), side)
	for i := range side * side {
		_, a, _, _ := kept.At(i%side, i/side).RGBA()
		_, b, _, _ := drawn.At(i%side, i/side).RGBA()
		if max(a, b)-min(a, b) > rounding {
			t.Fatalf("they differ at %d,%d: run make icon", i%side, i/side)
		}
	}
}
