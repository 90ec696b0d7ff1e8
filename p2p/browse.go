package p2p

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/lan"
	"carrom/rules"
)

// Nearby is a table on the local network.
type Nearby struct {
	Host       string      // the host's name, which may be empty
	Rules      rules.Rules // zero if only a later release knows them
	Free       int         // seats
	Invitation Invitation  // for Join; its Code tells two tables apart
}

// Browser keeps a list of nearby tables.
type Browser struct {
	cancel  context.CancelFunc
	changed chan struct{}
	sight   atomic.Pointer[lan.Sight]
}

// Browse starts looking for tables. Of the options it uses only HoldMulticast and Loopback.
func Browse(o Options) *Browser {
	ctx, cancel := context.WithCancel(context.Background())
	b := &Browser{cancel: cancel, changed: make(chan struct{}, 1)}
	b.sight.Store(&lan.Sight{})
	go func() {
		defer close(b.changed)
		o.search(ctx, func(s lan.Sight) {
			b.sight.Store(&s)
			signal(b.changed)
		})
	}()
	return b
}

// Changed signals, to one receiver, that Tables, Full or Trouble may have something
// new. It is closed soon after Close.
func (b *Browser) Changed() <-chan struct{} { return b.changed }

// Close stops looking. It does not wait, and may be called again.
func (b *Browser) Close() { b.cancel() }

// Tables returns the tables in sight that have a free seat, by the host's name.
func (b *Browser) Tables() []Nearby { return b.list(func(a lan.Advert) bool { return a.Free > 0 }) }

// Full returns those that can only be watched.
func (b *Browser) Full() []Nearby {
	return b.list(func(a lan.Advert) bool { return a.Free == 0 && a.Watch })
}

// Trouble returns ErrBlocked while the system does not let the app look, and otherwise none.
func (b *Browser) Trouble() Problem {
	if b.sight.Load().Blocked {
		return ErrBlocked
	}
	return ""
}

func (b *Browser) list(wanted func(lan.Advert) bool) []Nearby {
	var tables []Nearby
	for _, a := range b.sight.Load().Adverts {
		if wanted(a) {
			tables = append(tables, Nearby{a.Name, a.Rules, a.Free, Invitation{invite.Invitation{Code: a.Code, Host: a.Host, Addrs: a.Addrs}}})
		}
	}
	slices.SortFunc(tables, func(a, b Nearby) int {
		return cmp.Or(cmp.Compare(a.Host, b.Host), cmp.Compare(a.Invitation.to.Code, b.Invitation.to.Code))
	})
	return tables
}
