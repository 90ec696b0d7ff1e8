package hall

import (
	"cmp"
	"html/template"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"

	"carrom/club"
	"carrom/translations"
	"carrom/ui/words"
)

// edition is a state with the parts of its pages that have been asked for, which all phones share.
type edition struct {
	*State
	calls    func() []club.Call
	entrants func() map[string]int // by their codes

	mutex   sync.Mutex
	writers map[string]writer
	bodies  map[[2]string]template.HTML // by language and sheet
}

func newEdition(s *State) *edition {
	return &edition{
		State: s, calls: sync.OnceValue(s.current), writers: map[string]writer{}, bodies: map[[2]string]template.HTML{},
		entrants: sync.OnceValue(func() map[string]int {
			byCode := map[string]int{}
			for entrant := range s.Event.Entrants {
				byCode[ownCode(s.Event, entrant)] = entrant
			}
			return byCode
		}),
	}
}

func (e *edition) writer(c *translations.Catalog) writer {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if _, made := e.writers[c.Code]; !made {
		w := newWriter(c, e.State)
		w.live = true
		e.writers[c.Code] = w
	}
	return e.writers[c.Code]
}

func (e *edition) body(w writer, sheet Sheet) template.HTML {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	key := [2]string{w.Code, string(sheet)}
	if _, made := e.bodies[key]; !made {
		e.bodies[key] = render("tables", w.tables(sheet))
	}
	return e.bodies[key]
}

// visit is one request.
type visit struct {
	writer
	edition   *edition
	languages []*translations.Catalog
	me        string // an entrant's code, or empty
}

func (s *Server) visit(r *http.Request) visit {
	e := s.edition.Load()
	v := visit{writer: e.writer(s.languages.For(cmp.Or(r.Form.Get("lang"), s.language))), edition: e, languages: s.languages.All()}
	if _, known := e.entrants()[r.Form.Get("me")]; known {
		v.me = r.Form.Get("me")
	}
	return v
}

type notice struct {
	Title string
	Lines []string
}

type form struct {
	Method, Send string
	Hidden       map[string]string
	Boxes        []box
}

type box struct {
	Text, Name string
	Length     int
}

func (v visit) whole(here string, live bool, body template.HTML) []byte {
	to := func(name, language string) string {
		return "./" + name + "?" + url.Values{"lang": {language}, "me": {v.me}}.Encode()
	}
	p := v.page(body)
	for _, l := range [][2]string{{"", "hall.standings"}, {string(Pairings), "hall.pairings"}, {"report", "hall.report"}} {
		p.Links = append(p.Links, link{v.T(l[1]), to(l[0], v.Code), l[0] == here})
	}
	for _, c := range v.languages {
		if c.Code != v.Code {
			p.Links = append(p.Links, link{Text: c.Name(), To: to(here, c.Code)})
		}
	}
	if live {
		p.Script = template.JS(script)
	}
	return []byte(render("page", p))
}

func (v visit) board(name string) []byte {
	return v.whole(name, true, render("notice", v.mine())+v.edition.body(v.writer, cmp.Or(Sheet(name), Standings)))
}

// mine tells a player where they are wanted next.
func (v visit) mine() notice {
	e := v.state.Event
	entrant, known := v.edition.entrants()[v.me]
	n := notice{Lines: []string{v.T("hall.tap-name")}}
	if known {
		n = notice{v.T("hall.mine", "Name", v.Entrant(entrant)), []string{v.T("hall.no-game")}}
		calls := v.edition.calls()
		if i := slices.IndexFunc(calls, func(c club.Call) bool { return c.Has(entrant) }); i >= 0 {
			n.Lines = []string{v.Versus(calls[i].Sides), words.Dotted(v.StageOf(calls[i].Fixture), v.Board(calls[i].Board), v.progress(calls[i].Fixture))}
		} else if v.Bye() != "" && e.Byes[len(e.Byes)-1] == entrant {
			n.Lines = []string{v.Bye()}
		} else if e.Over() {
			n.Lines = []string{v.T("hall.over")}
		}
	}
	if ends, running := e.ClockEnds(); running {
		n.Lines = append(n.Lines, v.T("hall.ends", "Time", words.TimeOfDay(v.Catalog, ends)))
	}
	return n
}

// report asks for a card's code, then for that game's score, and hands that to the organiser.
func (v visit) report(r *http.Request, reported func(Report), charge func()) []byte {
	e, code := v.state.Event, v.plainDigits(r.Form.Get("code"))
	say := func(title string, lines ...string) template.HTML { return render("notice", notice{title, lines}) }
	ask := form{Method: http.MethodGet, Send: v.T("club.go-ahead"), Hidden: map[string]string{"lang": v.Code, "me": v.me}}
	i := -1
	if code != "" {
		i = slices.IndexFunc(e.Fixtures, func(f *club.Fixture) bool { return f.Open() && cardCode(e, f) == code })
	}
	if i < 0 {
		ask.Boxes = []box{{v.T("hall.code"), "code", 2 * codeDigits}}
		if code == "" {
			return v.whole("report", false, render("form", ask))
		}
		charge()
		return v.whole("report", false, say("", v.T("hall.wrong-code"))+render("form", ask))
	}
	f := e.Fixtures[i]
	lines := []string{v.StageOf(f)}
	if r.Method == http.MethodPost {
		scores, fault := v.scores(r, f)
		if fault == "" {
			charge()
			reported(Report{f.Key, scores})
			return v.whole("report", false, say(v.Versus(f.Sides), words.Scores(v.Catalog, scores[:]), v.T("hall.sent")))
		}
		lines = append(lines, fault)
	}
	ask.Method, ask.Send, ask.Hidden["code"] = http.MethodPost, v.T("hall.send"), code
	ask.Boxes = []box{{v.Entrant(f.Sides[0]), "0", 3}, {v.Entrant(f.Sides[1]), "1", 3}}
	return v.whole("report", false, say(v.Versus(f.Sides), lines...)+render("form", ask))
}

func (v visit) scores(r *http.Request, f *club.Fixture) (scores [2]int, fault string) {
	const most = 999
	for side := range scores {
		n, err := strconv.Atoi(v.plainDigits(r.PostForm.Get(strconv.Itoa(side))))
		if err != nil || n < 0 || n > most {
			return scores, v.T("hall.bad-score", "N", v.Number(most))
		}
		scores[side] = n
	}
	if scores[0] == scores[1] && !v.state.Event.MayDraw(f) {
		return scores, v.T("club.needs-winner")
	}
	return scores, ""
}

// plainDigits takes a number in the digits of any of the languages, and with spaces in it.
func (v visit) plainDigits(text string) string {
	for _, c := range v.languages {
		for digit := range 10 {
			text = strings.ReplaceAll(text, c.Number(digit), strconv.Itoa(digit))
		}
	}
	return strings.Join(strings.Fields(text), "")
}
