package message

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"carrom/ai"
	"carrom/match"
	"carrom/player"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/page/play"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
	"carrom/ui/uitest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var nudge = sim.Stroke{Power: 130_000}

type phone struct {
	*uitest.Rig
	t *testing.T
}

func newPhone(t *testing.T, name string) phone {
	p := phoneIn(t, t.TempDir())
	p.Sit(name)
	return p
}

func phoneIn(t *testing.T, dir string) phone {
	r := uitest.In(t, dir, Open, play.Open)
	r.Settings.TipsSeen, r.Settings.Speed = 9, 3
	return phone{r, t}
}

func (p phone) letter() *player.Letter {
	g, _ := shell.Find[*game](p.App)
	return g.letter
}

func (p phone) share(text string) {
	p.Go(route.Shared{Text: text})
	p.Clock.Finish()
}

// settle waits until the page wants a move, or has shown all that there is.
func (p phone) settle() {
	p.Run(time.Second)
	p.Until("rest", func() bool {
		if p.Find("Next board") != nil {
			p.Tap("Next board")
		}
		return p.Asking() || p.Find("Leave it there") != nil || !p.Clock.Animating()
	})
}

// playTurn plays through the page until the turn passes.
func (p phone) playTurn() {
	for p.settle(); p.letter().Yours(); p.settle() {
		if g := p.letter().Full; p.Find("Leave it there") != nil {
			p.Tap("Leave it there")
		} else {
			p.Shoot(must(ai.Think(p.t.Context(), g.Position(), match.Medium, uint64(g.Len()))).Played)
		}
	}
}

// send taps a button that sends, and returns the message.
func (p phone) send(button string) string {
	p.t.Helper()
	p.Tap(button)
	p.Tap("OK")
	return p.Fyne.Clipboard().Content()
}

func (p phone) paste(text string) {
	p.t.Helper()
	p.Fyne.Clipboard().SetContent(text)
	p.Tap("Paste their reply")
}

func TestAWholeGameAndItsRematchThroughThePages(t *testing.T) {
	sita, ram := newPhone(t, "Sita"), newPhone(t, "राम")
	sita.Go(route.ByMessage{Rules: rules.Rules{Variant: rules.Laws, Length: rules.OneBoard}.Fit()})
	sita.playTurn()
	sita.CheckFit()
	message := sita.send("Send")
	ram.share("[9:41] Sita: " + message)
	from, to := ram, sita
	for from.playTurn(); from.letter().Due(); from.playTurn() {
		if from.Find("Hint") != nil || from.Find("Take back") != nil {
			t.Fatal("there is help")
		}
		films, before := len(to.Speaker.Films), to.letter().Strokes
		to.paste(from.send("Send"))
		if to.settle(); len(to.Speaker.Films)-films != to.letter().Strokes-before {
			t.Fatalf("%d of %d strokes were shown", len(to.Speaker.Films)-films, to.letter().Strokes-before)
		}
		from, to = to, from
	}
	if a, b := sita.letter(), ram.letter(); !a.Over || !bytes.Equal(a.Full.Bytes(), b.Full.Bytes()) {
		t.Fatalf("the records differ:\n%s\n%s", a.Full.Bytes(), b.Full.Bytes())
	}
	ram.Tap("Rematch")
	ram.playTurn()
	sita.share(ram.send("Send"))
	sita.settle()
	sita.Tap("Pause")
	sita.Tap("Resign")
	sita.Tap("Resign")
	sita.settle()
	ram.paste(sita.send("Send"))
	for p, friend := range map[phone]string{sita: "राम", ram: "Sita"} {
		standings, _, err := p.Library.Standings(p.Clock.Now())
		rivals := standings.Career(p.People().Me().ID).Rivals()
		if err != nil || len(rivals) != 1 || len(rivals[0].Games) != 2 || p.People().ByID(rivals[0].ID).Name != friend || len(must(p.Library.Letters())) != 0 {
			t.Errorf("against %s: %+v, %v", friend, rivals, err)
		}
	}
}

func TestAStrokeIsSavedBeforeItIsShown(t *testing.T) {
	p := newPhone(t, "Sita")
	p.Go(route.ByMessage{})
	temp := filepath.Join(p.Dir, "tmp")
	if err := os.Remove(temp); err != nil {
		t.Fatal(err)
	}
	p.Shoot(nudge)
	p.Run(time.Second)
	if p.Expect("could not be saved"); len(p.Speaker.Films) > 0 {
		t.Fatal("a stroke that was not saved was shown")
	}
	p.Tap("OK")
	if err := os.Mkdir(temp, 0o700); err != nil {
		t.Fatal(err)
	}
	p.Shoot(nudge)

	killed := phoneIn(t, p.Dir) // while the coins still run
	waiting := must(killed.Library.Letters())
	if len(waiting) != 1 || !waiting[0].Waiting() || waiting[0].Strokes != 1 {
		t.Fatalf("the games are %+v", waiting)
	}
	killed.Go(route.ByMessage{ID: waiting[0].ID})
	if killed.settle(); killed.Asking() || killed.Find("Send") == nil {
		t.Errorf("the page says %q", killed.Texts())
	}
}

func TestASecondWindowCannotPlayTheSameTurnAgain(t *testing.T) {
	sita, ram := newPhone(t, "Sita"), newPhone(t, "Ram")
	sita.Go(route.ByMessage{})
	sita.playTurn()
	message := sita.send("Send")
	second := phoneIn(t, ram.Dir)
	ram.share(message)
	second.share(message)
	ram.playTurn()
	second.Shoot(nudge)
	if second.Expect("another window"); second.letter().Hash != ram.letter().Hash {
		t.Error("the windows have different games")
	}
}

func TestAMessageThatCannotBePlayedSaysWhatToDo(t *testing.T) {
	sita, ram, lost := newPhone(t, "Sita"), newPhone(t, "Ram"), newPhone(t, "Ram")
	sita.Go(route.ByMessage{})
	sita.playTurn()
	first := sita.send("Send")
	ram.share(first)
	ram.playTurn()
	second := ram.send("Send")
	for _, c := range [][2]string{{first, "your own turn"}, {second[:len(second)-3], "cut short or mistyped"}, {"Namaste", "Copy your friend’s whole message"}} {
		sita.paste(c[0])
		sita.Expect(c[1])
		sita.CheckFit()
		sita.Pages.Back()
	}
	sita.paste(second)
	sita.playTurn()
	third := sita.send("Send")
	sita.paste(second)
	sita.Expect("had this turn already")
	if sita.send("Send your turn again") != third {
		t.Error("the turn was sent otherwise")
	}

	lost.share(third)
	lost.Expect("not on this phone", "Send the whole game")
	lost.Tap("OK")
	sita.paste("")
	lost.share(sita.send("Send the whole game"))
	lost.Expect("Is this your game?")
	lost.CheckFit()
	lost.Tap("It is mine")
	lost.playTurn()
	sita.paste(lost.send("Send"))
	if sita.letter().Hash != lost.letter().Hash {
		t.Error("the game did not go on")
	}
}

func TestAPictureOfTheBoardIsSentAndAGameIsGivenUp(t *testing.T) {
	p := newPhone(t, "Sita")
	p.Go(route.ByMessage{})
	p.playTurn()
	p.send("Send")
	p.paste("")
	p.Tap("Send a picture of the board")
	p.Tap("Save")
	if picture := must(png.Decode(bytes.NewReader(must(os.ReadFile(filepath.Join(p.HomeFolder, "carrom-board.png")))))); picture.Bounds().Dx() < 300 {
		t.Errorf("the picture is %v", picture.Bounds())
	}
	p.settle()
	p.paste("")
	p.Tap("Give up waiting")
	p.Tap("Delete")
	if _, open := shell.Find[*game](p.App); open || len(must(p.Library.Games())) != 0 {
		t.Error("the game is still there")
	}
}
