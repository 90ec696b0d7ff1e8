package store

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"
)

const roleVariable, dirVariable = "CARROM_TEST_ROLE", "CARROM_TEST_DIR"

// TestMain lets this program stand in for another copy of the app.
func TestMain(m *testing.M) {
	role := os.Getenv(roleVariable)
	if role == "" {
		os.Exit(m.Run())
	}
	s, game := must(Open(os.Getenv(dirVariable))), history("match")
	switch role {
	case "play":
		// It says which entry it has saved, and goes on to the end of the game.
		from := 0
		if _, g, _, _ := s.Latest(onScreen); g != nil {
			from = g.Len() + 1
		}
		slot := must(s.Claim("v1match0"))
		for _, g := range game[from:] {
			check(slot.Save(g))
			fmt.Println(g.Len())
			check(Save(s, "progress", 1, g.Len()))
		}
		slot.Close()
	case "hold":
		slot := must(s.Claim("v1match0"))
		defer slot.Close()
		check(slot.Save(game[7]))
		fmt.Println("held")
	}
	_, _ = io.Copy(io.Discard, os.Stdin)
}

// spawn returns once the process has printed its first line, which is then in lines.
func spawn(t *testing.T, role string, s *Store) (lines *bufio.Scanner, kill func()) {
	child := exec.Command(os.Args[0])
	child.Env = append(os.Environ(), roleVariable+"="+role, dirVariable+"="+s.dir)
	r, w, err := os.Pipe()
	check(err)
	t.Cleanup(func() { _ = r.Close() })
	child.Stdout, child.Stderr = w, os.Stderr
	must(child.StdinPipe())
	check(errors.Join(child.Start(), w.Close()))
	if lines = bufio.NewScanner(r); !lines.Scan() {
		t.Fatal(child.Wait())
	}
	return lines, func() {
		_ = child.Process.Kill()
		_ = child.Wait()
	}
}

func TestTwoHundredKillsAtRandomMomentsLoseNoStroke(t *testing.T) {
	s, game, random := open(t), history("match"), rand.New(rand.NewPCG(5, 6))
	// The moments span a few saves, however fast the disk is.
	began := time.Now()
	for range 10 {
		check(Save(s, "progress", 1, 0))
	}
	span := time.Since(began)
	for kills := 0; kills < 200; {
		lines, kill := spawn(t, "play", s)
		time.Sleep(time.Duration(random.Int64N(int64(span))))
		kill()
		saved := lines.Text()
		for lines.Scan() {
			saved = lines.Text()
		}
		g, promised := must(s.Read("v1match0")), must(strconv.Atoi(saved))
		if g.Len() != promised && g.Len() != promised+1 || g.Hash() != game[g.Len()].Hash() {
			t.Fatalf("kill %d: entry %d was saved, but %d is there", kills, promised, g.Len())
		}
		check(Load(s, "progress", 1, new(int)))
		expectStored(t, s, g)
		if g.Over() {
			expectLatest(t, s, nil)
			check(s.Delete("v1match0"))
		} else {
			expectLatest(t, s, g)
			kills++
		}
	}
}

func TestAGameInAnotherProcessIsLeftAloneUntilThatDies(t *testing.T) {
	s, mine, theirs := open(t), history("pairs")[3], history("match")[7]
	play(s, mine)
	_, kill := spawn(t, "hold", s)
	if _, err := s.Claim("v1match0"); !errors.Is(err, ErrInUse) || !errors.Is(s.Delete("v1match0"), ErrInUse) {
		t.Errorf("claiming or deleting their game: %v", err)
	}
	expectLatest(t, s, mine)
	expectStored(t, s, mine, theirs)
	kill()
	expectLatest(t, s, theirs)
	must(s.Claim("v1match0")).Close()
}
