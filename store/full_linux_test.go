package store

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// Each way of running out of room returns a store, and a switch that fills its disk or frees it.
var fullDisks = map[string]func(t *testing.T) (*Store, func(full bool)){
	"a full file system": func(t *testing.T) (*Store, func(bool)) {
		dir := t.TempDir()
		if err := syscall.Mount("tmpfs", dir, "tmpfs", 0, "size=256k"); err != nil {
			t.Skipf("a small disk cannot be mounted here: %v", err)
		}
		t.Cleanup(func() { check(syscall.Unmount(dir, syscall.MNT_DETACH)) })
		return must(Open(dir)), func(full bool) {
			if filler := filepath.Join(dir, "filler"); !full {
				check(os.Remove(filler))
			} else if err := os.WriteFile(filler, make([]byte, 1<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
				t.Fatal(err)
			}
		}
	},
	"a write that stops halfway": func(t *testing.T) (*Store, func(bool)) {
		var usual syscall.Rlimit
		check(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
		return open(t), func(full bool) {
			limit := usual
			if full {
				limit.Cur = 10
			}
			check(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
		}
	},
}

func TestAFullDiskKeepsWhatWasSavedAndTheNextSaveCatchesUp(t *testing.T) {
	// The limit on file sizes is for a whole process, and would break the log that go test keeps of this one.
	if os.Getenv("CARROM_TEST_ALONE") == "" {
		child := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "CARROM_TEST_ALONE=1")
		out, err := child.CombinedOutput()
		if t.Logf("%s", out); err != nil {
			t.Fatal(err)
		}
		return
	}
	for name, disk := range fullDisks {
		t.Run(name, func(t *testing.T) {
			s, fill := disk(t)
			game := history("match")
			check(Save(s, "speed", 1, 2))
			cut := history("pairs")[4].Bytes()
			cut = cut[:len(cut)-9]
			check(os.WriteFile(s.gamePath("v1pairs0"), cut, 0o600))
			slot := must(s.Claim("v1match0"))
			defer slot.Close()
			check(slot.Save(game[10]))

			fill(true)
			saves := []error{slot.Save(game[11]), slot.Save(game[12]), Save(s, "speed", 1, 3)}
			_, latest, _, _ := s.Latest(onScreen)
			summaries, damage, _ := s.List()
			fill(false)

			for _, err := range saves {
				if !errors.Is(err, syscall.ENOSPC) && !errors.Is(err, syscall.EFBIG) {
					t.Errorf("saving with no room: %v", err)
				}
			}
			var speed int
			if check(Load(s, "speed", 1, &speed)); speed != 2 || latest.Hash() != game[10].Hash() || len(summaries) != 2 || len(damage) != 1 {
				t.Fatalf("speed %d, entry %d, %d games, damage %v", speed, latest.Len(), len(summaries), damage)
			}
			expectFile(t, damage[0].Path, string(cut))
			check(slot.Save(game[12]))
			expectLatest(t, s, game[12])
			if drafts := must(os.ReadDir(filepath.Join(s.dir, tempDir))); len(drafts) > 0 {
				t.Errorf("left %v", drafts)
			}
		})
	}
}
