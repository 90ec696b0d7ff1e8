package p2p

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/lan"
	"carrom/rules"
)

// Nearby is a table on the local network.
type Nearby struct {
	Host       Person      // only the name, face and colour, for which nothing vouches
	Rules      rules.Rules // zero if only another release knows them
	Free       int         // seats
	Invitation Invitation  // for Join; its Code tells two tables apart
}

// Browser keeps a list of nearby tables.
type Browser struct {
	cancel  context.CancelFunc
	changed chan struct{}
	sight   atomic.Pointer[lan.Sight]
	heard   atomic.Bool // some table has been in sight
	quiet   atomic.Bool // long enough has passed to wonder if none has
}

// Browse starts looking for tables. Of the options it uses only HoldMulticast and Loopback.
func Browse(o Options) *Browser {
	ctx, cancel := context.WithCancel(context.Background())
	b := &Browser{cancel: cancel, changed: make(chan struct{}, 1)}
	b.sight.Store(&lan.Sight{})
	go func() {
		defer close(b.changed)
		var timer sync.WaitGroup
		defer timer.Wait()
		timer.Go(func() {
			if pause(ctx, troubleAge, nil) {
				b.quiet.Store(true)
				signal(b.changed)
			}
		})
		o.search(ctx, 0, func(s lan.Sight) {
			b.heard.CompareAndSwap(false, len(s.Adverts) > 0)
			b.sight.Store(&s)
			signal(b.changed)
		})
	}()
	return b
}

// Changed signals, to one receiver, that Tables or Trouble may have something
// new. It is closed soon after Close.
func (b *Browser) Changed() <-chan struct{} { return b.changed }

// Close stops looking. It does not wait, and may be called again.
func (b *Browser) Close() { b.cancel() }

// Tables returns the tables in sight by the host's name: those that have a free
// seat, and then those that can only be watched.
func (b *Browser) Tables() []Nearby {
	var tables []Nearby
	for _, a := range b.sight.Load().Adverts {
		if a.Free > 0 || a.Watch {
			tables = append(tables, Nearby{Person{Name: a.Name, Face: a.Face, Colour: a.Colour}, a.Rules, a.Free, Invitation{invite.Invitation{Code: a.Code, Host: a.Host, Addrs: a.Addrs}}})
		}
	}
	slices.SortFunc(tables, func(a, b Nearby) int {
		return cmp.Or(min(b.Free, 1)-min(a.Free, 1), cmp.Compare(a.Host.Name, b.Host.Name), cmp.Compare(a.Invitation.to.Code, b.Invitation.to.Code))
	})
	return tables
}

// Trouble returns ErrBlocked while the system does not let the app look, and
// ErrSilence if some seconds have passed with no table ever in sight.
func (b *Browser) Trouble() Problem {
	switch {
	case b.sight.Load().Blocked:
		return ErrBlocked
	case b.quiet.Load() && !b.heard.Load():
		return ErrSilence
	}
	return ""
}
