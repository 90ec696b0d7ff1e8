package post

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"carrom/ai"
	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var senders = [2]Sender{{Key: KeyOf("sita"), Name: "सीता", Face: 3, Colour: 11}, {Key: KeyOf("ram"), Name: "Ram"}}

func start(r rules.Rules) *match.Game {
	r.Clock = 0
	return must(begin(match.Header{ID: "post0123abcd", Started: time.Unix(1_800_000_000, 0), Rules: r, Players: []match.Player{{Name: "सीता"}, {}}}))
}

// turn has a bot play for as long as the game waits for its seat.
func turn(tb testing.TB, g *match.Game, level match.Level, seed uint64) *match.Game {
	for seat := g.Position().Actor(); Waits(g, seat); {
		g = must(must(ai.Step(tb.Context(), g.Position(), level, seed<<16+uint64(g.Len()))).Apply(g))
	}
	return g
}

func only(text string) *Message { return must(Find(text))[0] }

// exchange plays a game between two devices, and returns its words and its end.
func exchange(tb testing.TB, r rules.Rules, level match.Level, seed uint64) (words []string, end *match.Game) {
	held := [2]*match.Game{start(r)}
	for seat := 0; held[1-seat] == nil || !held[1-seat].Over(); seat = 1 - seat {
		if Waits(held[seat], seat) {
			held[seat] = turn(tb, held[seat], level, seed)
		}
		words = append(words, Turn(held[seat], seat, senders[seat]))
		a, err := only(words[len(words)-1]).Apply(held[1-seat], 1-seat)
		if err != nil || !a.News || a.Game.Hash() != held[seat].Hash() || a.Unproven && len(words) > 1 {
			tb.Fatalf("message %d gives %+v, %v", len(words), a, err)
		}
		held[1-seat] = a.Game
		if a.Game.Over() {
			break
		}
	}
	return words, held[0]
}

func TestEveryGameAndBoardForTwoIsPlayedToOneRecord(t *testing.T) {
	placed := false
	for n, v := range rules.Variants() {
		r := v.Defaults(2)
		r.Length, r.Surface, r.FirstBreak = rules.OneBoard, sim.Surfaces()[n%len(sim.Surfaces())], n%2
		if v == rules.Laws || v == rules.Household {
			r.Length, r.ForwardOnly = rules.Match, true
		}
		words, end := exchange(t, r.Fit(), match.Medium, uint64(n))
		whole, err := only(Whole(end, 0, senders[0])).Apply(nil, 1)
		if err != nil || !slices.Equal(whole.Game.Bytes(), end.Bytes()) || !whole.Unproven {
			t.Errorf("%s: the whole game gives %+v, %v", v, whole, err)
		}
		if word := regexp.MustCompile(`^[A-Z0-9]+$`); slices.ContainsFunc(words, func(w string) bool { return !word.MatchString(w) }) {
			t.Errorf("%s: the words are %q", v, words)
		}
		placed = placed || slices.ContainsFunc(end.History(), func(g *match.Game) bool { return moveOf(g).placed.On != 0 })
	}
	if !placed {
		t.Error("no game had a coin placed")
	}
}

// The sample is a whole game under the Laws, with a coin placed. It is never edited.
func TestAChatOfVersion1StillPlays(t *testing.T) {
	var g *match.Game
	for n, m := range must(Find(string(must(os.ReadFile("testdata/v1-chat.txt"))))) {
		a, err := m.Apply(g, 1-n%2)
		if err != nil {
			t.Fatalf("message %d: %v", n+1, err)
		}
		g = a.Game
	}
	if !g.Over() || g.Hash() != "a7c1b613d440a49f" {
		t.Errorf("it comes to\n%s", g.Bytes())
	}
}

func medianLength(tb testing.TB, level match.Level, games uint64) int {
	var lengths []int
	for seed := range games {
		words, _ := exchange(tb, DefaultRules(), level, seed)
		for _, word := range words {
			lengths = append(lengths, len(word))
		}
	}
	slices.Sort(lengths)
	return lengths[len(lengths)/2]
}

func TestTheMedianTurnIsAtMostEightyLetters(t *testing.T) {
	if n := medianLength(t, match.Medium, 4); n > 80 {
		t.Errorf("it has %d", n)
	}
}

func BenchmarkWord(b *testing.B) {
	for b.Loop() {
		for _, level := range match.Levels() {
			b.ReportMetric(float64(medianLength(b, level, 40)), "median-"+string(level))
		}
	}
}

func TestEachPlayersFirstTurnSaysWhoTheyAre(t *testing.T) {
	words, _ := exchange(t, DefaultRules(), match.Easy, 1)
	for n, word := range words[:4] {
		if s := only(word).Sender; n < 2 && *s != senders[n] || n >= 2 && s != nil {
			t.Errorf("message %d is from %+v", n+1, s)
		}
	}
}

func TestAWordReadsAlikeHoweverAChatDeliversIt(t *testing.T) {
	word := Turn(turn(t, start(DefaultRules()), match.Medium, 1), 0, senders[0])
	wrapped := func(between string) string { return regexp.MustCompile(`.{17}`).ReplaceAllString(word, "$0"+between) }
	for name, text := range map[string]string{
		"stamped":     "[29/12/2026, 9:41:07 PM] Sita Rai: Carrom: your turn!\n" + word,
		"in Nepali":   "\u200e[२९/१२, ९:४१] सीता: क्यारम: अब तपाईंको पालो!\r\n" + word + "\r\n",
		"forwarded":   "---------- Forwarded message ---------\nFrom: Sita\n\n" + word + "\nSent from my phone 12345",
		"quoted":      "> > " + wrapped("\n> > "),
		"hyphenated":  wrapped("-\n"),
		"soft breaks": wrapped("\u00ad\u200b"),
		"in bold":     "*" + strings.ToLower(word) + "*",
		"retyped":     strings.NewReplacer("0", "o", "1", "l").Replace(word),
		"run on":      "hello" + word + "thanks",
	} {
		if messages, err := Find(text); err != nil || len(messages) != 1 || fmt.Sprint(messages[0].moves) != fmt.Sprint(only(word).moves) {
			t.Errorf("%s: %v, %v", name, messages, err)
		}
	}
}

func TestAnyOneSlipIsNoticed(t *testing.T) {
	word, random := Turn(turn(t, start(DefaultRules()), match.Medium, 1), 0, senders[0]), rand.New(rand.NewPCG(25, 1))
	for at := len(mark); at < len(word); at++ {
		other := alphabet[(strings.IndexByte(alphabet, word[at])+1+random.IntN(31))%32]
		for _, text := range []string{word[:at], word[:at] + word[at+1:], word[:at] + string(other) + word[at+1:], word[:at] + string(other) + word[at:]} {
			if messages, err := Find(text); len(messages) > 0 || !errors.Is(err, ErrMistyped) {
				t.Fatalf("%s: %v, %v", text, messages, err)
			}
		}
	}
}

func TestEachRefusalHasItsCause(t *testing.T) {
	first := turn(t, start(DefaultRules()), match.Easy, 1)
	second, another := turn(t, first, match.Easy, 1), turn(t, first, match.Easy, 2)
	third := turn(t, second, match.Easy, 1)
	say := func(g *match.Game, seat int) string { return Turn(g, seat, senders[seat]) }
	var newer bits
	newer.putCount(version + 1)
	lying := only(say(second, 1))
	lying.moves[0].stroke.Power--
	if _, err := lying.Apply(first, 0); !errors.Is(err, ErrDisagrees) {
		t.Errorf("other strokes for the same record: %v", err)
	}
	for name, c := range map[string]struct {
		text string
		held *match.Game
		seat int
		want error
	}{
		"no word":                     {"Namaste", first, 0, ErrNoWord},
		"too long":                    {strings.Repeat(" ", MaxText) + say(second, 1), first, 0, ErrTooLong},
		"newer":                       {frame(newer.symbols), first, 0, ErrNewer},
		"own":                         {say(first, 0), first, 0, ErrOwn},
		"unknown":                     {say(second, 1), nil, 0, ErrUnknown},
		"early":                       {say(third, 0), first, 1, ErrEarly},
		"a second try":                {say(another, 1), second, 0, ErrTwoTurns},
		"a second try, sent as whole": {Whole(another, 1, senders[1]), third, 0, ErrTwoTurns},
		"an answer to another try":    {say(third, 0), turn(t, turn(t, another, match.Easy, 1), match.Easy, 1), 1, ErrTwoTurns},
		"a move in my name":           {encode(third, first.Len(), 1, senders[1]), first, 0, ErrDisagrees},
	} {
		messages, err := Find(c.text)
		if err == nil {
			_, err = messages[0].Apply(c.held, c.seat)
		}
		if !errors.Is(err, c.want) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if a, err := only(say(second, 1)).Apply(third, 0); err != nil || a.News || a.Game != third {
		t.Errorf("a repeat gives %+v, %v", a, err)
	}
	if a, err := only(Whole(third, 0, senders[0])).Apply(another, 1); err != nil || !a.Unproven || a.Game.Hash() != third.Hash() {
		t.Errorf("the whole game, after my own second try, gives %+v, %v", a, err)
	}
}

// FuzzRead frames its input too, since hardly any would pass the check by chance.
func FuzzRead(f *testing.F) {
	words, end := exchange(f, rules.Rules{Variant: rules.Laws, Length: rules.OneBoard}.Fit(), match.Easy, 3)
	for _, word := range words[:4] {
		content, _ := unframe(symbolsOf(word[len(mark):]))
		f.Add(word)
		f.Add(spell(content))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, text := range []string{text, frame(symbolsOf(letters(text[:min(len(text), 1000)])))} {
			messages, err := Find(text)
			if len(messages) == 0 && err == nil {
				t.Fatal("neither a message nor a cause")
			}
			for _, m := range messages {
				for _, held := range []*match.Game{nil, end.History()[min(m.From, end.Len())]} {
					if a, err := m.Apply(held, 1-m.Seat); err == nil && must(match.Read(strings.NewReader(string(a.Game.Bytes())))).Hash() != a.Game.Hash() {
						t.Fatal("the record does not read back")
					}
				}
			}
		}
	})
}
