package p2p

import (
	"bytes"
	"encoding/json"
	"sync"
	"time"

	"carrom/match"
)

const saveRetry = time.Second

// draft is what a table's file should hold.
type draft struct {
	head   []byte
	game   *match.Game
	over   bool // the game belongs in the history
	forget bool // there should be no file
}

// debt is a record that Options.Keep has yet to take, and the file that holds it meanwhile.
type debt struct {
	file   draft
	record *match.Game
}

// saver writes a table's file on a goroutine of its own. The table's lock guards it.
type saver struct {
	folder  *folder
	wake    chan struct{}
	done    chan struct{}
	idle    *sync.Cond
	latest  draft
	wanted  int // counts the drafts
	tried   int // the last of them that the disk has taken or refused
	failed  bool
	debts   []debt
	lastDue string // the hash of the latest record owed
}

func newSaver(at *folder, lock sync.Locker) saver {
	return saver{folder: at, wake: make(chan struct{}, 1), done: make(chan struct{}), idle: sync.NewCond(lock), latest: draft{forget: true}}
}

func (t *Table) draft(state *saved) draft {
	if state == nil {
		return draft{forget: true}
	}
	d := draft{game: t.game, over: t.role.over(), forget: state.Finished || t.left}
	state.Version, state.Internet, state.Finished = state.version(t.game), t.options.Internet, false
	d.head, _ = json.Marshal(state) // fails only for rules that no table accepts
	return d
}

// version returns the oldest that holds a table, so that the first release can still resume a default game.
func (s *saved) version(game *match.Game) int {
	version := match.Version
	if game != nil {
		version = game.Version()
	}
	if s.Host != nil {
		version = max(version, s.Host.version())
		for _, c := range s.Host.Chairs {
			version = max(version, c.Owner.Version(), c.player().Version())
		}
		return version
	}
	for _, seat := range s.Guest.View.Seats {
		version = max(version, seat.Owner.Version())
	}
	return max(version, match.RulesVersion(s.Guest.View.Rules))
}

func (s *saver) want(d draft) {
	last := s.latest
	if d.game == last.game && d.forget == last.forget && bytes.Equal(d.head, last.head) {
		return
	}
	if last.game != nil && idOf(d.game) != idOf(last.game) {
		s.owe(last, last.game)
	}
	if d.over {
		s.owe(d, d.game)
	}
	s.latest = d
	s.wanted++
	signal(s.wake)
}

func (s *saver) owe(file draft, record *match.Game) {
	if record.Hash() != s.lastDue {
		s.debts, s.lastDue = append(s.debts, debt{file, record}), record.Hash()
		s.wanted++
	}
}

func (s *saver) busy() bool { return s.tried < s.wanted }

func (s *saver) wait() {
	s.idle.L.Lock()
	defer s.idle.L.Unlock()
	for s.busy() {
		s.idle.Wait()
	}
}

// keepSaved runs until the table is closed and its last draft has been tried.
func (t *Table) keepSaved() {
	s := &t.saver
	var retry <-chan time.Time
	for closed := false; !closed; {
		select {
		case <-s.wake:
		case <-retry:
		}
		t.mu.Lock()
		latest, debts, wanted, needed := s.latest, s.debts, s.wanted, s.busy() || s.failed
		closed = t.closed
		t.mu.Unlock()
		if !needed {
			continue
		}
		paid, err := s.write(latest, debts, t.options.Keep)
		t.mu.Lock()
		s.debts, s.tried, s.failed = s.debts[paid:], wanted, err != nil
		t.refresh()
		s.idle.Broadcast()
		t.mu.Unlock()
		if retry = nil; err != nil {
			retry = time.After(saveRetry)
		}
	}
	s.folder.release()
	close(t.changed)
	close(s.done)
}

// write lets go of no game until the history has it.
func (s *saver) write(latest draft, debts []debt, keep func(*match.Game) error) (paid int, err error) {
	for n, d := range debts {
		if keep == nil {
			break
		}
		if err := keep(d.record); err != nil {
			_ = s.folder.save(d.file.head, d.file.game) // the first error is the one to tell
			return n, err
		}
	}
	if latest.forget {
		return len(debts), s.folder.drop()
	}
	return len(debts), s.folder.save(latest.head, latest.game)
}
