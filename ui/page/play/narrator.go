package play

import (
	"slices"

	"carrom/match"
	"carrom/rules"
	"carrom/ui/kit/emblem"
	"carrom/ui/part/playhead"
	"carrom/ui/part/table"
	"carrom/ui/words"
)

// narrator works out, in plain values, all that the page shows round the board.
type narrator struct {
	company
	head    *playhead.Head
	table   *table.State
	hint    hint
	remark  remark
	tip     string
	byKeys  bool
	reading bool
}

// display is what stands round the board.
type display struct {
	sitters  []sitter
	atTop    bool // two who do not share the screen both have their places above the board
	title    string
	queen    rules.QueenState
	queenIs  string
	heading  string
	sentence string
	help     help
	earlier  []string // rulings, the latest first
	speech   table.Phrase
	prompt   prompt

	hint, takeBack, replay offer
	talk                   string // the name of the button for it, if there is one
	watching               bool
	watchers               int
}

// offer is whether a control is there, and can be used.
type offer int

const (
	absent offer = iota
	disabled
	enabled
)

func offerOf(there, usable bool) offer {
	switch {
	case !there:
		return absent
	case !usable:
		return disabled
	}
	return enabled
}

// help is a line that matters more than the last ruling.
type help struct {
	text            string
	warning, button bool
}

// prompt asks someone to place coins, from their own side of the screen.
type prompt struct {
	text     string
	quarters int
}

func (n narrator) display() display {
	s, points := n.head.State()
	t, actor := n.table, n.head.Actor()
	d := display{
		atTop: len(n.Players) == 2 && !n.facing, title: n.T("play.board", "N", n.Number(s.Board)),
		queen: s.Queen.State, queenIs: n.Queen(s.Queen), heading: n.heading(&s), sentence: n.sentence(&s), help: n.help(), earlier: n.earlier(), speech: t.Said,
		hint: offerOf(n.offersHints(), n.mayHint()), takeBack: offerOf(t.Local != nil && !t.Game.Header().Online, n.mayTakeBack()), replay: offerOf(true, n.head.LastStroke() != nil),
		watching: t.Online && t.Seat == table.Nobody, watchers: t.Watchers,
	}
	if s.Rules.Length == rules.Match && s.Board <= s.Rules.MostBoards() {
		d.title = n.T("play.board-of", "N", n.Number(s.Board), "Total", n.Number(s.Rules.MostBoards()))
	}
	switch {
	case t.Talk != nil && t.Patient:
		d.talk = n.T("play.messages")
	case t.Talk != nil:
		d.talk = n.T("phrase.title")
	}
	if n.remark.key != "" && d.speech.Text == "" {
		d.speech = table.Phrase{Seat: n.remark.seat, Text: n.T(n.remark.key)}
	}
	if n.head.Phase() == playhead.Placing {
		d.prompt = prompt{n.T("placing.how"), n.quartersFor(actor)}
	}
	for seat := range n.Players {
		side := s.Rules.Side(seat)
		who := sitter{
			name: n.Name(seat), colour: s.CoinsOf(side), held: s.Held[side].Set(), figure: points[side],
			active: seat == actor, away: t.Online && t.Away[seat], side: n.sideOf(seat), quarters: n.quartersFor(seat),
		}
		if s.Queen.State == rules.Covered && s.Queen.Side == side {
			who.held |= rules.TheQueen
		}
		// The large figure is the one that changes during a board.
		if s.Rules.HasColours() {
			who.figure = (who.held & rules.Coins).Len()
			if s.Rules.Length != rules.OneBoard {
				who.detail = n.N("play.points", points[side])
			}
		}
		if s.Dues[side] > 0 {
			who.detail, who.owes = n.N("play.dues", s.Dues[side]), true
		}
		d.sitters = append(d.sitters, who.wearing(emblem.React(n.faces[seat], moodOf(n.head.Said(), side))))
	}
	return d
}

// behind reports whether a patient table's notice would tell of something that has not been shown yet.
func (n narrator) behind() bool {
	phase := n.head.Phase()
	return n.table.Patient && (!n.head.CaughtUp(n.table.Game) || phase == playhead.Filming || phase == playhead.Settling)
}

// offersHints reports whether this is a game against bots, on this device alone.
func (n narrator) offersHints() bool {
	return n.table.Local != nil && slices.ContainsFunc(n.Players, match.Player.IsBot)
}

func (n narrator) mayHint() bool { return n.offersHints() && n.head.Phase() == playhead.Asking }

func (n narrator) mayTakeBack() bool {
	return n.table.Local != nil && n.table.Local.Slip != nil && n.head.Phase() != playhead.Replaying
}

func (n narrator) heading(s *rules.State) string {
	switch actor := n.head.Actor(); {
	case n.head.Phase() == playhead.Replaying:
		return n.T("play.watching-again")
	case actor == rules.Nobody && n.head.Shown().Over():
		return n.T("result.game-over")
	case actor == rules.Nobody:
		return n.T("result.board-over", "N", n.Number(s.Board))
	case s.Loose.Coins != 0 && n.head.Phase() != playhead.Filming:
		return n.T("placing.theirs", "Name", n.Name(actor))
	}
	return n.Turn(s.Turn, n.head.Settled().Last().Move.Ruling.Reasons.Has(rules.ShootAgain))
}

// sentence is the last ruling worth telling or, before a board's first, how things stand.
func (n narrator) sentence(s *rules.State) string {
	said := n.head.Said()
	switch {
	case n.hint.advice != nil: // which has the room to itself
		return ""
	case said == nil:
		return n.opening(s)
	case playhead.Routine(said.Last()):
		return n.ownRuling(said)
	}
	text, ruling := n.Entry(said), said.Last().Move.Ruling
	if law := n.Law(&ruling); law != "" {
		text = n.T("who.marked", "Name", text, "Mark", law)
	}
	if said.Last().Kind.Ruled() && ruling.ColoursSwap() && !n.head.BetweenBoards() {
		text += " " + n.newColours(s)
	}
	return text
}

// ownRuling keeps what was ruled on a person's last stroke in view while others miss, until their next.
func (n narrator) ownRuling(said *match.Game) string {
	for _, g := range slices.Backward(said.Standing()) {
		switch e := g.Last(); {
		case e.Move.Ruling.Racked(), slices.Contains(n.people, e.Seat) && playhead.Routine(e):
			return ""
		case slices.Contains(n.people, e.Seat):
			return n.Entry(g)
		}
	}
	return ""
}

func (n narrator) opening(s *rules.State) string {
	if last := n.head.Shown().LastRuled(); last != nil && s.Rules.HasColours() {
		if ruling := last.Last().Move.Ruling; ruling.ColoursSwap() {
			return n.newColours(s)
		}
	}
	text := n.T("play.break-colour")
	switch {
	case s.Rules.WhitesWorthMore():
		text = words.GameAbout(n.Catalog, s.Rules.Variant)
	case !s.Rules.HasColours():
		text = n.T("play.break-points")
	}
	if n.table.Tossed && s.Board == 1 {
		return n.T("play.toss", "Name", n.Name(s.Rules.FirstBreak)) + " " + text
	}
	return text
}

func (n narrator) newColours(s *rules.State) string {
	white := 0
	if s.CoinsOf(0)&rules.Whites == 0 {
		white = 1
	}
	switch {
	case n.Me == words.Nobody:
		return n.T("play.swap-named", "Name", n.SideName(white))
	case s.Rules.Side(n.Me) == white:
		return n.T("play.swap-white")
	}
	return n.T("play.swap-black")
}

// forShooter returns what the shooter must know before this stroke, if anything.
func (n narrator) forShooter() string {
	switch s, _ := n.head.State(); {
	case s.LastCoinLoses():
		return n.T("play.last-coin")
	case s.Queen.State == rules.Waiting:
		return n.T("play.cover")
	case n.reading:
		return n.clockNote(&s)
	case n.table.Tossed && n.head.Shown().Len() == 0:
		return n.T("play.toss", "Name", n.Name(s.Turn))
	}
	return ""
}

func (n narrator) clockNote(s *rules.State) string {
	if n.table.Online {
		return n.T("play.clock", "N", n.Number(s.Rules.Clock))
	}
	return n.T("play.clock-waits", "N", n.Number(s.Rules.Clock))
}

func (n narrator) help() help {
	s, _ := n.head.State()
	switch notice, asking := n.table.Notice, n.head.Phase() == playhead.Asking; {
	case n.hint.advice != nil:
		return help{text: words.Advice(n.Catalog, *n.hint.advice)}
	case n.hint.asked:
		return help{text: n.T("hint.thinking")}
	case notice.Text != "" && !n.behind():
		return help{text: notice.Text, warning: notice.Urgent, button: notice.Open != nil && n.table.Online}
	case asking && s.LastCoinLoses():
		return help{text: n.T("play.last-coin"), warning: true}
	case asking && n.reading:
		return help{text: n.clockNote(&s)}
	case n.head.Phase() == playhead.Placing && n.byKeys:
		return help{text: n.T("placing.how-keys")}
	}
	return help{text: n.tip}
}

// earlier lists the rulings on this board before the last, without the plain misses.
func (n narrator) earlier() (lines []string) {
	const most = 6
	said := n.head.Said()
	if said == nil {
		return nil
	}
	told := ""
	if playhead.Routine(said.Last()) {
		told = n.ownRuling(said)
	}
	for _, g := range slices.Backward(said.Standing()) {
		switch e := g.Last(); {
		case g.Len() == said.Len() || playhead.Routine(e):
		case e.Move.Ruling.Racked() || len(lines) == most:
			return lines
		case n.Entry(g) == told:
			told = ""
		default:
			lines = append(lines, n.Entry(g))
		}
	}
	return lines
}
