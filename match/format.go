package match

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"

	"carrom/rules"
	"carrom/sim"
)

// The record format and its limits. docs/record.md describes it.
const (
	Extension  = ".carrom"
	MaxEntries = 10_000
	MaxLine    = 2048     // bytes
	MaxSize    = 16 << 20 // bytes

	magic      = "carrom"
	none       = "-"
	hashLength = 16
)

// Line returns the latest entry as it stands in the record, without a newline.
func (g *Game) Line() string { return g.line }

// Hash returns the hash of the latest line, which stands for the whole record.
func (g *Game) Hash() string { return g.hash }

// Bytes returns the whole record.
func (g *Game) Bytes() []byte {
	text := []byte(versionLine(g.version) + "\n")
	for _, at := range g.History() {
		text = append(append(text, at.line...), '\n')
	}
	return text
}

// seal ends a line with the hash of the one before, then with its own. Without
// its own, a change to the last line of a record could not be noticed.
func seal(body, prev string) (line, hash string) {
	body += " prev=" + prev
	hash = hashOf(body)
	return body + " hash=" + hash, hash
}

func hashOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:hashLength/2])
}

func formatHeader1(h *Header) string { return formatOpening(h) + formatSeats(h) }

func formatHeader2(h *Header) string { return formatOpening(h) + formatChoices(h) + formatSeats(h) }

func formatHeader3(h *Header) string {
	return formatOpening(h) + formatChoices(h) + " boards=" + strconv.Itoa(h.Rules.Boards) + formatSeats(h)
}

func formatChoices(h *Header) string {
	r := h.Rules
	return fmt.Sprintf(" variant=%s firstBreak=%d forwardOnly=%t handicap=%s clock=%d surface=%s wood=%t",
		r.Variant, r.FirstBreak, r.ForwardOnly, formatNumbers(r.Handicap[:]), r.Clock, r.Surface.Named(), h.Wood)
}

func formatOpening(h *Header) string {
	r := h.Rules
	return fmt.Sprintf("0 %s id=%s started=%s online=%t players=%d scoring=%s length=%s queen=%s foulEndsTurn=%t queenNeedsWin=%t",
		Start, h.ID, h.Started.Format(time.RFC3339), h.Online, r.Players, r.Scoring, r.Length, r.Queen, r.FoulEndsTurn, r.QueenNeedsWin)
}

func formatSeats(h *Header) (text string) {
	for seat, p := range h.Players {
		text += fmt.Sprintf(" seat%d=%s", seat, formatPlayer(p))
	}
	return text
}

// formatPlayer escapes the name, which keeps a record in ASCII and so unharmed
// by whatever code page it passes through.
func formatPlayer(p Player) string {
	kind := "person"
	if p.IsBot() {
		kind = string(p.Level)
	}
	return kind + ":" + url.QueryEscape(p.Name)
}

func formatEntry(number int, e *Entry, before *Position) string {
	line := fmt.Sprintf("%d %s seat=%d", number, e.Kind, e.Seat)
	switch e.Kind {
	case Stroke:
		return line + formatMove(&e.Move, &before.Layout)
	case Replace:
		return line + " player=" + formatPlayer(e.Player)
	case Timeout:
		return line + " returned=" + formatPieces(e.Move.Ruling.Returned, &e.Move.Settled)
	case Place:
		return line + " moved=" + formatPieces(movedIn(&e.Move.Settled, &before.Layout), &e.Move.Settled)
	case Board:
		return line + formatTally(&e.Tally, before.Rules)
	}
	return line
}

func formatTally(t *rules.Tally, r rules.Rules) string {
	if r.HasColours() {
		return fmt.Sprintf(" queen=%d winner=%d left=%d foul=%t", t.Queen, t.Winner, t.Left, t.Foul)
	}
	return fmt.Sprintf(" queen=%d coins=%s whites=%s", t.Queen, formatNumbers(t.Coins[:r.Sides()]), formatNumbers(t.Whites[:r.Sides()]))
}

func formatNumbers(numbers []int) string {
	items := make([]string, len(numbers))
	for i, n := range numbers {
		items[i] = strconv.Itoa(n)
	}
	return strings.Join(items, ",")
}

func movedIn(now, before *sim.Layout) (moved sim.Set) {
	for id := range now.On.All() {
		if now.At[id] != before.At[id] {
			moved |= 1 << id
		}
	}
	return moved
}

func formatMove(m *Move, before *sim.Layout) string {
	o := &m.Outcome
	striker := "fell"
	if !o.StrikerPocketed {
		striker = formatPoint(o.Striker)
	}
	return fmt.Sprintf(" place=%d angle=%d power=%d touched=%t striker=%s fell=%s moved=%s returned=%s",
		m.Stroke.Place, m.Stroke.Angle, m.Stroke.Power, o.Touched, striker,
		formatPieces(o.Pocketed, nil), formatPieces(movedIn(&o.Rest, before), &o.Rest), formatPieces(m.Ruling.Returned, &m.Settled))
}

// formatPieces lists ids, each with its place if a layout is given.
func formatPieces(ids sim.Set, l *sim.Layout) string {
	if ids == 0 {
		return none
	}
	var items []string
	for id := range ids.All() {
		item := strconv.Itoa(id)
		if l != nil {
			item += ":" + formatPoint(l.At[id])
		}
		items = append(items, item)
	}
	return strings.Join(items, ";")
}

func formatPoint(p sim.Point) string { return fmt.Sprintf("%d,%d", p.X, p.Y) }
