package p2p

import (
	"reflect"
	"slices"
	"time"
)

const saveRetry = time.Second

// storage decides what a machine writes, and when.
type storage struct {
	file    *file   // the latest
	stored  bool    // it should be on the disk
	records []*file // whose games the history has yet to take
	lastDue string  // the hash of the latest of those

	wanted  int // counts the changes to the above
	writing int // the change that is being written, or 0
	tried   int // the last that the disk has taken or refused
	retryAt time.Time
	closed  bool
}

// write is one job for the disk.
type write struct {
	records []*file
	file    *file // nil if there should be none
}

// disk is where a table and its games are kept.
type disk interface {
	save(*file) error
	drop() error
	keep(Played) error
	// markBehind notes that the saved table is not the latest. It takes no room, so a full disk allows it.
	markBehind()
}

// want sets what the disk should hold. A game that gives way to another goes to the history, concluded or not.
func (s *storage) want(f *file, concluded, drop bool) {
	if last := s.file; last != nil && last.game != nil && (f == nil || idOf(f.game) != idOf(last.game)) {
		s.owe(last)
	}
	changed := !f.equal(s.file)
	if changed {
		s.file = f
	}
	if stored := f != nil && !drop; stored != s.stored || stored && changed {
		s.stored = stored
		s.wanted++
	}
	if f != nil && f.game != nil && concluded {
		s.owe(s.file)
	}
}

func (f *file) equal(other *file) bool {
	return f == other || f != nil && other != nil && f.game == other.game && reflect.DeepEqual(&f.head, &other.head)
}

func (s *storage) owe(f *file) {
	switch last := len(s.records) - 1; {
	case f.game.Hash() != s.lastDue:
		s.records, s.lastDue = append(s.records, f), f.game.Hash()
		s.wanted++
	case last >= 0:
		s.records[last] = f
	}
}

// close makes the next write the last.
func (s *storage) close() {
	s.closed = true
	s.wanted++
}

// busy reports whether there is a change that the disk has neither taken nor refused.
func (s *storage) busy() bool { return s.tried < s.wanted }

func (s *storage) next(now time.Time) *write {
	retry := !s.closed && !s.retryAt.IsZero() && !now.Before(s.retryAt)
	if s.writing != 0 || !s.busy() && !retry {
		return nil
	}
	s.writing = s.wanted
	w := &write{records: slices.Clone(s.records)}
	if s.stored {
		w.file = s.file
	}
	return w
}

func (s *storage) answered(w written, now time.Time) {
	s.records, s.tried, s.writing, s.retryAt = s.records[w.kept:], s.writing, 0, time.Time{}
	if w.err != nil {
		s.retryAt = now.Add(saveRetry)
	}
}

// perform lets go of no game until the history has it. Nor does the history get
// one while a table is left that could play that game on to another end.
func (w *write) perform(d disk) written {
	var saved *file
	fail := func(kept int, err error) written {
		if saved == nil || saved != w.file {
			d.markBehind()
		}
		return written{kept, err}
	}
	for n, record := range w.records {
		if err := d.save(record); err == nil {
			saved = record
		} else if w.file != nil {
			return fail(n, err)
		}
		if err := d.keep(record.played()); err != nil {
			return fail(n, err)
		}
	}
	var err error
	switch w.file {
	case nil:
		err = d.drop()
	case saved:
	default:
		err = d.save(w.file)
	}
	if err != nil {
		return fail(len(w.records), err)
	}
	return written{kept: len(w.records)}
}
