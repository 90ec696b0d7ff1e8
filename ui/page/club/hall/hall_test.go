package hall

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"carrom/club"
	"carrom/match"
	"carrom/rules"
	"carrom/store"
	"carrom/translations"
)

const hostile = `<img src=x onerror=alert(1)>"&`

var loopback = []netip.Addr{netip.MustParseAddr("127.0.0.1")}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func stateOf(e *club.Event) *State {
	return &State{Event: e.Clone(), Named: func(m club.Member) string { return m.Name }}
}

func evening(tb testing.TB, format club.Format, n int) *club.Event {
	t := club.Terms{Name: "</title>" + hostile, Format: format, Rules: rules.Default(), Boards: 3}
	for i := range n {
		t.Seeds = append(t.Seeds, club.Entrant{{Person: fmt.Sprint("p", i), Player: match.Player{Name: fmt.Sprint("खेलाडी ", i)}}})
	}
	t.Seeds[0][0].Name = hostile
	e, err := club.New(t)
	must(tb, err)
	if e.CanPair() {
		must(tb, e.Pair())
	}
	return e
}

func serve(tb testing.TB, e *club.Event, reported func(Report)) *Server {
	s, err := Serve(loopback, stateOf(e), "en", reported)
	must(tb, err)
	tb.Cleanup(s.Close)
	return s
}

// ask hands the server a request as if from an address, with no socket.
func ask(s *Server, from, path string, form url.Values) (status int, body string) {
	r := httptest.NewRequest(http.MethodGet, path, nil)
	if form != nil {
		r = httptest.NewRequest(http.MethodPost, path, strings.NewReader(form.Encode()))
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	r.RemoteAddr = from + ":5000"
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	return w.Code, w.Body.String()
}

func TestNamesStayTextOnEveryPageOfEveryFormat(t *testing.T) {
	languages, err := translations.Load()
	must(t, err)
	for _, format := range club.Formats() {
		e := evening(t, format, 4)
		s, code := serve(t, e, nil), cardCode(e, e.Of(0)[0])
		for _, c := range languages.All() {
			var all []string
			for _, sheet := range []Sheet{Pairings, Cards, Standings} {
				all = append(all, string(Print(c, stateOf(e), sheet, s.Address())))
			}
			for _, path := range []string{"?me=" + ownCode(e, 0), "pairings?me=%22%3E%3Cimg+src=x", "report?code=" + code} {
				_, page := ask(s, "192.168.1.9", "/"+s.token+"/"+path+"&lang="+c.Code, nil)
				if strings.Contains(page, code) != strings.HasPrefix(path, "report") {
					t.Errorf("%s is wrong about the card's code", path)
				}
				all = append(all, page)
			}
			for i, page := range all {
				if strings.Contains(page, "<img src=x") || strings.Count(page, "&lt;img src=x") < 3 || strings.Contains(page, e.ID) || strings.Contains(page, "ZgotmplZ") {
					t.Errorf("%s, page %d: %s", format, i, page)
				}
			}
		}
	}
}

func TestItAnswersOnlyTheLocalNetworkWithTheTokenAndWithinItsLimits(t *testing.T) {
	e := evening(t, club.Swiss, 4)
	s := serve(t, e, nil)
	home := "/" + s.token + "/"
	for _, c := range []struct {
		from, path string
		form       url.Values
		want       int
	}{
		{"10.0.0.2", home, nil, http.StatusOK},
		{"203.0.113.7", home, nil, http.StatusForbidden},
		{"10.0.0.3", "/", nil, http.StatusNotFound},
		{"10.0.0.4", "/" + token(evening(t, club.Swiss, 4)) + "/", nil, http.StatusNotFound},
		{"10.0.0.5", home + "cards", nil, http.StatusNotFound},
		{"10.0.0.6", home + "report", url.Values{"code": {strings.Repeat("1", maxBody)}}, http.StatusRequestEntityTooLarge},
	} {
		if status, page := ask(s, c.from, c.path, c.form); status != c.want || strings.Contains(page, "खेलाडी") != (status == http.StatusOK) {
			t.Errorf("%s asking for %s got %d", c.from, c.path, status)
		}
	}
	answered := 0
	for range 50 {
		if status, _ := ask(s, "10.0.0.7", home+"report?code=1", nil); status == http.StatusOK {
			answered++
		}
	}
	if status, _ := ask(s, "10.0.0.2", home, nil); answered > 10 || status != http.StatusOK {
		t.Errorf("%d guesses were answered, and then another phone got %d", answered, status)
	}
	if _, err := Serve([]netip.Addr{netip.MustParseAddr("203.0.113.7")}, stateOf(e), "en", nil); !errors.Is(err, ErrNoNetwork) {
		t.Errorf("serving on a public address gave %v", err)
	}
}

func TestACardsCodeReportsItsOwnGameAndNothingElse(t *testing.T) {
	e := evening(t, club.Knockout, 4)
	var reports []Report
	s, f := serve(t, e, func(r Report) { reports = append(reports, r) }), e.Next()[1]
	send := func(code, a, b, want string) {
		t.Helper()
		if _, page := ask(s, "10.0.0.2", "/"+s.token+"/report", url.Values{"code": {code}, "0": {a}, "1": {b}}); !strings.Contains(page, want) {
			t.Errorf("%s–%s gives %s", a, b, page)
		}
	}
	code := cardCode(e, f)
	send("00000000", "25", "3", "No game with that code")
	send(code, "-1", "3", "whole number")
	send(code, "7", "7", "needs a winner")
	send(code[:4]+" "+code[4:], "२५", "3", "once the organiser accepts")
	must(t, e.Record(f.Walkover(f.Sides[0])))
	s.Show(stateOf(e))
	send(code, "1", "3", "No game with that code")
	if len(reports) != 1 || reports[0] != (Report{f.Key, [2]int{25, 3}}) {
		t.Errorf("the reports are %v", reports)
	}
}

// The page is open before the result comes, so only its own script, which the policy must let run, can show it.
func TestChromiumFollowsTheEventAtPhoneSize(t *testing.T) {
	browser, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("chromium is missing; make test installs it")
	}
	must(t, err)
	e := evening(t, club.Knockout, 2)
	s := serve(t, e, nil)
	must(t, e.Record(e.Next()[0].Walkover(1)))
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.ServeHTTP(w, r)
		s.Show(stateOf(e))
	}))
	defer front.Close()
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1", "--user-data-dir=" + t.TempDir(), "--window-size=360,740", "--virtual-time-budget=12000", "--dump-dom",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	page, err := exec.CommandContext(t.Context(), browser, append(args, front.URL+"/"+s.token+"/")...).Output()
	if err != nil || !strings.Contains(string(page), "Champion: खेलाडी 1") || strings.Contains(string(page), "<img src=") {
		t.Errorf("%v: %s", err, page)
	}
}

// BenchmarkEntryWith100Phones reports the time to enter a result while they follow, as a multiple of that with none.
// Each asks every five seconds, as the page does, from an address of its own, which needs Linux's loopback.
func BenchmarkEntryWith100Phones(b *testing.B) {
	const phones, every, turn = 100, 5 * time.Second, 2500 * time.Millisecond
	dir, e := b.TempDir(), evening(b, club.WinnerStays, 23)
	folder, err := store.Open(dir)
	must(b, err)
	shelf, s := club.NewShelf(folder, dir), serve(b, e, nil)
	must(b, shelf.Keep(e))
	var (
		following atomic.Bool
		answers   atomic.Int64
		all       sync.WaitGroup
	)
	ctx, stop := context.WithCancel(b.Context())
	for i := range phones {
		dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 1, byte(i+1))}}
		client, address := http.Client{Transport: &http.Transport{DialContext: dialer.DialContext}}, s.Address()+"?me="+ownCode(e, i%23)
		all.Go(func() {
			for time.Sleep(every * time.Duration(i) / phones); ctx.Err() == nil; time.Sleep(every) {
				if !following.Load() {
					continue
				}
				if reply, err := client.Get(address); err == nil && reply.StatusCode == http.StatusOK {
					_, _ = io.Copy(io.Discard, reply.Body)
					_ = reply.Body.Close()
					answers.Add(1)
				}
			}
		})
	}
	var spent, entries [2]float64
	for b.Loop() {
		for _, with := range []int{0, 1, 1, 0, 1, 0, 0, 1} {
			following.Store(with == 1)
			for end := time.Now().Add(turn); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
				start := time.Now()
				now, err := shelf.Change(e.ID, func(e *club.Event) error { return e.Record(e.Next()[0].Sitting(club.OnPaper).Scored([2]int{9, 3})) })
				must(b, err)
				s.Show(stateOf(now))
				spent[with], entries[with] = spent[with]+time.Since(start).Seconds(), entries[with]+1
			}
		}
	}
	stop()
	all.Wait()
	b.ReportMetric(spent[1]/entries[1]/(spent[0]/entries[0]), "×alone")
	b.ReportMetric(float64(answers.Load())/float64(b.N), "pages")
}
