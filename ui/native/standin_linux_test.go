package native

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"golang.org/x/tools/txtar"
)

// These run the code for Android and macOS against stand-ins for their classes.

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func need(t *testing.T, what string, found bool) {
	t.Helper()
	if !found && os.Getenv("CI") == "" {
		t.Skipf("there is no %s: make test installs it", what)
	} else if !found {
		t.Fatalf("there is no %s", what)
	}
}

func run(t *testing.T, env []string, name string, args ...string) string {
	t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", name, args, err, out)
	}
	return string(out)
}

// unpack writes out an archive of testdata, each file as edit leaves it.
func unpack(t *testing.T, name, dir string, edit func([]byte) []byte) {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", name))
	must(t, err)
	for i, f := range archive.Files {
		archive.Files[i].Data = edit(f.Data)
	}
	files, err := txtar.FS(archive)
	must(t, err)
	must(t, os.CopyFS(dir, files))
	// go test keeps a result until a file changes that the test itself has looked at.
	_ = filepath.Walk("internal", func(string, os.FileInfo, error) error { return nil })
}

func TestTheDelegateHandsOnLinksAndFiles(t *testing.T) {
	// The runtime library alone proves nothing: clang installs it without gcc's compiler.
	need(t, "Objective-C compiler", exec.Command("gcc", "-fsyntax-only", "-x", "objective-c", "-include", "objc/runtime.h", os.DevNull).Run() == nil)
	dir := t.TempDir()
	unpack(t, "macos.txtar", dir, bytes.Clone)
	run(t, nil, "go", "build", "-tags", "standin", "./internal/cocoa")
	run(t, nil, "gcc", "-Wall", "-Werror", "-I"+dir, "-o", dir+"/mac", dir+"/mac.m", "internal/cocoa/open.c", "-lobjc")
	want, err := os.ReadFile(filepath.Join(dir, "want"))
	must(t, err)
	if got := run(t, nil, dir+"/mac"); got != string(want) {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}
