package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"carrom/match"
	"carrom/rules"
)

func runReplay(_ context.Context, c console, args []string) error {
	flags := flag.NewFlagSet("replay", flag.ContinueOnError)
	asJSON := flags.Bool("json", false, "print only the final position, as the engine writes it")
	files, err := parseFlags(c, flags, "replay [--json] FILE\n\nChecks a .carrom record and lists its strokes. A FILE of - is standard input.", args)
	if err != nil {
		return err
	}
	if len(files) != 1 {
		return errors.New("name one record; see carromctl replay --help")
	}
	g, fault := readRecord(c, files[0])
	switch {
	case g == nil || *asJSON && fault != nil:
		return fault
	case *asJSON:
		return json.NewEncoder(c.out).Encode(g.Position())
	}
	lines := describeGame(g)
	if fault == nil {
		lines = append(lines, describeEnd(g))
	} else {
		lines = append(lines, "The record is sound up to here.")
	}
	_, err = fmt.Fprintln(c.out, strings.Join(lines, "\n"))
	return cmp.Or(fault, err)
}

func readRecord(c console, name string) (*match.Game, error) {
	in := c.in
	if name != "-" {
		f, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer func() { _ = f.Close() }()
		in = f
	}
	g, err := match.Read(in)
	if _, ok := errors.AsType[*match.RecordError](err); ok {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return g, err
}

func describeGame(g *match.Game) []string {
	h := g.Header()
	r := h.Rules
	lines := []string{
		fmt.Sprintf("Game %s, begun %s", h.ID, h.Started.Format(time.RFC3339)),
		fmt.Sprintf("Rules: players %d, scoring %s, length %s, queen %s, foul ends turn %t, queen needs win %t",
			r.Players, r.Scoring, r.Length, r.Queen, r.FoulEndsTurn, r.QueenNeedsWin),
	}
	basic := rules.Rules{Players: r.Players, Scoring: r.Scoring, Length: r.Length, Queen: r.Queen, FoulEndsTurn: r.FoulEndsTurn, QueenNeedsWin: r.QueenNeedsWin}
	if r != basic || h.Wood {
		lines = append(lines, fmt.Sprintf("Also: variant %s, first break %d, forward only %t, handicap %d,%d, clock %d, surface %s, on wood %t, boards %d",
			r.Variant, r.FirstBreak, r.ForwardOnly, r.Handicap[0], r.Handicap[1], r.Clock, r.Surface.Named(), h.Wood, r.MostBoards()))
	}
	for seat, p := range h.Players {
		lines = append(lines, fmt.Sprintf("Seat %d, side %d: %s", seat, r.Side(seat), describePlayer(p)))
	}
	differing := 0
	for _, at := range g.History()[1:] {
		lines = append(lines, describeEntry(at)...)
		if at.Verify() != nil {
			differing++
		}
	}
	if differing > 0 {
		lines = append(lines, fmt.Sprintf("Note: this version's physics gives another outcome for %d of the strokes. The recorded outcomes stand.", differing))
	}
	return lines
}

func describePlayer(p match.Player) string {
	kind := "person"
	if p.IsBot() {
		kind = string(p.Level) + " bot"
	}
	if p.Name == "" {
		return kind
	}
	return p.Name + " (" + kind + ")"
}

func describeEntry(g *match.Game) []string {
	e := g.Last()
	ruling := &e.Move.Ruling
	var lines []string
	switch e.Kind {
	case match.Resign:
		lines = append(lines, fmt.Sprintf("Seat %d resigns", e.Seat))
	case match.Replace:
		lines = append(lines, fmt.Sprintf("Seat %d goes to: %s", e.Seat, describePlayer(e.Player)))
	case match.Hint:
		lines = append(lines, fmt.Sprintf("Seat %d is shown a hint", e.Seat))
	case match.Place:
		lines = append(lines, fmt.Sprintf("Seat %d places the coins that returned", e.Seat))
	case match.TakeBack:
		lines = append(lines, fmt.Sprintf("Seat %d's %s is taken back", e.Seat, g.Prev().LastRuled().Last().Kind))
	case match.Timeout:
		lines = append(lines, fmt.Sprintf("Seat %d runs out of time: %s", e.Seat, strings.Join(ruling.Reasons.Names(), " ")))
	case match.Point:
		lines = append(lines, fmt.Sprintf("The umpire gives seat %d a point", e.Seat))
	case match.Time:
		lines = append(lines, "Time is called")
	case match.Draw:
		lines = append(lines, "A draw is agreed")
	case match.Stroke:
		lines = append(lines, describeStroke(g.Strokes(), &e))
	}
	if ruling.Reasons.Has(rules.BoardOver) {
		lines = append(lines, fmt.Sprintf("Board %d ends. Scores: %s", ruling.Final.Board, describeScores(g.Position())))
	}
	if slam := g.Slam(); slam != rules.NoSlam {
		lines = append(lines, fmt.Sprintf("That is a %s slam", slam))
	}
	return lines
}

func describeStroke(number int, e *match.Entry) string {
	m := &e.Move
	var fell []string
	for id := range m.Outcome.Pocketed.All() {
		fell = append(fell, strconv.Itoa(id))
	}
	if m.Outcome.StrikerPocketed {
		fell = append(fell, "striker")
	}
	line := fmt.Sprintf("stroke %-3d seat %d  place %6.1f  angle %7.2f  power %.3f  fell %-8s %s",
		number, e.Seat, m.Stroke.Millimetres(), m.Stroke.Degrees(), m.Stroke.Fraction(),
		cmp.Or(strings.Join(fell, ","), "-"), strings.Join(m.Ruling.Reasons.Names(), " "))
	if m.Ruling.Law != "" {
		line += fmt.Sprintf(" (law %s)", m.Ruling.Law)
	}
	return line
}

func describeScores(p *match.Position) string {
	var scores []string
	for _, score := range p.Scores[:p.Rules.Sides()] {
		scores = append(scores, strconv.Itoa(score))
	}
	return strings.Join(scores, "-")
}

func describeEnd(g *match.Game) string {
	p := g.Position()
	if !p.Over() {
		return fmt.Sprintf("The game is unfinished: seat %d is to shoot on board %d. Scores: %s", p.Turn, p.Board, describeScores(p))
	}
	var winners []string
	for _, side := range p.WinningSides() {
		winners = append(winners, "side "+strconv.Itoa(side))
	}
	return fmt.Sprintf("The game is won by %s. Scores: %s", strings.Join(winners, " and "), describeScores(p))
}
