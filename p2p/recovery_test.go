package p2p

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"carrom/match"
	"carrom/sim"
)

// diskFills returns what kills a table and leaves its file as it is now.
func (p party) diskFills(table *Table) (kill func()) {
	table.saver.wait()
	path := filepath.Join(folderPath(table.options.Dir, 1), tableFile)
	file, err := os.ReadFile(path)
	p.must(err)
	return func() {
		table.update(func() { table.ended = ErrClosed }) // so that it says no farewell
		closeAndWait(table)
		p.must(os.WriteFile(path, file, 0o600))
	}
}

func (p party) rematch(tables ...*Table) {
	p.Helper()
	id := idOf(tables[0].Snapshot().Game)
	p.must(tables[0].Resign())
	for _, table := range tables {
		p.reaches(table, Over)
		p.must(table.Rematch())
	}
	for _, table := range tables {
		p.await(table, "the rematch began", func(s Snapshot) bool { return s.Phase == Playing && idOf(s.Game) != id })
	}
}

func TestEitherSideCatchesUpWithWhateverItFailedToSave(t *testing.T) {
	for name, happen := range map[string]func(party, ...*Table){
		"strokes": func(party, ...*Table) {},
		"a retake": func(p party, tables ...*Table) {
			p.playUntilTurnOf(0, tables...)
			p.falseStroke(tables[0])
			p.disputed(Dispute{Fault: FalseOutcome}, tables...)
			p.retake(tables...)
		},
		"a rematch": party.rematch,
	} {
		for seat, role := range []string{"host", "guest"} {
			t.Run(role+" after "+name, func(t *testing.T) {
				p := newParty(t)
				tables := p.playing(2)
				p.stroke(tables...)
				kill := p.diskFills(tables[seat])
				happen(p, tables...)
				for range 6 {
					p.stroke(tables...)
				}
				want := tables[0].Snapshot().Game.Hash()
				kill()
				tables[seat] = p.resume(tables[seat].options)
				p.await(tables[seat], "it caught up", func(s Snapshot) bool { return s.Phase == Playing && s.Game.Hash() == want })
				p.stroke(tables...)
			})
		}
	}
}

func TestAHostThatSavedOnlyItsEmptyLobbyGetsItsGuestsAndGameBack(t *testing.T) {
	p := newParty(t)
	host := p.host(3)
	kill := p.diskFills(host)
	tables := []*Table{host, p.seat(host, p.device("Bimal")), p.seat(host, p.device("Chameli"))}
	p.must(host.Start())
	p.playUntilTurnOf(2, tables...)
	kill()
	tables[0] = p.resume(host.options)
	p.agree(tables...)
	p.stroke(tables...)
}

func TestAHostThatIsBehindDropsAStrokeThatNobodySaw(t *testing.T) {
	p := newParty(t)
	tables := p.playing(2)
	kill := p.diskFills(tables[0])
	p.stroke(tables...)
	want := tables[1].Snapshot().Game.Hash()
	kill()
	closeAndWait(tables[1])
	host := p.resume(tables[0].options)
	p.must(host.Shoot(host.Snapshot().Game, sim.Stroke{Power: 100_000}))
	if p.agree(host, p.resume(tables[1].options)); host.Snapshot().Game.Hash() != want {
		t.Error("the host had a second try")
	}
}

func TestARestartLetsNeitherSideMakeUpTheOthersStrokes(t *testing.T) {
	t.Run("a guest", func(t *testing.T) {
		p := newParty(t)
		tables := p.playing(2)
		closeAndWait(tables[0])
		g := tables[1].role.(*guest)
		g.update(func() {
			g.game, _ = g.game.Play(anyStroke(g.game))
			note := hostsNote{Code: g.Code, Games: 1, Game: idOf(g.game), Lines: 2, Hash: g.game.Hash()}
			g.Seal = seal(g.Table, hostsPurpose, note.Hash, note)
		})
		host := p.resume(tables[0].options)
		if p.endsWith(tables[1], ErrDiverged); host.Snapshot().Game.Len() != 0 {
			t.Error("the host believed it")
		}
	})
	t.Run("a host", func(t *testing.T) {
		p := newParty(t)
		host, guest, _, bimal := p.pair()
		closeAndWait(guest)
		forged, err := host.Snapshot().Game.Play(anyStroke(host.Snapshot().Game))
		p.must(err)
		host.update(func() { host.role.shoot(forged) })
		p.disputed(Dispute{Seat: 1, Fault: Forged}, host, p.resume(bimal))
	})
}

// history is an Options.Keep that can be made to fail.
type history struct {
	full  atomic.Bool
	games sync.Map
}

func (h *history) keep(game *match.Game) error {
	if h.full.Load() {
		return errors.New("no space left")
	}
	h.games.Store(idOf(game), game)
	return nil
}

func (h *history) game(id string) *match.Game {
	stored, _ := h.games.Load(id)
	game, _ := stored.(*match.Game)
	return game
}

func (p party) keeping(name string) (Options, *history) {
	o, h := p.device(name), &history{}
	o.Keep = h.keep
	return o, h
}

func TestNoGameIsForgottenBeforeTheHistoryHasIt(t *testing.T) {
	p := newParty(t)
	o, kept := p.keeping("Asha")
	kept.full.Store(true)
	host := p.opened(Host(o, oneBoard(2)))
	guest := p.seat(host, p.device("Bimal"))
	p.must(host.Start())
	p.stroke(host, guest)
	id := idOf(host.Snapshot().Game)
	if p.rematch(host, guest); !host.Snapshot().Unsaved {
		t.Error("the failure is not shown")
	}
	host.Leave()
	if saved := Unfinished(o.Dir); len(saved) != 1 || idOf(saved[0].Game) != id || !saved[0].Game.Over() {
		t.Fatalf("the folder holds %+v", saved)
	}
	kept.full.Store(false)
	if p.resume(o).Leave(); kept.game(id) == nil || len(Unfinished(o.Dir)) > 0 {
		t.Error("the game was not moved to the history")
	}
}

func TestASlowDiskHoldsUpNoFingerAndLetsNothingOut(t *testing.T) {
	p := newParty(t)
	o, disk := p.device("Asha"), make(chan struct{})
	o.SaveInBackground, o.Keep = true, func(*match.Game) error { <-disk; return nil }
	host := p.opened(Host(o, oneBoard(2)))
	defer close(disk)
	guest := p.seat(host, p.device("Bimal"))
	p.must(host.Start())
	p.stroke(host, guest)
	p.must(host.Resign())
	host.Aim(sim.Stroke{})
	p.must(guest.Say(Hello))
	p.await(host, "the host still heard", func(s Snapshot) bool { return s.Phase == Over && s.Said.Count == 1 })
	if guest.Snapshot().Phase != Playing {
		t.Error("the guest learnt of what was not saved")
	}
	disk <- struct{}{}
	p.reaches(guest, Over)
}
