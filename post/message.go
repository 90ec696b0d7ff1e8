package post

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"time"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

const version = 1

// Widths in bits.
const (
	placeBits, angleBits, powerBits = 19, 29, 20
	pieceBits, spotBits             = 5, 18
	timeBits                        = 36
	beforeBits, afterBits           = 15, 25
)

// Message is a turn, or a whole game so far.
type Message struct {
	Game   string  // its id
	Seat   int     // the sender's
	From   int     // how many entries of the record come before its moves
	Sender *Sender // in a whole game, and in each player's first turn

	header        match.Header // if From is 0
	moves         []move
	before, after uint64 // checks of the record
}

// move is one entry without its outcome. It is always by the seat that the game waits for.
type move struct {
	kind   match.Kind
	stroke sim.Stroke
	placed sim.Layout // only the coins that were moved
}

func moveOf(g *match.Game) move {
	e := g.Last()
	m := move{kind: e.Kind, stroke: e.Move.Stroke}
	if e.Kind == match.Place {
		before := g.Prev().Position().Layout
		for id := range before.On.All() {
			if at := e.Move.Settled.At[id]; at != before.At[id] {
				m.placed.Put(id, at)
			}
		}
	}
	return m
}

func checkOfGame(g *match.Game, width int) uint64 {
	hash, _ := strconv.ParseUint(g.Hash(), 16, 64) // it is sixteen such digits
	return hash >> (64 - width)
}

// Turn returns the word for the turn with which a game ends, which must be Due.
func Turn(g *match.Game, seat int, me Sender) string {
	return encode(g, TurnStart(g, seat).Len(), seat, me)
}

// Whole returns the word for a game from its start, without a turn that the seat has yet to finish.
func Whole(g *match.Game, seat int, me Sender) string {
	if Waits(g, seat) {
		g = TurnStart(g, seat)
	}
	return encode(g, 0, seat, me)
}

func encode(g *match.Game, from, seat int, me Sender) string {
	var b bits
	h, history := g.Header(), g.History()
	b.putCount(version)
	for _, s := range symbolsOf(h.ID[len(IDPrefix):]) {
		b.put(uint64(s), symbolBits)
	}
	b.putFlag(seat == 1)
	b.putCount(from)
	if from == 0 {
		b.put(uint64(h.Started.Unix()), timeBits)
		b.putText(rulesText(h.Rules))
		b.putText(h.Players[0].Name)
		b.putText(h.Players[1].Name)
	} else {
		b.put(checkOfGame(history[from], beforeBits), beforeBits)
	}
	if b.putFlag(!slices.ContainsFunc(history[1:from+1], func(at *match.Game) bool { return at.Last().Seat == seat })) {
		b.put(me.Key, keyBits)
		if b.putFlag(from > 0 || me.Name != h.Players[seat].Name) {
			b.putText(me.Name)
		}
		b.putCount(me.Face)
		b.putCount(me.Colour)
	}
	b.putCount(g.Len() - from)
	for _, at := range history[from+1:] {
		b.putMove(moveOf(at))
	}
	b.put(checkOfGame(g, afterBits), afterBits)
	return frame(b.symbols)
}

func decode(content []byte) (*Message, error) {
	b := &bits{symbols: content}
	if b.count() > version {
		return nil, ErrNewer
	}
	id := make([]byte, idSymbols)
	for i := range id {
		id[i] = byte(b.get(symbolBits))
	}
	m := &Message{Game: idOf(id), Seat: int(b.get(1)), From: b.count()}
	var unknownRules error
	if m.From == 0 {
		m.header = match.Header{ID: m.Game, Started: time.Unix(int64(b.get(timeBits)), 0)}
		m.header.Rules, unknownRules = parseRules(b.text())
		m.header.Players = []match.Player{{Name: b.text()}, {Name: b.text()}}
	} else {
		m.before = b.get(beforeBits)
	}
	if b.flag() {
		m.Sender = &Sender{Key: b.get(keyBits)}
		if b.flag() {
			m.Sender.Name = b.text()
		} else if m.From == 0 {
			m.Sender.Name = m.header.Players[m.Seat].Name
		}
		m.Sender.Name, m.Sender.Face, m.Sender.Colour = match.CleanName(m.Sender.Name), b.count(), b.count()
	}
	for n := b.count(); n > 0 && !b.overrun && len(m.moves) <= match.MaxEntries; n-- {
		m.moves = append(m.moves, b.move())
	}
	m.after = b.get(afterBits)
	switch {
	case b.overrun || m.From == 0 && m.Sender == nil:
		return nil, ErrMistyped
	case unknownRules != nil: // such as a game or a board that this release lacks
		return nil, ErrNewer
	}
	return m, nil
}

func (b *bits) putMove(m move) {
	switch {
	case !b.putFlag(m.kind != match.Stroke):
		b.putSigned(m.stroke.Place, placeBits)
		b.putSigned(m.stroke.Angle, angleBits)
		b.put(uint64(m.stroke.Power), powerBits)
	case !b.putFlag(m.kind != match.Place):
		b.putCount(m.placed.On.Len())
		for id := range m.placed.On.All() {
			b.put(uint64(id), pieceBits)
			b.putSigned(m.placed.At[id].X, spotBits)
			b.putSigned(m.placed.At[id].Y, spotBits)
		}
	}
}

func (b *bits) move() move {
	if !b.flag() {
		return move{kind: match.Stroke, stroke: sim.Stroke{Place: b.signed(placeBits), Angle: b.signed(angleBits), Power: int32(b.get(powerBits))}}
	}
	if b.flag() {
		return move{kind: match.Resign}
	}
	m := move{kind: match.Place}
	for n := b.count(); n > 0 && !b.overrun; n-- {
		m.placed.Put(int(b.get(pieceBits))%sim.Pieces, sim.Point{X: b.signed(spotBits), Y: b.signed(spotBits)})
	}
	return m
}

// rulesText is the rules as the engine writes them, less every field that need not be said. The default is no text at all.
func rulesText(r rules.Rules) string {
	if r == DefaultRules() {
		return ""
	}
	var fields map[string]json.RawMessage
	text, _ := json.Marshal(r) // rules that have been checked are plain JSON
	_ = json.Unmarshal(text, &fields)
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		fewer := maps.Clone(fields)
		delete(fewer, key)
		shorter, _ := json.Marshal(fewer)
		if same, err := parseRules(string(shorter)); err == nil && same == r {
			fields, text = fewer, shorter
		}
	}
	return string(text)
}

// parseRules takes no game's own clock, since there is none by message.
func parseRules(text string) (rules.Rules, error) {
	if text == "" {
		return DefaultRules(), nil
	}
	r, err := match.ParseRules([]byte(text))
	r.Clock = 0
	return r, err
}
