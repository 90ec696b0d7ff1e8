package friends

import (
	"fyne.io/fyne/v2"

	"carrom/match"
	"carrom/p2p"
	"carrom/ui/kit"
	"carrom/ui/shell"
	"carrom/ui/words"
)

func problemKeys() map[p2p.Problem]string {
	return map[p2p.Problem]string{
		p2p.ErrNoInvitation: "problem.no-invitation", p2p.ErrWrong: "problem.wrong", p2p.ErrUpdate: "problem.update",
		p2p.ErrHostOutdated: "problem.host-outdated", p2p.ErrOld: "problem.old", p2p.ErrFull: "problem.full",
		p2p.ErrRefused: "problem.refused", p2p.ErrRemoved: "problem.removed", p2p.ErrHostLeft: "problem.host-left",
		p2p.ErrDiverged: "problem.diverged", p2p.ErrGarbled: "problem.garbled", p2p.ErrClosed: "problem.closed",
		p2p.ErrNoNetwork: "problem.no-network", p2p.ErrNotFound: "problem.not-found", p2p.ErrUnreachable: "problem.unreachable",
		p2p.ErrNeedsInternet: "problem.needs-internet", p2p.ErrNoPeers: "problem.no-peers", p2p.ErrNoRelay: "problem.no-relay",
		p2p.ErrNotHost: "problem.not-host", p2p.ErrNotNow: "problem.not-now", p2p.ErrInvalid: "problem.invalid",
		p2p.ErrSeatsFree: "problem.seats-free", p2p.ErrTooFast: "problem.too-fast", p2p.ErrBadPeer: "problem.bad-peer",
		p2p.ErrNoSocket: "problem.no-socket", p2p.ErrStorage: "problem.storage", p2p.ErrInUse: "problem.in-use",
		p2p.ErrDamaged: "problem.damaged", p2p.ErrStale: "problem.stale",
		p2p.ErrOneNetwork: "problem.one-network", p2p.ErrNeedsReply: "problem.needs-reply", p2p.ErrNeedsIPv6: "problem.needs-ipv6",
		p2p.ErrBlocked: "problem.blocked", p2p.ErrTooFewSeats: "problem.too-few-seats", p2p.ErrSilence: "problem.silence",
	}
}

func explain(a *shell.App, err error) string {
	if key, ok := problemKeys()[p2p.ProblemOf(err)]; ok {
		return a.T(key)
	}
	return a.Troubles.Explain(err)
}

// complain tells of an error from the table, if there is one.
func complain(a *shell.App, err error) {
	if err != nil {
		a.Sheets.Tell(a.T("friends.failed"), explain(a, err))
	}
}

func reachKey(s *p2p.Snapshot) string {
	if s.Reach == p2p.ReachAnywhere && !s.Online {
		return "reach.by-link"
	}
	return map[p2p.Reach]string{
		p2p.ReachNearby: "reach.nearby", p2p.ReachUnknown: "reach.unknown", p2p.ReachAnywhere: "reach.anywhere",
		p2p.ReachDirect: "reach.direct", p2p.ReachIPv6: "reach.some", p2p.ReachNobody: "reach.nobody",
	}[s.Reach]
}

func phraseKeys() map[p2p.Phrase]string {
	return map[p2p.Phrase]string{
		p2p.Hello: "phrase.hello", p2p.GoodShot: "phrase.good-shot", p2p.BadLuck: "phrase.bad-luck", p2p.Oops: "phrase.oops",
		p2p.YourTurn: "phrase.your-turn", p2p.OneMoment: "phrase.one-moment", p2p.Thanks: "phrase.thanks", p2p.GoodGame: "phrase.good-game",
	}
}

func faultKey(f p2p.Fault) string {
	switch f {
	case p2p.OutOfTurn:
		return "fault.out-of-turn"
	case p2p.FalseOutcome:
		return "fault.false-outcome"
	case p2p.Forged:
		return "fault.forged"
	}
	return "fault.illegal"
}

// castOf names the owners of the seats, for whom bots may be standing in.
func castOf(a *shell.App, s *p2p.Snapshot) words.Cast {
	owners := make([]match.Player, len(s.Seats))
	for i, seat := range s.Seats {
		owners[i] = seat.Owner
	}
	return words.Cast{Catalog: a.Catalog, Rules: s.Rules, Players: owners, Me: s.Me}
}

func nameOrNot(a *shell.App, name string) string {
	if name == "" {
		return a.T("friends.nameless")
	}
	return name
}

func choiceButton(a *shell.App, text string, tapped func()) fyne.CanvasObject {
	return a.Button(text, nil, kit.Plain, tapped)
}
