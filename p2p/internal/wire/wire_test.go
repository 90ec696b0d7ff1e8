package wire

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"carrom/match"
)

const twoSeats = `"rules":{"players":2,"scoring":"colour","length":"board","queen":"after-coin"},"seats":[{"owner":{"name":"आशा"}},{"owner":{}}]`

var goodLines = []string{
	`{}`,
	`{"laterField":1}`,
	`{"version":3,"hello":{"person":{"device":"12D3Koo","id":"b-1","name":"Bimal","face":3},"code":123456751,"token":"AAAA"}}`,
	`{"status":{"game":"abcdefgh","lines":3,"stroke":"3 stroke"}}`,
	`{"view":{` + twoSeats + `,"you":1,"rewinds":[2],"dispute":{"entry":1,"seat":0,"by":1,"fault":"illegal"}}}`,
	`{"aim":{"hash":"00","stroke":{"Place":1000,"Angle":5,"Power":0}}}`,
	`{"say":{"seat":1,"phrase":"good-shot"}}`,
	`{"check":"0123"}`,
	`{"version":3,"hello":{"noSeat":true},"returned":{"hash":"00","note":"e30=","signature":"AAAA"}}`,
	`{"view":{` + twoSeats + `,"you":-1}}`,
	`{"audience":{"watchers":[{"person":{"name":"Hari"},"you":true,"next":-1}]}}`,
	`{"remark":{"name":"Hari","phrase":"oops"}}`,
	`{"clock":{"count":2,"hash":"00","left":15000,"running":true}}`,
	`{"version":3,"bye":"full"}`,
}

func TestDecodeRefusesWhatIsOutOfRange(t *testing.T) {
	for _, line := range goodLines {
		if _, err := Decode([]byte(line)); err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
	for line, want := range map[string]error{
		`{"version":4,"hello":["of another shape"]}`:                            ErrNewer,
		`{"version":2,"bye":"garbled"}`:                                         ErrOlder,
		`{"version":1,"hello":{"name":"Bimal"}}`:                                ErrOlder,
		`{"audience":{"watchers":[{"next":4}]}}`:                                ErrMalformed,
		`{"remark":{"name":"two\nlines"}}`:                                      ErrMalformed,
		`{"clock":{"left":-1}}`:                                                 ErrMalformed,
		`{"receipt":{"note":"` + strings.Repeat("AAAA", maxReceipt/3+1) + `"}}`: ErrMalformed,
		`not JSON`:                                                   ErrMalformed,
		`{"check":"1234","line":"two parts"}`:                        ErrMalformed,
		`{"check":"call me"}`:                                        ErrMalformed,
		`{"say":{"phrase":"Free text!"}}`:                            ErrMalformed,
		`{"say":{"seat":4,"phrase":"oops"}}`:                         ErrMalformed,
		`{"want":true,"from":-1}`:                                    ErrMalformed,
		`{"status":{"lines":-1}}`:                                    ErrMalformed,
		`{"aim":{"stroke":{"Place":900000}}}`:                        ErrMalformed,
		`{"view":{` + twoSeats + `,"you":2}}`:                        ErrMalformed,
		`{"view":{` + twoSeats + `,"rewinds":[0]}}`:                  ErrMalformed,
		`{"view":{` + twoSeats + `,"dispute":{"entry":1,"seat":3}}}`: ErrMalformed,
		`{"version":3,"hello":{"person":{"id":"../key"}}}`:           ErrMalformed,
		`{"version":3,"hello":{"person":{"face":-1}}}`:               ErrMalformed,
		`{"version":3,"hello":{"person":{"colour":65536}}}`:          ErrMalformed,
		`{"view":{` + twoSeats + `,"host":{"name":"\u202e"}}}`:       ErrMalformed,
		`{"version":3,"hello":{"person":{"name":"two\nlines"}}}`:     ErrMalformed,
		`{"version":3,"hello":{"person":{"name":"` + strings.Repeat("x", match.MaxSyllables+1) + `"}}}`: ErrMalformed,
		`{"line":"` + strings.Repeat("x", match.MaxLine+1) + `"}`:                                       ErrMalformed,
		`{}` + strings.Repeat(" ", MaxMessage):                                                          ErrMalformed,
	} {
		if _, err := Decode([]byte(line)); !errors.Is(err, want) {
			t.Errorf("%.80s gave %v, want %v", line, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, line := range goodLines {
		f.Add([]byte(line))
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		m, err := Decode(line)
		if err != nil {
			return
		}
		if m.View != nil && m.View.You != NoSeat {
			if name := m.View.Seats[m.View.You].Owner.Name; name != match.CleanName(name) && match.CleanName(name) != "" {
				t.Errorf("the name %q passed", name)
			}
		}
		var once, twice bytes.Buffer
		if err := send(&once, []Message{m}); err != nil || once.Len() > MaxMessage {
			return // escaping can lengthen a message
		}
		again, err := Decode(once.Bytes())
		if err = errors.Join(err, send(&twice, []Message{again})); err != nil || once.String() != twice.String() {
			t.Errorf("%s reads back as %s, %v", &once, &twice, err)
		}
	})
}

// listen runs a side that only listens, on a pretended clock, against a peer.
func listen(t *testing.T, peer func(net.Conn)) (heard []Message, took time.Duration, err error) {
	synctest.Test(t, func(t *testing.T) {
		ours, theirs := net.Pipe()
		go peer(theirs)
		began := time.Now()
		_, err = Talk{
			Rate: FromGuest, Outbox: NewOutbox(), Refusal: "garbled",
			Heard: func(m Message) error {
				if m != (Message{}) {
					heard = append(heard, m)
				}
				return nil
			},
		}.Run(t.Context(), ours)
		took = time.Since(began)
		_ = ours.Close()
	})
	return heard, took, err
}

func TestAnOutboxKeepsTheLatestAimAndGivesUpOnAStalledPeer(t *testing.T) {
	o, first, second := NewOutbox(), Message{Aim: &Aim{Hash: "1"}}, Message{Aim: &Aim{Hash: "2"}}
	o.Put([]Message{{Line: "a"}, first}, 0)
	o.Put([]Message{second, {Line: "b"}}, 0)
	if got := o.take(); !slices.Equal(got, []Message{{Line: "a"}, second, {Line: "b"}}) {
		t.Errorf("it holds %v", got)
	}
	if !o.Put(make([]Message, maxQueued), 0) || o.Put(make([]Message, 1), 0) {
		t.Error("the limit is elsewhere")
	}
}

func TestAFullAudienceFitsAMessage(t *testing.T) {
	long := strings.Repeat("x", 64)
	w := Watcher{Person: Person{long, long, strings.Repeat("<", match.MaxSyllables), MaxLook - 1, MaxLook - 1}, You: true, Next: NoSeat}
	var line bytes.Buffer
	err := send(&line, []Message{{Audience: &Audience{slices.Repeat([]Watcher{w}, MaxWatchers)}}})
	if _, decodeErr := Decode(line.Bytes()); err != nil || decodeErr != nil {
		t.Errorf("%d bytes: %v, %v", line.Len(), err, decodeErr)
	}
}

func TestSilenceIsNoticed(t *testing.T) {
	_, took, err := listen(t, func(c net.Conn) { _, _ = io.Copy(io.Discard, c) })
	if !errors.Is(err, ErrSilent) || took != Silence {
		t.Errorf("%v after %v", err, took)
	}
}

func TestHeartbeatsKeepAQuietStreamOpen(t *testing.T) {
	heard, _, err := listen(t, func(c net.Conn) {
		began := time.Now()
		for lines := bufio.NewScanner(c); time.Since(began) < time.Minute && lines.Scan(); {
			_, _ = io.WriteString(c, lines.Text()+"\n")
		}
		_ = send(c, []Message{{Bye: "closed"}})
	})
	if want := []Message{{Version: Version, Bye: "closed"}}; err != nil || !reflect.DeepEqual(heard, want) {
		t.Errorf("heard %v, %v", heard, err)
	}
}

func TestAFloodIsSlowedToTheRate(t *testing.T) {
	heard, took, err := listen(t, func(c net.Conn) {
		go func() { _, _ = io.Copy(io.Discard, c) }()
		_, _ = io.WriteString(c, strings.Repeat(`{"check":"1234"}`+"\n", 1099)+`{"version":3,"bye":"closed"}`+"\n")
	})
	if err != nil || len(heard) != 1100 || took.Round(time.Second) != 20*time.Second {
		t.Errorf("%d messages in %v, %v", len(heard), took, err)
	}
}

func TestALineWithNoEndIsRefused(t *testing.T) {
	reply := make(chan string, 1)
	_, _, err := listen(t, func(c net.Conn) {
		_, _ = c.Write(make([]byte, 2*MaxMessage))
		line, _ := bufio.NewReader(c).ReadString('\n')
		reply <- line
		_ = c.Close()
	})
	if line := <-reply; !errors.Is(err, ErrMalformed) || !strings.Contains(line, "garbled") {
		t.Errorf("%v, with the reply %q", err, line)
	}
}
