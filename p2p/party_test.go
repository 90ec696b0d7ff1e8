package p2p

import (
	crand "crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/libp2p/go-libp2p/core/crypto"
	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/match"
	"carrom/p2p/internal/node"
	"carrom/p2p/internal/wire"
	"carrom/rules"
	"carrom/sim"
)

// party is some devices on the loopback that can find each other.
type party struct {
	testing.TB
	network string
}

func newParty(t *testing.T) party {
	t.Parallel()
	return party{t, t.TempDir()}
}

func (p party) device(name string) Options {
	return Options{Dir: p.TempDir(), Person: Person{ID: fmt.Sprintf("%x", crc32.ChecksumIEEE([]byte(name))), Name: name}, Loopback: p.network}
}

func (p party) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p party) opened(table *Table, err error) *Table {
	p.Helper()
	p.must(err)
	p.Cleanup(func() { closeAndWait(table) })
	return table
}

func closeAndWait(table *Table) {
	table.Close()
	<-table.Done()
}

func leaveAndWait(table *Table) {
	table.Leave()
	<-table.PutAway()
}

func putAway(table *Table) {
	table.Close()
	<-table.PutAway()
}

// barePeer is a peer on the loopback with no table.
func (p party) barePeer() (*node.Node, crypto.PrivKey) {
	key, _, err := crypto.GenerateEd25519Key(crand.Reader)
	p.must(err)
	n, err := node.New(node.Config{Key: key, Scope: node.Loopback, Listen: true})
	p.must(err)
	p.Cleanup(n.Close)
	return n, key
}

func (p party) streamTo(host *Table, from *node.Node) node.Stream {
	s, err := from.Open(p.Context(), peer.AddrInfo{ID: host.node.ID(), Addrs: host.node.Addrs()}, time.Minute)
	p.must(err)
	return s
}

// hello is what a bare peer would say with the host's link.
func (p party) hello(host *Table, key crypto.PrivKey, name string) wire.Message {
	o := p.device(name)
	me, proof, err := o.introduce(nil, key)
	link, linkErr := ParseInvitation(host.Snapshot().Link)
	p.must(errors.Join(err, linkErr))
	return wire.Message{Version: wire.Version, Hello: &wire.Hello{Person: wire.Person(me), Proof: proof, Code: link.to.Code, Token: link.to.Token, MayWatch: true}}
}

func oneBoard(players int) rules.Rules {
	return rules.Rules{Players: players, Length: rules.OneBoard}.WithDefaults()
}

func (p party) host(players int) *Table {
	p.Helper()
	return p.opened(Host(p.device("Asha"), oneBoard(players)))
}

func (p party) join(o Options, text string) *Table {
	p.Helper()
	invitation, err := ParseInvitation(text)
	p.must(err)
	return p.opened(Join(o, invitation))
}

func (p party) seat(host *Table, o Options) *Table {
	p.Helper()
	guest := p.join(o, host.Snapshot().Link)
	p.reaches(guest, Lobby)
	return guest
}

// playing returns the tables, by seat, of a game that has just begun.
func (p party) playing(players int) []*Table { return p.playingBy(oneBoard(players)) }

func (p party) playingBy(r rules.Rules) []*Table {
	p.Helper()
	tables := []*Table{p.opened(Host(p.device("Asha"), r))}
	for len(tables) < r.Players {
		tables = append(tables, p.seat(tables[0], p.device("Bimal")))
	}
	p.must(tables[0].Start())
	p.agree(tables...)
	return tables
}

func (p party) resume(o Options) *Table {
	p.Helper()
	saved := Unfinished(o.Dir)
	if len(saved) != 1 {
		p.Fatalf("%d tables are saved, want 1", len(saved))
	}
	return p.opened(Resume(o, saved[0]))
}

func (p party) eventually(what string, holds func() bool) {
	p.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatalf("never saw that %s", what)
		}
	}
}

func (p party) await(table *Table, what string, holds func(Snapshot) bool) (s Snapshot) {
	p.Helper()
	p.eventually(what, func() bool {
		s = table.Snapshot()
		if !holds(s) && s.Phase == Ended {
			p.Fatalf("the table ended (%s) before %s", s.Ended, what)
		}
		return holds(s)
	})
	return s
}

func (p party) reaches(table *Table, phase Phase) Snapshot {
	p.Helper()
	return p.await(table, "the phase was "+string(phase), func(s Snapshot) bool { return s.Phase == phase })
}

func (p party) endsWith(table *Table, want Problem) {
	p.Helper()
	if got := p.reaches(table, Ended).Ended; got != want {
		p.Fatalf("the table ended with %q, want %q", string(got), string(want))
	}
}

// agree waits until all hold the same record, with no stroke on its way.
func (p party) agree(tables ...*Table) {
	p.Helper()
	p.eventually("the records agreed", func() bool {
		first := tables[0].Snapshot()
		for _, table := range tables {
			s := table.Snapshot()
			if s.Game == nil || first.Game == nil || s.Game.Hash() != first.Game.Hash() || s.Pending != nil || s.Phase != first.Phase {
				return false
			}
		}
		return true
	})
}

// anyStroke returns a legal stroke that depends only on the number of strokes so far.
func anyStroke(game *match.Game) sim.Stroke {
	dice := rand.New(rand.NewPCG(1, uint64(game.Strokes())))
	position := game.Position()
	place, _ := position.NearestPlace(dice.Int32N(100_000) - 50_000)
	return sim.Stroke{Place: place, Angle: dice.Int32N(20e6) - 10e6, Power: 400_000 + dice.Int32N(200_000)}
}

// stroke has whoever can shoot or place do so, and waits for all to agree.
func (p party) stroke(tables ...*Table) {
	p.Helper()
	p.eventually("someone could shoot", func() bool {
		for _, table := range tables {
			if s := table.Snapshot(); s.Can.Shoot {
				p.must(table.Shoot(s.Game, anyStroke(s.Game)))
				return true
			} else if s.Can.Place {
				p.must(table.Place(s.Game, s.Game.Position().Layout))
				return true
			}
		}
		return false
	})
	p.agree(tables...)
}

func (p party) playUntilTurnOf(seat int, tables ...*Table) {
	p.Helper()
	for p.agree(tables...); tables[0].Snapshot().Game.Position().Turn != seat; {
		p.stroke(tables...)
	}
}
