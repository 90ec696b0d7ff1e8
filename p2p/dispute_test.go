package p2p

import (
	"bufio"
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/libp2p/go-libp2p/core/crypto"
	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/node"
	"carrom/p2p/internal/wire"
)

// faultyLine returns the line of a true stroke with one field changed, and its hash made good.
func (p party) faultyLine(game *match.Game, field, value string) string {
	next, err := game.Play(anyStroke(game))
	p.must(err)
	body, _, _ := strings.Cut(next.Line(), " hash=")
	body = regexp.MustCompile(" "+field+"=[^ ]*").ReplaceAllString(body, " "+field+"="+value)
	sum := sha256.Sum256([]byte(body))
	return fmt.Sprintf("%s hash=%x", body, sum[:8])
}

// falseStroke has a host adopt a stroke whose outcome belongs to another.
func (p party) falseStroke(host *Table) {
	game := host.Snapshot().Game
	next, err := game.Extend(p.faultyLine(game, "power", "1000"))
	p.must(err)
	host.update(func() { host.role.shoot(next) })
}

func (p party) disputed(want Dispute, tables ...*Table) {
	p.Helper()
	for _, table := range tables {
		if s := p.reaches(table, Disputed); s.Dispute.Seat != want.Seat || s.Dispute.Fault != want.Fault || s.CanShoot {
			p.Fatalf("seat %d sees %+v, want %+v", s.Me, s.Dispute, want)
		}
	}
}

func (p party) retake(tables ...*Table) {
	p.Helper()
	for _, table := range tables {
		p.must(table.Retake())
	}
	for _, table := range tables {
		p.await(table, "the stroke was to be retaken", func(s Snapshot) bool { return s.Phase == Playing && s.Retakes == 1 })
	}
	p.agree(tables...)
}

func TestTheHostRefusesAGuestsFaultyStroke(t *testing.T) {
	for name, c := range map[string]struct {
		by           int
		field, value string
		fault        Fault
	}{
		"false outcome":     {1, "power", "1000", FalseOutcome},
		"off the base line": {1, "place", "300000", Illegal},
		"for another seat":  {2, "seat", "1", OutOfTurn},
		"before its turn":   {2, "seat", "2", OutOfTurn},
	} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t)
			tables := p.playing(3)
			p.playUntilTurnOf(1, tables...)
			sound := tables[0].Snapshot().Game
			line, g := p.faultyLine(sound, c.field, c.value), tables[c.by].role.(*guest)
			g.update(func() { g.Wishes.Stroke = line })
			p.disputed(Dispute{Seat: c.by, Fault: c.fault}, tables...)
			p.retake(tables...)
			if tables[0].Snapshot().Game.Hash() != sound.Hash() {
				t.Error("the stroke was adopted")
			}
			p.stroke(tables...)
		})
	}
}

func TestGuestsRefuseTheHostsFalseStrokeAndAllGoBack(t *testing.T) {
	p := newParty(t)
	tables := p.playing(3)
	start := tables[0].Snapshot().Game
	p.falseStroke(tables[0])
	p.disputed(Dispute{Seat: 0, Fault: FalseOutcome}, tables...)
	if tables[1].Snapshot().Game.Len() != 0 {
		t.Fatal("a guest adopted the stroke")
	}
	p.must(tables[0].Retake())
	p.must(tables[1].Retake())
	if s := p.await(tables[0], "a guest agreed", func(s Snapshot) bool { return s.Seats[1].Retake }); s.Phase != Disputed {
		t.Fatal("the stroke was retaken without everyone's consent")
	}
	p.retake(tables[2])
	if p.agree(tables...); tables[0].Snapshot().Game.Hash() != start.Hash() {
		t.Error("the record did not go back")
	}
	p.stroke(tables...)
}

func TestAStrokeInAGuestsNameIsTakenBackFromThoseWhoBelievedIt(t *testing.T) {
	p := newParty(t)
	tables := p.playing(3)
	p.playUntilTurnOf(1, tables...)
	sound := tables[0].Snapshot().Game
	forged, err := sound.Play(anyStroke(sound))
	p.must(err)
	tables[0].update(func() { tables[0].role.shoot(forged) })
	p.disputed(Dispute{Seat: 1, Fault: Forged}, tables...)
	p.await(tables[2], "the third believed it", func(s Snapshot) bool { return s.Game.Hash() == forged.Hash() })
	if p.retake(tables...); tables[2].Snapshot().Game.Hash() != sound.Hash() {
		t.Error("the record did not go back")
	}
}

func TestOnePlayerCanEndADisputedGame(t *testing.T) {
	for seat := range 2 {
		t.Run(fmt.Sprint("seat ", seat), func(t *testing.T) {
			p := newParty(t)
			tables := p.playing(2)
			p.falseStroke(tables[0])
			p.disputed(Dispute{Fault: FalseOutcome}, tables...)
			p.must(tables[seat].Abandon())
			for _, table := range tables {
				p.await(table, "the game was abandoned", func(s Snapshot) bool { return s.Abandoned && s.Settled && !s.Game.Over() })
			}
			p.must(tables[0].Rematch())
			p.must(tables[1].Rematch())
			p.stroke(tables...)
		})
	}
}

func TestADisputeOutlivesAGuestWhoWalksOff(t *testing.T) {
	p := newParty(t)
	host, o := p.host(2), p.device("Bimal")
	guest := p.seat(host, o)
	p.must(host.Start())
	p.falseStroke(host)
	p.disputed(Dispute{Fault: FalseOutcome}, host, guest)
	guest.Close()
	p.must(host.Retake())
	p.await(host, "the guest was away", func(s Snapshot) bool { return s.Seats[1].Presence == Away })
	p.must(host.GiveToBot(1, match.Easy))
	p.playUntilTurnOf(1, host)
	p.stroke(host)
	p.agree(host, p.resume(o))
}

func TestAGuestKeepsItsRecordFromAHostWhoRewritesIt(t *testing.T) {
	for name, rewrite := range map[string]func(*host){
		"by a retake that nobody agreed to": func(h *host) { h.game, h.Rewinds = before(h.game, 1), []int{1} },
		"by starting another game":          func(h *host) { _ = h.start() },
	} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t)
			tables := p.playing(2)
			p.stroke(tables...)
			record := tables[1].Snapshot().Game.Bytes()
			tables[0].update(func() { rewrite(tables[0].role.(*host)) })
			if p.endsWith(tables[1], ErrDiverged); !bytes.Equal(tables[1].Leave().Bytes(), record) {
				t.Error("the guest's record changed")
			}
		})
	}
}

// otherRelease is a bare peer on the loopback.
func (p party) otherRelease() *node.Node {
	key, _, err := crypto.GenerateEd25519Key(rand.Reader)
	p.must(err)
	n, err := node.New(node.Config{Key: key, Scope: node.Loopback, Listen: true})
	p.must(err)
	p.Cleanup(n.Close)
	return n
}

func TestAGuestLearnsWhichSideMustUpdate(t *testing.T) {
	p := newParty(t)
	for reply, want := range map[string]Problem{
		fmt.Sprintf(`{"version":%d,"bye":"garbled"}`, wire.Version+1): ErrUpdate,
		`{"version":-1,"bye":"garbled"}`:                              ErrHostOutdated,
		`{"view":{}}`:                                                 ErrGarbled,
	} {
		host := p.otherRelease()
		host.Handle(func(s node.Stream) {
			_, _ = io.WriteString(s, reply+"\n")
			_, _ = io.Copy(io.Discard, s)
		})
		invitation := Invitation{invite.Invitation{Code: invite.NewCode(), Host: host.ID(), Addrs: host.Addrs()}}
		p.endsWith(p.opened(Join(p.device("Bimal"), invitation)), want)
	}
}

func TestAHostTellsItsVersionToAGuestOfAnother(t *testing.T) {
	p := newParty(t)
	host := p.host(2)
	s, err := p.otherRelease().Open(t.Context(), peer.AddrInfo{ID: host.node.ID(), Addrs: host.node.Addrs()}, time.Minute)
	p.must(err)
	_, err = fmt.Fprintf(s, `{"version":%d,"hello":"of another shape"}`+"\n", wire.Version+1)
	p.must(err)
	var m wire.Message
	for lines := bufio.NewScanner(s); m.Bye == "" && lines.Scan(); {
		m, err = wire.Decode(lines.Bytes())
		p.must(err)
	}
	if _ = s.Reset(); m.Version != wire.FirstVersion || host.Snapshot().Requests != nil {
		t.Errorf("the host said %+v", m)
	}
}
