package main

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// correspondent is one data folder, played by this process or by another command.
type correspondent struct {
	t        *testing.T
	dir, out string
	command  []string
}

func newCorrespondent(t *testing.T, command ...string) *correspondent {
	return &correspondent{t, t.TempDir(), filepath.Join(t.TempDir(), "game.carrom"), command}
}

func (c *correspondent) turn(message string, args ...string) (string, error) {
	args = append([]string{"turn", "--data", c.dir, "--out", c.out, "--seed", "7"}, args...)
	if len(c.command) == 0 {
		return invoke(c.t, message, args...)
	}
	cmd := exec.Command(c.command[0], append(c.command[1:], args...)...)
	cmd.Stdin = strings.NewReader(message)
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
		err = errors.New(string(exit.Stderr))
	}
	return string(out), err
}

func (c *correspondent) play(message string, args ...string) string {
	c.t.Helper()
	reply, err := c.turn(message, args...)
	if err != nil {
		c.t.Fatalf("%v\n%s", err, message)
	}
	return reply
}

func (c *correspondent) refuse(message, cause string) {
	c.t.Helper()
	before := c.record()
	if reply, err := c.turn(message); err == nil || reply != "" || !strings.Contains(err.Error(), cause) || !bytes.Equal(c.record(), before) {
		c.t.Fatalf("want %q, got %v and %q for\n%s", cause, err, reply, message)
	}
}

func (c *correspondent) record() []byte {
	data, _ := os.ReadFile(c.out) // there is none before the first turn
	return data
}

// TestAGameByMessageOutlastsABadChat plays the second folder with CARROM_OTHER, if that names a command, as the arm64 test does.
func TestAGameByMessageOutlastsABadChat(t *testing.T) {
	for seed, rules := range [][]string{nil, {"--variant", "laws", "--surface", "club", "--first-break", "1"}} {
		random := rand.New(rand.NewPCG(25, uint64(seed)))
		from, to := newCorrespondent(t), newCorrespondent(t, strings.Fields(os.Getenv("CARROM_OTHER"))...)
		message, answered := from.play("", append([]string{"--new", "--name", "सीता"}, rules...)...), ""
		if !strings.Contains(message, "Get the free Carrom app") {
			t.Errorf("the first message does not explain itself:\n%s", message)
		}
		for n := 0; message != ""; n++ {
			text := message
			switch random.IntN(6) {
			case 0: // it was dropped, so the turn before is pasted again
				if answered != "" && from.play(answered) != message {
					t.Fatal("a repeat gave another reply")
				}
			case 1:
				to.refuse(message[:len(message)-8]+message[len(message)-7:], "mistyped")
			case 2:
				from.refuse(message, "your own")
			case 3:
				text = "[29/12, 9:4" + strconv.Itoa(n%10) + "] Me: " + answered + "Dinner?\n> " + strings.ToLower(message[:len(message)-20]) + "\n> " + message[len(message)-20:] + "Ok"
			}
			message, answered, from, to = to.play(text), message, to, from
		}
		if !bytes.Equal(from.record(), to.record()) {
			t.Fatalf("the records differ:\n%s\n%s", from.record(), to.record())
		}
		if out, err := invoke(t, "", "replay", from.out); err != nil || !strings.Contains(out, "won") {
			t.Errorf("%v\n%s", err, out)
		}
		for _, c := range []*correspondent{from, to} {
			if out, err := invoke(t, "", "library", "--data", c.dir); err != nil || strings.Count(out, `"games":1,"won":1`) != 1 || strings.Count(out, `"games":1,"won":0`) != 1 || !strings.Contains(out, "सीता") {
				t.Errorf("%v\n%s", err, out)
			}
		}
	}
}

func TestAFriendWhoLostTheGameIsSentAllOfIt(t *testing.T) {
	sita, ram, newPhone := newCorrespondent(t), newCorrespondent(t), newCorrespondent(t)
	first := sita.play("", "--new", "--bot", "easy")
	second := ram.play(first, "--bot", "easy")
	third := sita.play(second, "--bot", "easy")
	newPhone.refuse(third, "send the whole game")
	sita.refuse(newCorrespondent(t).play(first, "--bot", "hard"), "another turn")
	whole := sita.play(second, "--whole")
	newPhone.refuse(whole, "--trust")
	if sita.play(newPhone.play(whole, "--trust", "--bot", "easy"), "--bot", "easy"); !bytes.HasPrefix(sita.record(), newPhone.record()) {
		t.Error("the game did not go on")
	}
}

func TestAGameByMessageIsForTwoWithNoClock(t *testing.T) {
	for cause, args := range map[string][]string{"for two": {"--new", "--players", "3"}, "no clock": {"--new", "--clock", "15"}, "goes with --new": {"--length", "match"}} {
		if _, err := newCorrespondent(t).turn("", args...); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v: %v", args, err)
		}
	}
}
