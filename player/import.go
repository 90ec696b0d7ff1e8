package player

import (
	"errors"
	"fmt"
	"hash/crc64"
	"os"
	"slices"

	"carrom/player/backup"
	"carrom/player/people"
	"carrom/player/progress"
	"carrom/player/settings"
	"carrom/store"
)

// Report says what a backup brought in, and what it did not.
type Report struct {
	Backups       int // in the file
	Games, Added  int // in them, and those of them that were new here or longer
	People        int // who were new here
	Events        int // that were new here, or gained something
	Results       int // that those gained
	Disagreements int // results and seats that two devices gave differently: both are kept
	LeftOut       []LeftOut
}

// LeftOut is a file of a backup that could not be read, or not whole.
type LeftOut struct {
	Name  string
	Cause error // it matches store.ErrNewer if the file is from a newer version
}

// Import merges each backup in a file into the library. Merging only adds, and in
// any order gives the same library; after an error of the disk it can simply be run again.
// A file that is refused, with one of package backup's errors, changes nothing.
func (l *Library) Import(data []byte) (report Report, err error) {
	scratch, err := l.store.Scratch()
	if err != nil {
		return report, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	folders, faults, err := backup.Unpack(data, scratch, travelling())
	if err != nil {
		return report, err
	}
	for _, fault := range faults {
		report.LeftOut = append(report.LeftOut, LeftOut{fault.Name, fault.Err})
	}
	for n, folder := range folders {
		// Each is opened as a library of its own, which brings an older one up to date.
		other, err := open(folder, fmt.Sprint(crc64.Checksum(data, crc64.MakeTable(crc64.ISO)), n))
		if err == nil {
			err = l.merge(other, &report)
			report.leaveOut(other.Damage())
		}
		if err != nil {
			return report, err
		}
	}
	return report, nil
}

func (r *Report) leaveOut(damage []*store.Damage) {
	for _, d := range damage {
		left := LeftOut{d.Name(), fmt.Errorf("%w: %s", backup.ErrDamaged, d.Err.Error())}
		if d.Newer() {
			left.Cause = store.ErrNewer
		}
		if !slices.ContainsFunc(r.LeftOut, func(told LeftOut) bool { return told.Name == left.Name }) {
			r.LeftOut = append(r.LeftOut, left)
		}
	}
}

// readable reports whether there was no error. A document from a newer version is noted as damage.
func (l *Library) readable(err error) bool {
	if d, ok := errors.AsType[*store.Damage](err); ok {
		l.note(d)
	}
	return err == nil
}

func (l *Library) merge(other *Library, report *Report) error {
	// Without their people and seats, no game could go to the right person.
	theirs, err := other.Games()
	if errors.Is(err, store.ErrNewer) {
		return store.ErrNewer
	} else if err != nil {
		return err
	}
	ours, err := l.Games()
	if err != nil {
		return err
	}
	events, err := other.Events()
	if err != nil {
		return err
	}
	report.Backups++
	err = l.hold(func() error {
		_, err := l.changePeople(func(r *people.Roster) error {
			before := len(r.Known())
			r.Join(other.People())
			for _, e := range events {
				r.Recover(membersOf(e))
			}
			report.People += max(0, len(r.Known())-before)
			return nil
		})
		if err != nil {
			return err
		}
		return errors.Join(
			l.mergeGames(other, ours, theirs, report), l.mergeEvents(events, report),
			Puzzles.takeFrom(other, l), Daily.takeFrom(other, l), l.mergeSettings(other),
		)
	})
	if err != nil {
		return err
	}
	merged, err := l.Games()
	report.Disagreements += max(0, disputes(merged)-disputes(ours))
	return err
}

func disputes(games []progress.Game) (n int) {
	for i := range games {
		if games[i].Disputed {
			n++
		}
	}
	return n
}

func (l *Library) mergeGames(other *Library, ours, theirs []progress.Game, report *Report) error {
	theirSeats, err := seatsDocument.load(other)
	if err != nil {
		return err
	}
	seats, err := seatsDocument.change(l, func(s *people.Seats) error {
		s.Join(&theirSeats)
		// A record stays outside only if neither device has played or owned it.
		for i := range theirs {
			s.MarkOutside(theirs[i].Hash)
		}
		for _, g := range slices.Concat(ours, theirs) {
			if !g.Outside {
				delete(s.Outside, g.Hash)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	importer, err := l.importer(&seats)
	if err != nil {
		return err
	}
	for i := range theirs {
		g, err := other.Full(theirs[i].ID)
		if err != nil {
			return err
		}
		_, changed, err := importer.Import(g)
		if err != nil {
			return err
		}
		report.Games++
		if changed {
			report.Added++
		}
	}
	return nil
}

// mergeSettings takes each of their settings that has not been changed here, but never those of the network.
func (l *Library) mergeSettings(other *Library) error {
	theirs, err := other.Settings()
	if !other.readable(err) {
		return nil
	}
	_, err = settingsDocument.change(l, func(ours *settings.Settings) error {
		theirs.Apply(settings.Default(), *ours)
		theirs.Network = settings.Network{}
		*ours = theirs
		return nil
	})
	return err
}
