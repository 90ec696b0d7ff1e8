package p2p

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/lan"
	"carrom/rules"
)

const maxNearby = 64

// Nearby is a table with a free seat on the local network.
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

	mu     sync.Mutex
	tables map[invite.Code]sighting
}

type sighting struct {
	advert lan.Advert
	when   time.Time
}

// Browse starts looking for tables. Of the options it uses only HoldMulticast and Loopback.
func Browse(o Options) *Browser {
	ctx, cancel := context.WithCancel(context.Background())
	b := &Browser{cancel: cancel, changed: make(chan struct{}, 1), tables: map[invite.Code]sighting{}}
	go func() {
		defer close(b.changed)
		var expiry sync.WaitGroup
		expiry.Go(func() {
			for pause(ctx, time.Second, nil) {
				b.expire()
			}
		})
		o.search(ctx, b.see)
		expiry.Wait()
	}()
	return b
}

// Changed signals, to one receiver, that Tables has something new. It is closed soon after Close.
func (b *Browser) Changed() <-chan struct{} { return b.changed }

// Close stops looking. It does not wait, and may be called again.
func (b *Browser) Close() { b.cancel() }

// Tables returns the tables in sight, by the host's name.
func (b *Browser) Tables() []Nearby {
	b.mu.Lock()
	defer b.mu.Unlock()
	var tables []Nearby
	for _, s := range b.tables {
		a := s.advert
		tables = append(tables, Nearby{a.Name, a.Rules, a.Free, Invitation{invite.Invitation{Code: a.Code, Host: a.Host, Addrs: a.Addrs}}})
	}
	slices.SortFunc(tables, func(a, b Nearby) int {
		return cmp.Or(cmp.Compare(a.Host, b.Host), cmp.Compare(a.Invitation.to.Code, b.Invitation.to.Code))
	})
	return tables
}

func (b *Browser) see(a lan.Advert) {
	b.mu.Lock()
	defer b.mu.Unlock()
	before, known := b.tables[a.Code]
	switch {
	case !known && (a.Free == 0 || len(b.tables) >= maxNearby):
		return
	case a.Free == 0:
		delete(b.tables, a.Code)
	default:
		b.tables[a.Code] = sighting{a, time.Now()}
	}
	if before.advert.Free != a.Free {
		signal(b.changed)
	}
}

func (b *Browser) expire() {
	b.mu.Lock()
	defer b.mu.Unlock()
	before := len(b.tables)
	maps.DeleteFunc(b.tables, func(_ invite.Code, s sighting) bool { return time.Since(s.when) > lan.Lifetime })
	if len(b.tables) != before {
		signal(b.changed)
	}
}
