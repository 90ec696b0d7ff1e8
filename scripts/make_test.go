//go:build linux

package scripts

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestHelpSaysWhatEveryTargetDoes(t *testing.T) {
	makefile, err := os.ReadFile("../Makefile")
	if err != nil {
		t.Fatal(err)
	}
	help, err := exec.Command("make", "-C", "..", "help").Output()
	targets := regexp.MustCompile(`(?m)^([a-z][^\s:]*):`).FindAllSubmatch(makefile, -1)
	if err != nil || len(targets) == 0 {
		t.Fatalf("%d targets: %v", len(targets), err)
	}
	for _, target := range targets {
		if !regexp.MustCompile(`(?m)^  ` + string(target[1]) + ` +\S`).Match(help) {
			t.Errorf("help does not explain %s", target[1])
		}
	}
}

func TestWithNoEmulatorTheArm64TestFailsOnlyInCI(t *testing.T) {
	if _, err := os.Stat("test-arm64.sh"); err != nil {
		t.Fatal(err)
	}
	s := newSystem(t, "0")
	s.fake("dirname", "echo .")
	for ci, passes := range map[string]bool{"": true, "true": false} {
		cmd := exec.Command("/bin/sh", "test-arm64.sh", "1")
		cmd.Env = []string{"PATH=" + s.dir, "CI=" + ci}
		if out, err := cmd.CombinedOutput(); (err == nil) != passes || !strings.Contains(string(out), "qemu-aarch64 is not installed") {
			t.Errorf("CI=%s gave %v: %s", ci, err, out)
		}
	}
}
