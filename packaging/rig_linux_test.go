package packaging

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// try runs a command at the top of the repository, with more in its environment.
func try(env []string, name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = "..", append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func run(tb testing.TB, env []string, name string, args ...string) string {
	tb.Helper()
	out, err := try(env, name, args...)
	if err != nil {
		tb.Fatalf("%s %q: %v\n%s", name, args, err, out)
	}
	return out
}

func read(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	check(tb, err)
	return string(data)
}

func expect(tb testing.TB, text string, parts ...string) {
	tb.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			tb.Errorf("%q is not in:\n%.4000s", part, text)
		}
	}
}

// need finds a program or a file. Without it the test is skipped, except in CI.
func need(t *testing.T, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if filepath.IsAbs(name) {
		path = name
		_, err = os.Stat(name)
	}
	if err != nil && os.Getenv("CI") == "" {
		t.Skipf("%v: make test installs it", err)
	}
	check(t, err)
	return path
}

// rig runs a packaging script with the real fyne package, but with testdata/go for a compiler.
type rig struct {
	t                  *testing.T
	dir, dist, version string
	env                []string
}

func newRig(t *testing.T) *rig {
	// go test keeps a result until a file changes that the test itself has looked at.
	for _, pattern := range []string{"../scripts/package*", "../AndroidManifest.xml", "*/*", "android/res/*/*", "../ui/native/internal/android/java/np/carrom/app/*"} {
		names, _ := filepath.Glob(pattern)
		for _, name := range names {
			_, _ = os.Stat(name)
		}
	}
	dir := t.TempDir()
	r := &rig{t: t, dir: dir, dist: filepath.Join(dir, "dist")}
	r.version = regexp.MustCompile(`(?m)^Version = "(.*)"`).FindStringSubmatch(read(t, "../FyneApp.toml"))[1]
	r.env = []string{
		"CARROM_DIST=" + r.dist, "BUILD_LOG=" + filepath.Join(dir, "builds"), "REAL_GO=" + need(t, "go"),
		"PATH=" + filepath.Join(dir, "bin") + ":" + os.Getenv("PATH"),
	}
	r.write("bin/go", read(t, "testdata/go"))
	return r
}

func (r *rig) write(name, text string) {
	path := filepath.Join(r.dir, name)
	check(r.t, os.MkdirAll(filepath.Dir(path), 0o755))
	check(r.t, os.WriteFile(path, []byte(text), 0o755))
}

func (r *rig) standIn(name, script string) { r.write(name, "#!/bin/sh\n"+script+"\n") }

// pack runs the script for a system, checks what every system shares, and returns the builds that it asked for.
func (r *rig) pack(system string) string {
	r.t.Helper()
	before := read(r.t, "../FyneApp.toml")
	run(r.t, r.env, "scripts/package-"+system+".sh")
	if read(r.t, "../FyneApp.toml") != before {
		r.t.Error("FyneApp.toml was rewritten")
	}
	sums := run(r.t, nil, "env", "-C", r.dist, "sha256sum", "--check", "SHA256SUMS")
	files, err := os.ReadDir(r.dist)
	check(r.t, err)
	if got := strings.Count(sums, "\n"); got != len(files)-1 {
		r.t.Errorf("%d checksums for %v", got, files)
	}
	expect(r.t, read(r.t, filepath.Join(r.dist, "LICENCES.txt")), "fyne.io/fyne/v2", "SIL OPEN FONT LICENSE", "glfw/LICENSE.md")
	return read(r.t, filepath.Join(r.dir, "builds"))
}

func (r *rig) output(suffix string) string {
	return filepath.Join(r.dist, "carrom-"+r.version+"-"+suffix)
}
