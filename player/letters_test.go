package player

import (
	"testing"

	"carrom/match"
	"carrom/player/people"
	"carrom/post"
)

func TestGamesByMessageAreListedForTheirPlayerAndGoOnFromABackup(t *testing.T) {
	sita, ram := empty(t), empty(t)
	breakOff := func() *Letter {
		x := must(sita.BeginLetter(post.DefaultRules()))
		return must(sita.MarkSent(must(sita.Move(x, must(x.Full.Play(nudge))))))
	}
	answered, waiting := breakOff(), breakOff()
	x, _, err := ram.Deliver(answered.Word(false), false)
	check(err)
	reply := must(ram.Move(x, must(x.Full.Play(nudge)))).Word(false)

	restored := empty(t)
	must(restored.Import(export(sita)))
	must(restored.Import(export(ram))) // so that both seats were played "here"
	for name, l := range map[string]*Library{"the device": sita, "its backup": restored} {
		_, _, err := l.Deliver(reply, false)
		list := must(l.Letters())
		if err != nil || len(list) != 2 || list[0].Seat != 0 || list[1].Seat != 0 || list[0].Yours() == list[1].Yours() || must(l.Latest(false)) != nil {
			t.Fatalf("%s has %+v, %v", name, list, err)
		}
		if l == sita && (list[0].ID != answered.ID || list[1].ID != waiting.ID || list[1].Waiting()) {
			t.Errorf("the game that waits for me is not first: %+v", list)
		}
	}
	gita := add(sita, "Gita")
	change(sita, func(r *people.Roster) error { return r.Become(gita) })
	if list := must(sita.Letters()); len(list) != 0 {
		t.Errorf("someone else at the device is offered %+v", list)
	}
}

func TestARecordFromAFileDoesNotPlayMyGameByMessageOn(t *testing.T) {
	l := empty(t)
	x := must(l.BeginLetter(post.DefaultRules()))
	x = must(l.Move(x, must(x.Full.Play(nudge))))
	must(l.Receive(must(must(x.Full.Play(nudge)).Resign(0))))
	if now := must(l.Letter(x.ID)); now.Hash != x.Hash || now.Full.Last().Kind != match.Stroke {
		t.Errorf("the game is now %+v", now.Summary)
	}
}

func TestAGameByMessageOfRelease120GoesOn(t *testing.T) {
	const reply = "CRMUZ21H6DW7J9RK60YGJMQRBNDT9F2PDK5JBR7AA30P96SGH0YTHTWCT8"
	l := must(Open(folderOf(t, "by-message")))
	if list := must(l.Letters()); len(list) != 1 || !list[0].Sent || list[0].Waiting() {
		t.Fatalf("the folder has %+v", list)
	}
	if x, _, err := l.Deliver(reply, false); err != nil || !x.Yours() {
		t.Errorf("the reply gives %+v, %v", x, err)
	}
}
