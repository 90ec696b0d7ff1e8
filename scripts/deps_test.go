//go:build linux

package scripts

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// system is a machine that has only the programs a test gives it, all of them fakes.
type system struct {
	t   *testing.T
	dir string
}

func newSystem(t *testing.T, uid string, managers ...string) system {
	s := system{t, t.TempDir()}
	s.fake("go", "")
	s.fake("uname", "echo Linux")
	s.fake("id", "echo "+uid)
	s.fake("env", `shift; "$@"`)
	s.fake("gcc", "")
	s.fake("pkg-config", `[ -e "$CARROM_SYSROOT/installed" ] || { [ "$2" != alsa ] && [ "$2" != xi ]; }`)
	for _, name := range managers {
		s.fake(name, `echo "`+name+` $*"; case $* in *alsa*|*asound*) : >"$CARROM_SYSROOT/installed";; esac`)
	}
	return s
}

func (s system) fake(name, script string) {
	if err := os.WriteFile(filepath.Join(s.dir, name), []byte("#!/bin/sh\n"+script+"\n"), 0o700); err != nil {
		s.t.Fatal(err)
	}
}

func (s system) expect(groups string, ok bool, want ...string) string {
	s.t.Helper()
	cmd := exec.Command("/bin/sh", append([]string{"deps.sh"}, strings.Fields(groups)...)...)
	cmd.Env = []string{"PATH=" + s.dir, "CARROM_SYSROOT=" + s.dir}
	out, err := cmd.CombinedOutput()
	if ok != (err == nil) {
		s.t.Errorf("deps.sh %s: error %v, after\n%s", groups, err, out)
	}
	for _, text := range want {
		if !strings.Contains(string(out), text) {
			s.t.Errorf("deps.sh %s did not say %q, but\n%s", groups, text, out)
		}
	}
	return string(out)
}

func TestOnlyWhatIsMissingIsInstalledAndOnlyOnce(t *testing.T) {
	// Reading the script tells go test that its cached result depends on it.
	if _, err := os.ReadFile("deps.sh"); err != nil {
		t.Fatal(err)
	}
	for manager, want := range map[string]string{
		"apt-get": "apt-get update\napt-get install -y --no-install-recommends libxi-dev libasound2-dev\n",
		"dnf":     "dnf install -y libXi-devel alsa-lib-devel\n",
		"pacman":  "pacman -S --needed --noconfirm libxi alsa-lib\n",
	} {
		s := newSystem(t, "0", manager)
		s.expect("run", true, "Installing with "+manager+": lib", want)
		if out := s.expect("run", true); out != "" {
			t.Errorf("with nothing missing it said %q", out)
		}
	}
}

func TestTestsNeedMoreAndAnInstallThatDoesNotHelpIsReported(t *testing.T) {
	newSystem(t, "0", "apt-get").expect("run test", false,
		"libasound2-dev xvfb xdotool x11-xkb-utils libgl1-mesa-dri iproute2 util-linux nftables qemu-user\n", "still cannot be found: xvfb")
}

func TestAnObjectiveCRuntimeWithoutItsCompilerIsNotEnough(t *testing.T) {
	if _, err := os.ReadFile("package-deps.sh"); err != nil {
		t.Fatal(err)
	}
	s := newSystem(t, "0", "apt-get")
	s.fake("gcc", `echo "cannot execute cc1obj" >&2; exit 1`)
	cmd := exec.Command("./package-deps.sh", "test")
	cmd.Env = append(os.Environ(), "PATH="+s.dir+":"+os.Getenv("PATH"))
	out, err := cmd.CombinedOutput()
	if said := string(out); err == nil || !regexp.MustCompile(`apt-get install .* gobjc\n.*do not work.* gobjc\n`).MatchString(said) {
		t.Errorf("it gave %v, after\n%s", err, said)
	}
}

func TestAnOrdinaryUserGoesThroughSudoOrIsToldTheCommand(t *testing.T) {
	s := newSystem(t, "1000", "dnf")
	s.expect("run", false, "As root, run:\n  dnf install -y libXi-devel alsa-lib-devel")
	s.fake("sudo", `echo "sudo $1"; "$@"`)
	s.expect("run", true, "sudo dnf\n")
}

func TestEachDeadEndSaysWhatToDo(t *testing.T) {
	s := newSystem(t, "0")
	s.expect("run", false, "no apt, dnf or pacman", "libxi-dev libasound2-dev")
	s.expect("rnu", false, "there is no group rnu")
	s.fake("dnf", "exit 1")
	s.expect("run", false, "dnf could not install: libXi-devel")
	s.fake("uname", "echo Darwin")
	s.expect("run", false, "xcode-select --install")
	s.fake("xcode-select", "")
	s.expect("run test", true)
	if err := os.Remove(filepath.Join(s.dir, "go")); err != nil {
		t.Fatal(err)
	}
	s.expect("run", false, "Go is not installed")
}
