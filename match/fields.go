package match

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"carrom/rules"
	"carrom/sim"
)

// fields reads the key=value words of a line, and keeps the first error.
type fields struct {
	kind   Kind
	values map[string]string
	err    error
}

func splitFields(body string) *fields {
	f := &fields{values: map[string]string{}}
	for i, word := range strings.Split(body, " ") {
		if i == 1 {
			f.kind = Kind(word)
		} else if key, value, ok := strings.Cut(word, "="); ok {
			f.values[key] = value
		}
	}
	return f
}

func (f *fields) fail(err error) {
	if f.err == nil {
		f.err = err
	}
}

func (f *fields) text(key string) string {
	value, ok := f.values[key]
	if !ok {
		f.fail(fmt.Errorf("%s is missing", key))
	}
	return value
}

// word is text for a value that is kept, and so must not keep its whole line in memory.
func (f *fields) word(key string) string { return strings.Clone(f.text(key)) }

func (f *fields) flag(key string) bool { return f.text(key) == "true" }

func (f *fields) number(text string) int32 {
	n, err := strconv.ParseInt(text, 10, 30)
	if err != nil {
		f.fail(fmt.Errorf("%q is not a whole number in range", text))
	}
	return int32(n)
}

func (f *fields) integer(key string) int { return int(f.number(f.text(key))) }

func (f *fields) integers(key string, into []int) {
	for i, item := range strings.SplitN(f.text(key), ",", len(into)) {
		into[i] = int(f.number(item))
	}
}

func (f *fields) tally(r rules.Rules) rules.Tally {
	t := rules.Tally{Queen: f.integer("queen")}
	if r.HasColours() {
		t.Winner, t.Left, t.Foul = f.integer("winner"), f.integer("left"), f.flag("foul")
	} else {
		f.integers("coins", t.Coins[:])
		f.integers("whites", t.Whites[:])
	}
	return t
}

// unlessFailed puts a field that could not be read before whatever came of it.
func (f *fields) unlessFailed(g *Game, err error) (*Game, error) {
	if f.err != nil {
		return nil, f.err
	}
	return g, err
}

func (f *fields) point(text string) sim.Point {
	x, y, _ := strings.Cut(text, ",")
	return sim.Point{X: f.number(x), Y: f.number(y)}
}

// pieces reads a list of ids and, if a layout is given, puts each at its place there.
func (f *fields) pieces(key string, l *sim.Layout) sim.Set {
	var ids sim.Set
	if f.text(key) == none {
		return ids
	}
	for item := range strings.SplitSeq(f.text(key), ";") {
		name, place, _ := strings.Cut(item, ":")
		id := int(f.number(name))
		if id < 0 || id >= sim.Pieces {
			f.fail(fmt.Errorf("there is no piece %d", id))
			continue
		}
		ids |= 1 << id
		if l != nil {
			l.Put(id, f.point(place))
		}
	}
	return ids
}

func (f *fields) player(key string) Player {
	kind, escaped, _ := strings.Cut(f.word(key), ":")
	name, err := url.QueryUnescape(escaped)
	f.fail(err)
	if kind == "person" {
		return Player{Name: name}
	}
	return Player{Level: Level(kind), Name: name}
}

func (f *fields) header(version int) Header {
	h := Header{ID: f.word("id"), Online: f.flag("online"), Rules: rules.Rules{
		Players:       f.integer("players"),
		Scoring:       rules.Scoring(f.word("scoring")),
		Length:        rules.Length(f.word("length")),
		Queen:         rules.QueenRule(f.word("queen")),
		FoulEndsTurn:  f.flag("foulEndsTurn"),
		QueenNeedsWin: f.flag("queenNeedsWin"),
	}}
	var err error
	h.Started, err = time.Parse(time.RFC3339, f.text("started"))
	f.fail(err)
	if version >= 2 {
		h.Rules.Variant, err = rules.ParseVariant(f.text("variant"))
		f.fail(err)
		h.Rules.FirstBreak, h.Rules.ForwardOnly = f.integer("firstBreak"), f.flag("forwardOnly")
		f.integers("handicap", h.Rules.Handicap[:])
		h.Rules.Clock, h.Rules.Surface, h.Wood = f.integer("clock"), sim.Surface(f.word("surface")), f.flag("wood")
	}
	if version >= 3 {
		h.Rules.Boards = f.integer("boards")
	}
	for seat := range min(h.Rules.Players, rules.MaxPlayers) {
		h.Players = append(h.Players, f.player("seat"+strconv.Itoa(seat)))
	}
	return h
}
