package player

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"carrom/coach/puzzle"
	"carrom/match"
	"carrom/player/climb"
	"carrom/player/people"
	"carrom/player/settings"
	"carrom/sim"
)

var nudge = sim.Stroke{Power: 130_000}

func TestTwoCopiesOfTheAppLoseNoneOfEachOthersChanges(t *testing.T) {
	dir := t.TempDir()
	var both sync.WaitGroup
	for window := range 2 {
		both.Go(func() {
			l := must(Open(dir))
			for n := range 60 {
				add(l, fmt.Sprint("Person ", window, n))
			}
			changed := settings.Default()
			changed.Muted, changed.Taught = window == 0, window == 1
			check(l.ChangeSettings(settings.Default(), changed))
			check(Puzzles.Add(l, me(l), puzzle.Progress{fmt.Sprint("cut-", window): puzzle.Unaided}))
		})
	}
	both.Wait()
	l := must(Open(dir))
	if s, marks := must(l.Settings()), must(Puzzles.Of(l, me(l))); len(l.People().All()) != 121 || !s.Muted || !s.Taught || len(marks) != 2 {
		t.Errorf("there are %d people, the marks %v and the settings %+v", len(l.People().All()), marks, s)
	}
}

func TestNoDocumentThatIsCutShortHidesAnything(t *testing.T) {
	dir := folderOf(t, "release-1.1.0")
	want := contents(must(Open(dir)))
	for _, path := range must(filepath.Glob(filepath.Join(dir, "*.json"))) {
		check(os.Truncate(path, must(os.Stat(path)).Size()-4))
		l := must(Open(dir))
		got, speed := contents(l), must(l.Settings()).Speed
		if damage := l.Damage(); got != want || speed != 2 || len(damage) != 1 || !damage[0].Restored {
			t.Errorf("%s: reported %v, and has\n%s", filepath.Base(path), damage, got)
		}
	}
}

func TestPeopleWhoseRosterIsLostAltogetherComeBackFromTheirGames(t *testing.T) {
	dir := t.TempDir()
	l := must(Open(dir))
	sita, ram := add(l, "Sita"), add(l, "Ram")
	play(l, must(newGame(1, match.Player{Name: "Sita"}, match.Player{Name: "Ram"}).Resign(1)), people.Seating{sita, ram})
	check(errors.Join(os.WriteFile(filepath.Join(dir, "people.json"), nil, 0o600), os.RemoveAll(filepath.Join(dir, "spare"))))
	l = must(Open(dir))
	if expectRecord(t, l, sita, 1, 1); l.People().ByID(ram).Name != "Ram" {
		t.Errorf("the roster has %+v", l.People().All())
	}
}

func TestARecordFromOutsideCountsForNobodyUntilItIsOwned(t *testing.T) {
	l := empty(t)
	play(l, must(newGame(1, match.Player{}, easy).Resign(0)), people.Seating{me(l)})
	r := must(l.Receive(must(match.Read(bytes.NewReader(file("brought/friends-win.carrom"))))))
	highest := func() int { return new(climb.Of(must(l.Games()), me(l))).Highest() }
	if expectRecord(t, l, me(l), 0, 1); highest() != 0 || !r.Outside {
		t.Errorf("the owner has beaten rung %d", highest())
	}
	must(l.Own(r, people.Seating{me(l)}))
	must(l.Receive(r.Full))
	if expectRecord(t, l, me(l), 1, 2); highest() != match.Rungs {
		t.Errorf("the owner has beaten only rung %d", highest())
	}
}

func TestMyGameThatSomeoneElsePlayedOnIsNotMine(t *testing.T) {
	l := empty(t)
	begun := must(newGame(1, match.Player{}, easy).Play(nudge))
	play(l, begun, people.Seating{me(l)})
	further := must(l.Receive(must(begun.MarkHint())))
	won := must(l.Receive(must(begun.Resign(1))))
	expectRecord(t, l, me(l), 0, 0)
	if _, _, err := l.Resume(further.ID); !errors.Is(err, ErrNotHere) || must(l.Latest(false)).Hash != begun.Hash() {
		t.Errorf("their game can be continued (%v), or mine cannot", err)
	}
	other := empty(t)
	must(other.Import(export(l)))
	expectRecord(t, other, me(l), 0, 0)
	must(l.Own(won, people.Seating{me(l)}))
	must(other.Import(export(l)))
	expectRecord(t, other, me(l), 1, 1)
}

func TestTwoContinuationsOfOneGameCountOnce(t *testing.T) {
	l, other := empty(t), empty(t)
	begun := must(newGame(1, match.Player{}, easy).Play(nudge))
	play(l, begun, people.Seating{me(l)})
	must(other.Import(export(l)))
	must(l.Keep(must(begun.Resign(1))))
	must(other.Keep(must(must(begun.Play(nudge)).Resign(1))))
	must(l.Import(export(other)))
	if expectRecord(t, l, me(l), 1, 1); len(must(l.Games())) != 2 {
		t.Error("a continuation was lost")
	}
}

func online(players ...match.Player) *match.Game {
	h := newGame(1, players...).Header()
	h.Online = true
	return must(match.New(h))
}

func TestFriendsOfOneNameAreTwoAndAStrangerIsNobody(t *testing.T) {
	l, ram := empty(t), match.Player{Name: "Ram"}
	local := add(l, "Ram")
	first := people.Visitor{Device: "one", Person: "ram", Name: "Ram", Look: people.Look{Face: 3}}
	second := people.Visitor{Device: "two", Person: local, Name: "Ram"} // who claims the id of the Ram here
	g := must(online(ram, ram).Resign(1))
	check(l.Seat(g.Header().ID, people.Seating{first.ID(), second.ID()}, people.Nobody, first, second))
	must(l.Keep(g))
	must(l.Keep(must(online(ram, match.Player{Name: "Gita"}).Resign(0)))) // only watched
	expectRecord(t, l, first.ID(), 1, 1)
	expectRecord(t, l, second.ID(), 0, 1)
	expectRecord(t, l, local, 0, 0)
	if p := l.People().ByID(first.ID()); p.Look != first.Look || !p.Friend || len(l.People().Namesakes()) != 2 {
		t.Errorf("the roster has %+v", l.People().All())
	}
}

func TestNoDevicePlaysOnForSomeoneWhoIsNotAtIt(t *testing.T) {
	for name, c := range map[string]struct {
		botTakes int
		can      bool
	}{"both are still seated": {-1, false}, "a bot has my seat": {0, false}, "a bot has theirs": {1, true}} {
		l, friend := empty(t), people.Visitor{Device: "theirs"}
		g := must(online(match.Player{}, match.Player{}).Play(nudge))
		if c.botTakes >= 0 {
			g = must(g.Replace(c.botTakes, easy))
		}
		check(l.Seat(g.Header().ID, people.Seating{me(l), friend.ID()}, 0, friend))
		id := must(l.Keep(g))
		offered := must(l.Latest(false)) != nil
		if _, _, err := l.Resume(id); (err == nil) != c.can || offered != c.can {
			t.Errorf("%s: it is offered: %v, and continuing gives %v", name, offered, err)
		}
	}
}

func TestEachPlayerKeepsTheirGameAfterTakingInTheOthersBackup(t *testing.T) {
	father, son := empty(t), empty(t)
	g := must(online(match.Player{Name: "Hari"}, match.Player{Name: "Ram"}).Resign(1))
	for seat, l := range []*Library{father, son} {
		friend := people.Visitor{Device: fmt.Sprint(1 - seat), Name: g.Players()[1-seat].Name}
		var seating people.Seating
		seating[seat], seating[1-seat] = me(l), friend.ID()
		check(l.Seat(g.Header().ID, seating, seat, friend))
		must(l.Keep(g))
	}
	if report := must(father.Import(export(son))); report.Disagreements != 0 {
		t.Errorf("%+v", report)
	}
	expectRecord(t, father, me(father), 1, 1)
	expectRecord(t, father, me(son), 0, 1)
}

func TestAnUntouchedRematchDoesNotTakeContinueFromARealGame(t *testing.T) {
	l := empty(t)
	rematch := must(newGame(1, easy, match.Player{}).Play(nudge))
	play(l, rematch, people.Seating{1: me(l)})
	if r := must(l.Latest(false)); r == nil || r.Hash != rematch.Hash() {
		t.Errorf("with no other game, %+v is offered", r)
	}
	begun := must(newGame(2, match.Player{}, easy).Play(nudge))
	play(l, begun, people.Seating{me(l)})
	play(l, must(newGame(0, easy, match.Player{}).Play(nudge)), people.Seating{1: me(l)})
	if r := must(l.Latest(false)); r.Hash != begun.Hash() {
		t.Errorf("%+v is offered", r.Summary)
	}
}

func TestPuzzlesGoToWhoeverSolvedThemAndFollowAMerge(t *testing.T) {
	l := empty(t)
	ram := add(l, "Ram")
	check(errors.Join(
		Puzzles.Add(l, me(l), puzzle.Progress{"cut-1": puzzle.Unaided}),
		Puzzles.Add(l, ram, puzzle.Progress{"cut-1": puzzle.Helped, "later-9": puzzle.Helped}),
		Puzzles.Add(l, me(l), puzzle.Progress{"cut-1": puzzle.Helped}),
	))
	if got := fmt.Sprint(must(Puzzles.Of(l, me(l))), must(Puzzles.Of(l, ram))); got != "map[cut-1:2] map[cut-1:1 later-9:1]" {
		t.Errorf("got %s", got)
	}
	change(l, func(r *people.Roster) error { return r.Merge(me(l), ram) })
	if got := fmt.Sprint(must(Puzzles.Of(l, ram))); got != "map[cut-1:2 later-9:1]" {
		t.Errorf("merged, they have %s", got)
	}
}
