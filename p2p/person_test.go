package p2p

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"

	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/node"
	"carrom/p2p/internal/wire"
)

func TestEveryoneIsKnownByDeviceAndIDAtEveryTableAndThroughARestart(t *testing.T) {
	p := newParty(t)
	o, kept := p.device("Bimal"), make(chan Played, 1)
	o.Person.Face, o.Person.Colour, o.Person.Device = 7, 3, "chosen"
	o.Keep = func(played Played) error {
		kept <- played
		return nil
	}
	host, namesake := p.host(3), p.device("Bimal")
	tables := []*Table{host, p.seat(host, o), p.seat(host, namesake)}
	p.must(host.Start())
	p.stroke(tables...)
	var people []Person
	for _, seat := range tables[2].Snapshot().Seats {
		people = append(people, seat.Person)
	}
	want := o.Person
	want.Device = people[1].Device
	if people[1] != want || want.Device == "chosen" || people[2].Device == want.Device || people[0].Name != "Asha" || people[0].Device == "" {
		t.Fatalf("the people are %+v", people)
	}
	// The first table is still open, so this one has another peer.
	second := p.host(2)
	if p.seat(second, o); second.Snapshot().Seats[1].Person != want {
		t.Errorf("at another table they are %+v", second.Snapshot().Seats[1].Person)
	}
	closeAndWait(tables[1])
	o.Person = Person{ID: "someone-else"}
	leaveAndWait(p.resume(o))
	if played := <-kept; played.Me != 1 || !slices.Equal(played.People, people) {
		t.Errorf("the history was given %+v", played)
	}
	o.Person.ID = "../x"
	if _, err := Host(o, oneBoard(2)); !errors.Is(err, ErrInvalid) {
		t.Errorf("an id that is no id gave %v", err)
	}
}

// byeTo says a line to a host from a bare peer, and returns the Bye that answers it.
func (p party) byeTo(host *Table, from *node.Node, line string) (m wire.Message) {
	s := p.streamTo(host, from)
	defer func() { _ = s.Reset() }()
	_, err := fmt.Fprintln(s, line)
	p.must(err)
	for lines := bufio.NewScanner(s); m.Bye == "" && lines.Scan(); {
		p.must(json.Unmarshal(lines.Bytes(), &m))
	}
	return m
}

func TestAProofOfADeviceServesOnlyThePeerThatItWasMadeFor(t *testing.T) {
	p := newParty(t)
	host := p.host(2)
	_, key := p.barePeer()
	other, _ := p.barePeer()
	line, err := json.Marshal(p.hello(host, key, "Bimal"))
	p.must(err)
	if m := p.byeTo(host, other, string(line)); m.Bye != string(ErrGarbled) || host.Snapshot().Seats[1].Presence != Free {
		t.Errorf("the host said %+v", m)
	}
}

func TestAGuestLearnsWhichSideMustUpdate(t *testing.T) {
	p := newParty(t)
	for reply, want := range map[string]Problem{
		fmt.Sprintf(`{"version":%d,"bye":"garbled"}`, wire.Version+1): ErrUpdate,
		fmt.Sprintf(`{"version":%d,"bye":"garbled"}`, wire.Version-1): ErrHostOutdated,
		`{"view":{}}`: ErrGarbled,
	} {
		host, _ := p.barePeer()
		host.Handle(func(s node.Stream) {
			_, _ = io.WriteString(s, reply+"\n")
			_, _ = io.Copy(io.Discard, s)
		})
		invitation := Invitation{invite.Invitation{Code: invite.NewCode(), Host: host.ID(), Addrs: host.Addrs()}}
		p.endsWith(p.opened(Join(p.device("Bimal"), invitation)), want)
	}
}

func TestAHostTellsItsVersionToAGuestOfAnotherAndLearnsIfItIsTheOlder(t *testing.T) {
	p := newParty(t)
	host := p.host(2)
	for _, version := range []int{wire.Version - 1, wire.Version + 1} {
		bare, _ := p.barePeer()
		m := p.byeTo(host, bare, fmt.Sprintf(`{"version":%d,"hello":"of another shape"}`, version))
		if s := host.Snapshot(); m.Version != wire.Version || s.Requests != nil || version < wire.Version && s.Trouble != "" {
			t.Errorf("to version %d the host said %+v, and shows %+v", version, m, s)
		}
	}
	p.await(host, "it was told to update", func(s Snapshot) bool { return s.Trouble == ErrUpdate })
}
