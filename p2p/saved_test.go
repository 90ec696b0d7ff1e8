package p2p

import (
	"bytes"
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"carrom/match"
)

// pair is a game of two, some strokes in, with the devices it is played on.
func (p party) pair() (host, guest *Table, asha, bimal Options) {
	asha, bimal = p.device("Asha"), p.device("Bimal")
	host = p.opened(Host(asha, oneBoard(2)))
	guest = p.seat(host, bimal)
	p.must(host.Start())
	p.stroke(host, guest)
	p.playUntilTurnOf(1, host, guest)
	return host, guest, asha, bimal
}

func TestAStrokeMadeWhileTheHostIsAwayOutlivesBothRestarts(t *testing.T) {
	p := newParty(t)
	host, guest, asha, bimal := p.pair()
	closeAndWait(host)
	s := p.await(guest, "the host was away", func(s Snapshot) bool { return !s.Connected && s.Seats[0].Presence == Out })
	p.must(guest.Shoot(s.Game, anyStroke(s.Game)))
	made := guest.Snapshot().Pending
	putAway(guest)

	if saved := Unfinished(bimal.Dir); len(saved) != 1 || saved[0].Hosting || saved[0].Me != 1 || saved[0].Game.Hash() != s.Game.Hash() {
		t.Fatalf("the guest's folder holds %+v", saved)
	}
	if guest = p.resume(bimal); guest.Snapshot().Can.Shoot {
		t.Fatal("a restart allowed a second try")
	}
	host = p.resume(asha)
	if p.agree(host, guest); host.Snapshot().Game.Hash() != made.Hash() {
		t.Error("the stroke was lost")
	}
}

func TestJoiningAgainReturnsToTheSeatEvenWithoutTheRecord(t *testing.T) {
	p := newParty(t)
	host, guest, _, bimal := p.pair()
	p.stroke(host, guest)
	closeAndWait(guest)
	guest = p.join(bimal, host.Snapshot().Code)
	p.stroke(host, guest)
	closeAndWait(guest)
	p.must(Unfinished(bimal.Dir)[0].Drop(nil))
	guest = p.join(bimal, host.Snapshot().Code)
	p.agree(host, guest)
	p.stroke(host, guest)
}

func TestAGuestWhoseHostLeftCanFinishAgainstBots(t *testing.T) {
	p := newParty(t)
	tables := p.playing(3)
	p.playUntilTurnOf(1, tables...)
	tables[0].Leave()
	p.endsWith(tables[1], ErrHostLeft)
	s := p.await(tables[1], "the host's seat went to a bot", func(s Snapshot) bool { return s.Can.Alone && s.Game.Players()[0].IsBot() })
	putAway(tables[1])
	o := tables[1].options
	saved := Unfinished(o.Dir)
	if len(saved) != 1 || saved[0].Ended != ErrHostLeft || saved[0].Game.Hash() != s.Game.Hash() {
		t.Fatalf("the guest's folder holds %+v", saved)
	}
	alone, err := Alone(s.Game, s.Me, s.Seats[s.Me].Owner, match.Easy)
	p.must(errors.Join(err, saved[0].Drop(nil)))
	want := []match.Player{{Level: match.Medium}, {Name: "Bimal"}, {Level: match.Easy}}
	if *alone.Position() != *s.Game.Position() || idOf(alone) == idOf(s.Game) || alone.Header().Online || !alone.Replaced() || !slices.Equal(alone.Players(), want) {
		t.Errorf("the game goes on as\n%s", alone.Bytes())
	}
	if _, err := Resume(o, saved[0]); !errors.Is(err, ErrClosed) {
		t.Errorf("resuming a dropped table gave %v", err)
	}
}

func TestAGuestWhoMissedTheEndStillGetsIt(t *testing.T) {
	p := newParty(t)
	host, guest, asha, bimal := p.pair()
	closeAndWait(guest)
	p.must(host.Resign())
	closeAndWait(host)
	host, guest = p.resume(asha), p.resume(bimal)
	p.await(guest, "the game was settled", func(s Snapshot) bool { return s.Settled && s.Game.Position().Winners[1] })
	putAway(host)
	putAway(guest)
	if left := append(Unfinished(asha.Dir), Unfinished(bimal.Dir)...); len(left) > 0 {
		t.Errorf("a settled game is unfinished: %+v", left)
	}
}

func TestTwoCopiesShareADataFolder(t *testing.T) {
	p := newParty(t)
	o := p.device("Asha")
	host := p.opened(Host(o, oneBoard(2)))
	guest := p.seat(host, o)
	p.must(host.Start())
	if p.stroke(host, guest); len(Unfinished(o.Dir)) > 0 {
		t.Error("an open table is offered for resuming")
	}
	putAway(host)
	putAway(guest)
	leaveAndWait(p.opened(Host(o, oneBoard(3))))
	saved := Unfinished(o.Dir)
	if len(saved) != 2 {
		t.Fatalf("%d tables are saved, want 2", len(saved))
	}
	p.stroke(p.opened(Resume(o, saved[0])), p.opened(Resume(o, saved[1])))
	if _, err := Resume(o, saved[0]); !errors.Is(err, ErrInUse) || !errors.Is(saved[1].Drop(nil), ErrInUse) {
		t.Errorf("resuming twice: %v", err)
	}
}

func TestATableThatCannotBeReadIsNeverOverwritten(t *testing.T) {
	for want, spoil := range map[Problem]func([]byte) []byte{
		ErrDamaged: func(file []byte) []byte { return file[:len(file)-10] },
		ErrUpdate:  func(file []byte) []byte { return bytes.Replace(file, []byte(`"version":3`), []byte(`"version":4`), 1) },
	} {
		t.Run(string(want), func(t *testing.T) {
			p := newParty(t)
			host, _, asha, _ := p.pair()
			putAway(host)
			path := filepath.Join(folderPath(asha.Dir, 1), tableFile)
			file, err := os.ReadFile(path)
			file = spoil(file)
			p.must(errors.Join(err, os.WriteFile(path, file, 0o600)))

			p.opened(Host(asha, oneBoard(2)))
			saved := Unfinished(asha.Dir)[0]
			if _, err := Resume(asha, saved); saved.Problem != want || saved.Game == nil || !errors.Is(err, want) {
				t.Fatalf("%+v resumes with %v", saved, err)
			}
			p.must(saved.Drop(nil))
			aside, err := filepath.Glob(path + ".damaged-*")
			if err != nil || len(aside) != 1 {
				t.Fatalf("set aside: %v, %v", aside, err)
			}
			if kept, err := os.ReadFile(aside[0]); err != nil || !bytes.Equal(kept, file) {
				t.Errorf("the file was changed: %v", err)
			}
		})
	}
}

func TestAnIdentityFromALaterReleaseIsLeftAlone(t *testing.T) {
	p := newParty(t)
	host, _, asha, _ := p.pair()
	putAway(host)
	path := filepath.Join(folderPath(asha.Dir, 1), identityFile)
	later := []byte(`{"key":{"kind":"unknown"},"version":2}`)
	p.must(os.WriteFile(path, later, 0o600))

	saved := Unfinished(asha.Dir)[0]
	if _, err := Resume(asha, saved); !errors.Is(err, ErrUpdate) {
		t.Errorf("resuming gave %v", err)
	}
	p.must(saved.Drop(nil))
	p.opened(Host(asha, oneBoard(2)))
	if kept, err := os.ReadFile(path); err != nil || !bytes.Equal(kept, later) {
		t.Errorf("the file holds %q: %v", kept, err)
	}
}

func TestPlayGoesOnWhileTheTableCannotBeSaved(t *testing.T) {
	p := newParty(t)
	host, guest, asha, _ := p.pair()
	path := filepath.Join(folderPath(asha.Dir, 1), tableFile)
	p.eventually("the way was blocked", func() bool {
		return os.Remove(path) == nil && os.MkdirAll(filepath.Join(path, "in the way"), 0o700) == nil
	})
	at, latest := folder{dir: folderPath(asha.Dir, 1)}, &file{head: head{Version: fileVersion}}
	if p.stroke(host, guest); host.Snapshot().Unsaved == nil || !at.behind(latest) {
		t.Fatal("the failure is not shown, or the file is not marked")
	}
	p.must(os.RemoveAll(path))
	if putAway(host); host.Snapshot().Unsaved != nil || at.behind(latest) || Unfinished(asha.Dir)[0].Game.Hash() != guest.Snapshot().Game.Hash() {
		t.Error("the table was not saved when it could be")
	}
}

// plainIdentities writes those of the two tables in a sample.
func (p party) plainIdentities(dir string) {
	for number := 1; number <= 2; number++ {
		key := ed25519.NewKeyFromSeed(bytes.Repeat([]byte{byte(number)}, ed25519.SeedSize))
		text := fmt.Appendf(nil, `{"version":1,"key":%q}`, base64.StdEncoding.EncodeToString(key))
		p.must(os.WriteFile(filepath.Join(folderPath(dir, number), identityFile), text, 0o600))
	}
}

// The samples are a host's table and its guest's, as each release's carromctl left them when it was killed.
func TestTablesSavedByEveryReleaseGoOn(t *testing.T) {
	for _, release := range []string{"release1.0", "release1.1", "release1.2"} {
		t.Run(release, func(t *testing.T) {
			p := newParty(t)
			o := p.device("Owner")
			p.must(os.CopyFS(o.Dir, os.DirFS("testdata/"+release)))
			p.plainIdentities(o.Dir)
			saved := Unfinished(o.Dir)
			if len(saved) != 2 {
				t.Fatalf("%d tables are saved, want 2", len(saved))
			}
			var tables []*Table
			for _, s := range saved {
				if s.Problem != "" || s.Game.Strokes() < 4 {
					t.Fatalf("got %+v", s)
				}
				tables = append(tables, p.opened(Resume(o, s)))
			}
			for range 4 {
				p.stroke(tables...)
			}
			for n, table := range tables {
				s := table.Snapshot()
				if !extends(s.Game, saved[n].Game) || s.Seats[1].Owner.Name != "बिमल" || s.Seats[0].Person.Device == "" || s.Seats[1].Person.Device == "" {
					t.Errorf("the table goes on as %+v", s)
				}
			}
		})
	}
}
