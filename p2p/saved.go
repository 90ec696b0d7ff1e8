package p2p

import (
	"os"
	"slices"
	"time"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/rules"
)

// Saved is an unfinished table in a data folder.
type Saved struct {
	Hosting  bool
	Internet bool // it was over the internet: set Options.Internet to resume it so
	Code     string
	Rules    rules.Rules
	Me       int         // this device's seat, or -1 for a host who has none
	Game     *match.Game // nil in the lobby. It has as much as is sound of a damaged one
	Booked   string      // the id of the game that a lobby was booked for by HostGame
	Changed  time.Time
	Ended    Problem // at a guest, if the table is known to be no more: only Game is then of use

	// Problem is ErrDamaged, ErrUpdate or ErrStorage if the table cannot be resumed.
	// Then only Changed is set, and Game if part of the record is sound.
	Problem Problem

	dir string
}

// Unfinished lists the tables that can be resumed, the latest first. It leaves
// out those that are open, in this copy of the app or another. It opens no socket.
func Unfinished(dir string) []Saved {
	var list []Saved
	for number := 1; number <= maxFolders; number++ {
		s := &folder{dir: folderPath(dir, number)}
		info, err := os.Stat(s.path(tableFile))
		if err != nil {
			continue
		}
		if s, err = lockFolder(s.dir); err != nil {
			continue
		}
		table, err := s.load()
		s.release()
		if table != nil {
			found := describeSaved(table)
			found.Changed, found.Problem, found.dir = info.ModTime(), ProblemOf(err), s.dir
			list = append(list, found)
		}
	}
	slices.SortFunc(list, func(a, b Saved) int { return b.Changed.Compare(a.Changed) })
	return list
}

func describeSaved(table *file) Saved {
	s := Saved{Game: table.game, Internet: table.head.Internet}
	if _, known := english[table.head.Ended]; known {
		s.Ended = table.head.Ended
	}
	switch host, guest := table.head.Host, table.head.Guest; {
	case host != nil:
		s.Hosting, s.Code, s.Rules, s.Me = true, host.Code.String(), host.Rules, host.seat()
		if host.Booking != nil {
			s.Booked = host.Booking.ID
		}
	case guest != nil:
		s.Code, s.Rules, s.Me = guest.Code.String(), guest.View.Rules, guest.View.You
	}
	return s
}

// open locks the folder again, and makes sure that it still holds this table.
func (s Saved) open() (*folder, *file, error) {
	if s.dir == "" {
		return nil, nil, ErrInvalid
	}
	at, err := lockFolder(s.dir)
	if err != nil {
		return nil, nil, err
	}
	table, err := at.load()
	if table == nil || describeSaved(table).Code != s.Code {
		at.release()
		return nil, nil, ErrClosed
	}
	return at, table, err
}

// Drop forgets the table without telling the others, once keep has taken what
// there is of its game, as Options.Keep would. A file that cannot be read is set
// aside, not deleted. It opens no socket.
func (s Saved) Drop(keep func(Played) error) error {
	at, table, err := s.open()
	if at == nil {
		return err
	}
	defer at.release()
	if table.game != nil {
		if err := (tableDisk{at, keep}).keep(table.played()); err != nil {
			return err
		}
	}
	if err != nil {
		return at.setAside(tableFile)
	}
	return at.drop()
}

// Resume opens a saved table again, as its host or guest, at the same stroke.
func Resume(o Options, s Saved) (*Table, error) { return resume(o, s, invite.Invitation{}) }

func resume(o Options, s Saved, i invite.Invitation) (*Table, error) {
	at, table, err := s.open()
	switch {
	case at == nil:
		return nil, err
	case err != nil:
		at.release()
		return nil, err
	case table.head.Host != nil:
		return openHost(o, at, *table.head.Host, table)
	}
	return openGuest(o, at, table, i)
}
