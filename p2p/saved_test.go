package p2p

import (
	"bytes"
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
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
	s := p.await(guest, "the host was away", func(s Snapshot) bool { return !s.Connected && s.Seats[0].Presence == Away })
	p.must(guest.Shoot(s.Game, anyStroke(s.Game)))
	made := guest.Snapshot().Pending
	guest.Close()

	if saved := Unfinished(bimal.Dir); len(saved) != 1 || saved[0].Hosting || saved[0].Me != 1 || saved[0].Game.Hash() != s.Game.Hash() {
		t.Fatalf("the guest's folder holds %+v", saved)
	}
	if guest = p.resume(bimal); guest.Snapshot().CanShoot {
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
	p.must(Unfinished(bimal.Dir)[0].Discard())
	guest = p.join(bimal, host.Snapshot().Code)
	p.agree(host, guest)
	p.stroke(host, guest)
}

func TestAGuestWhoseHostLeftCanFinishAgainstABot(t *testing.T) {
	p := newParty(t)
	host, guest, asha, bimal := p.pair()
	record := host.Leave()
	p.endsWith(guest, ErrHostLeft)
	guest.Close()
	saved := Unfinished(bimal.Dir)
	if len(saved) != 1 || saved[0].Ended != ErrHostLeft || !bytes.Equal(saved[0].Game.Bytes(), record.Bytes()) {
		t.Fatalf("the guest's folder holds %+v", saved)
	}
	game, err := saved[0].Game.Replace(0, match.Player{Level: match.Medium})
	p.must(err)
	_, err = game.Play(anyStroke(game))
	p.must(errors.Join(err, saved[0].Discard()))
	if _, err := Resume(bimal, saved[0]); !errors.Is(err, ErrClosed) || len(Unfinished(asha.Dir))+len(Unfinished(bimal.Dir)) > 0 {
		t.Errorf("a table is left; resuming it gave %v", err)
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
	host.Close()
	guest.Close()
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
	host.Close()
	guest.Close()
	p.opened(Host(o, oneBoard(3))).Leave()
	saved := Unfinished(o.Dir)
	if len(saved) != 2 {
		t.Fatalf("%d tables are saved, want 2", len(saved))
	}
	p.stroke(p.opened(Resume(o, saved[0])), p.opened(Resume(o, saved[1])))
	if _, err := Resume(o, saved[0]); !errors.Is(err, ErrInUse) || !errors.Is(saved[1].Discard(), ErrInUse) {
		t.Errorf("resuming twice: %v", err)
	}
}

func TestATableThatCannotBeReadIsNeverOverwritten(t *testing.T) {
	for want, spoil := range map[Problem]func([]byte) []byte{
		ErrDamaged: func(file []byte) []byte { return file[:len(file)-10] },
		ErrUpdate:  func(file []byte) []byte { return bytes.Replace(file, []byte(`"version":1`), []byte(`"version":3`), 1) },
	} {
		t.Run(string(want), func(t *testing.T) {
			p := newParty(t)
			host, _, asha, _ := p.pair()
			host.Close()
			path := filepath.Join(folderPath(asha.Dir, 1), tableFile)
			file, err := os.ReadFile(path)
			file = spoil(file)
			p.must(errors.Join(err, os.WriteFile(path, file, 0o600)))

			p.opened(Host(asha, oneBoard(2)))
			saved := Unfinished(asha.Dir)[0]
			if _, err := Resume(asha, saved); saved.Problem != want || saved.Game == nil || !errors.Is(err, want) {
				t.Fatalf("%+v resumes with %v", saved, err)
			}
			p.must(saved.Discard())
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
	host.Close()
	path := filepath.Join(folderPath(asha.Dir, 1), identityFile)
	later := []byte(`{"key":{"kind":"unknown"},"version":2}`)
	p.must(os.WriteFile(path, later, 0o600))

	saved := Unfinished(asha.Dir)[0]
	if _, err := Resume(asha, saved); !errors.Is(err, ErrUpdate) {
		t.Errorf("resuming gave %v", err)
	}
	p.must(saved.Discard())
	p.opened(Host(asha, oneBoard(2)))
	if kept, err := os.ReadFile(path); err != nil || !bytes.Equal(kept, later) {
		t.Errorf("the file holds %q: %v", kept, err)
	}
}

func TestPlayGoesOnWhileTheTableCannotBeSaved(t *testing.T) {
	p := newParty(t)
	host, guest, asha, _ := p.pair()
	path := filepath.Join(folderPath(asha.Dir, 1), tableFile)
	host.update(func() { p.must(errors.Join(os.Remove(path), os.MkdirAll(filepath.Join(path, "in the way"), 0o700))) })
	if p.stroke(host, guest); !host.Snapshot().Unsaved {
		t.Fatal("the failure is not shown")
	}
	host.update(func() { p.must(os.RemoveAll(path)) })
	if host.Close(); host.Snapshot().Unsaved || Unfinished(asha.Dir)[0].Game.Hash() != guest.Snapshot().Game.Hash() {
		t.Error("the table was not saved when it could be")
	}
}

// plainIdentities writes those of the two tables in testdata, in version 1.
func (p party) plainIdentities(dir string) {
	for number := 1; number <= 2; number++ {
		key := ed25519.NewKeyFromSeed(bytes.Repeat([]byte{byte(number)}, ed25519.SeedSize))
		text := fmt.Appendf(nil, `{"version":1,"key":%q}`, base64.StdEncoding.EncodeToString(key))
		p.must(os.WriteFile(filepath.Join(folderPath(dir, number), identityFile), text, 0o600))
	}
}

func TestTablesSavedInVersion1Resume(t *testing.T) {
	p := newParty(t)
	o := p.device("")
	p.must(os.CopyFS(o.Dir, os.DirFS("testdata/version1")))
	p.plainIdentities(o.Dir)
	var tables []*Table
	for _, saved := range Unfinished(o.Dir) {
		if saved.Problem != "" || saved.Game.Strokes() != 2 {
			t.Fatalf("got %+v", saved)
		}
		tables = append(tables, p.opened(Resume(o, saved)))
	}
	if len(tables) != 2 {
		t.Fatalf("%d tables are saved, want 2", len(tables))
	}
	p.stroke(tables...)
}
