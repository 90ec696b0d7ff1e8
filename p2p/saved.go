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
	Game     *match.Game // nil in the lobby. To finish it against bots, take it and Discard the table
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
		table, game, err := s.load()
		s.release()
		found := Saved{Game: game, Changed: info.ModTime(), Problem: ProblemOf(err), dir: s.dir}
		if table != nil {
			found.describe(table)
		}
		if table != nil || err != nil {
			list = append(list, found)
		}
	}
	slices.SortFunc(list, func(a, b Saved) int { return b.Changed.Compare(a.Changed) })
	return list
}

func (s *Saved) describe(table *saved) {
	s.Internet = table.Internet
	if _, known := english[table.Ended]; known {
		s.Ended = table.Ended
	}
	if h := table.Host; h != nil {
		s.Hosting, s.Code, s.Rules, s.Me = true, h.Code.String(), h.Rules, h.seat()
		if h.Booking != nil {
			s.Booked = h.Booking.ID
		}
	} else {
		s.Code, s.Rules, s.Me = table.Guest.Code.String(), table.Guest.View.Rules, table.Guest.View.You
	}
}

// open locks the folder again, and makes sure that it still holds this table.
func (s Saved) open() (*folder, *saved, *match.Game, error) {
	if s.dir == "" {
		return nil, nil, nil, ErrInvalid
	}
	at, err := lockFolder(s.dir)
	if err != nil {
		return nil, nil, nil, err
	}
	table, game, err := at.load()
	var now Saved
	if table != nil {
		now.describe(table)
	}
	if now.Code != s.Code || table == nil && err == nil {
		at.release()
		return nil, nil, nil, ErrClosed
	}
	return at, table, game, err
}

// Discard forgets the table without telling the others. A file that cannot be
// read is set aside, not deleted. It opens no socket.
func (s Saved) Discard() error { return s.Drop(func(*match.Game) error { return nil }) }

// Drop is Discard once keep has taken what there is of the game, as Options.Keep would.
func (s Saved) Drop(keep func(*match.Game) error) error {
	at, table, game, err := s.open()
	if at == nil {
		return err
	}
	defer at.release()
	if game != nil {
		if table != nil && (s.Me < 0 || game.Players()[s.Me].IsBot()) {
			game = disowned(game)
		}
		if err := keep(game); err != nil {
			return err
		}
	}
	if err != nil {
		return at.setAside(tableFile)
	}
	return at.drop()
}

// Resume opens a saved table again, as its host or guest, at the same stroke.
// The player keeps the name that the table knows.
func Resume(o Options, s Saved) (*Table, error) { return resume(o, s, invite.Invitation{}) }

func resume(o Options, s Saved, i invite.Invitation) (*Table, error) {
	at, table, game, err := s.open()
	if err != nil {
		if at != nil {
			at.release()
		}
		return nil, err
	}
	if table.Host != nil {
		return openHost(o, at, *table.Host, game, false)
	}
	return openGuest(o, at, *table.Guest, game, i)
}
