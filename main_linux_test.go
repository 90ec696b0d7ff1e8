package main

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"carrom/match"
	"carrom/player/settings"
	"carrom/rules"
	"carrom/test/xvfb"
	"carrom/ui/kit/look"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheAppOnADesktop(t *testing.T) {
	if _, err := exec.LookPath("Xvfb"); err != nil && os.Getenv("CI") == "" {
		t.Skip("Xvfb is missing; make test installs it")
	}
	home := t.TempDir()
	program, err := xvfb.Build(home, "carrom", "")
	must(t, err)
	screen, err := xvfb.Start(home, 1280, 1000)
	must(t, err)
	defer screen.Close()
	start := func(env string, args ...string) (string, error) {
		cmd := screen.Command(program, args...)
		cmd.Env = append(cmd.Env, "HOME="+home, "XDG_CONFIG_HOME="+filepath.Join(home, ".config"), "XDG_CACHE_HOME="+home, "XDG_RUNTIME_DIR="+home, "LC_ALL=en_GB.UTF-8", "LANGUAGE=")
		cmd.Dir, cmd.Env = home, append(cmd.Env, strings.Fields(env)...)
		out, err := cmd.CombinedOutput()
		return string(out), err
	}

	t.Run("says in one line what it lacks", func(t *testing.T) {
		for env, want := range map[string]string{
			"DISPLAY=":                     "There is no screen",
			"DISPLAY=nonsense":             "There is no screen",
			"DISPLAY= LANGUAGE=mai:ne:en":  "स्क्रिन भेटिएन",
			"MESA_GL_VERSION_OVERRIDE=1.1": "needs OpenGL 2.1",
		} {
			if out, err := start(env); err == nil || !strings.Contains(out, want) || strings.Count(out, "\n") != 1 {
				t.Errorf("with %s: %v\n%s", env, err, out)
			}
		}
	})

	t.Run("takes a file in the open window, and keeps its size", func(t *testing.T) {
		data := xvfb.DataDir(home)
		chosen := settings.Default()
		chosen.Shade, chosen.Muted, chosen.Taught = settings.Light, true, true
		must(t, xvfb.Furnish(home, chosen))
		must(t, os.RemoveAll(filepath.Join(data, "window"))) // a start with no OpenGL may have got as far as its socket
		must(t, os.MkdirAll(filepath.Join(data, "window"), 0o700))
		must(t, os.WriteFile(filepath.Join(data, "window", "socket"), nil, 0o600)) // as a killed window leaves it
		w, err := screen.Launch(home, image.Rect(50, 50, 850, 650), program)
		must(t, err)
		defer w.Kill()
		// A signal can overtake the window's new size, but a click on Play cannot.
		must(t, w.Tap(look.New(false, 1).Accent))
		found := func(pattern string) func() bool {
			return func() bool {
				names, _ := filepath.Glob(filepath.Join(data, pattern))
				return len(names) > 0
			}
		}
		must(t, xvfb.Await("the socket", func() bool {
			info, err := os.Stat(filepath.Join(data, "window", "socket"))
			return err == nil && info.Mode().Type() == os.ModeSocket
		}))
		g, err := match.New(match.NewHeader(rules.Default(), []match.Player{{Name: "A"}, {Name: "B"}}))
		must(t, err)
		g, err = g.Resign(0)
		must(t, err)
		must(t, os.WriteFile(filepath.Join(home, "sent.carrom"), g.Bytes(), 0o600))
		if out, err := start("", "sent.carrom"); err != nil || out != "" {
			t.Fatalf("the second start gave %v: %s", err, out)
		}
		must(t, xvfb.Await("the game in the history", found("games/*"+g.Header().ID+"*.carrom")))

		must(t, w.App.Process.Signal(syscall.SIGTERM))
		must(t, w.App.Wait())
		if strings.Contains(w.Log.String(), "removed settings file") {
			t.Errorf("a file was removed from the top of the data folder, which Fyne watches:\n%s", &w.Log)
		}
		if kept, err := os.ReadFile(filepath.Join(data, "window.json")); !strings.Contains(string(kept), `"width": 800`) {
			t.Errorf("the window's file holds %s (%v)", kept, err)
		}
	})
}
