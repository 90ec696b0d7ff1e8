package hall

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/net/netutil"
	"golang.org/x/time/rate"

	"carrom/translations"
)

// Limits.
const (
	maxConnections = 512
	maxPhones      = 1024
	maxHeader      = 8 << 10 // bytes
	maxBody        = 1 << 10 // bytes
	perSecond      = 3       // requests from one address, after a burst
	burst          = 30
	costOfTry      = 10 // requests, for a wrong token or code, or a report
	patience       = 10 * time.Second
)

// ErrNoNetwork is returned where the device has no address on a local network.
var ErrNoNetwork = errors.New("the device is on no local network")

// Server is the notice board. Its methods may be called from any goroutine.
type Server struct {
	address, token string
	languages      *translations.Set
	language       string // for a phone that asks for none
	reported       func(Report)
	http           *http.Server
	edition        atomic.Pointer[edition]

	mutex  sync.Mutex
	phones map[netip.Addr]*rate.Limiter
}

// Report is what somebody says of the game on their score card.
type Report struct {
	Fixture string `json:"game"`   // its key
	Scores  [2]int `json:"scores"` // in the fixture's order
}

// Serve listens on the first of some addresses that is on a local network, and on no
// other. reported is called on a goroutine of the server's.
func Serve(addresses []netip.Addr, s *State, language string, reported func(Report)) (*Server, error) {
	languages, err := translations.Load()
	if err != nil {
		return nil, err
	}
	listener, err := listen(addresses, usualPort(s.Event))
	if err != nil {
		return nil, err
	}
	server := &Server{token: token(s.Event), languages: languages, language: language, reported: reported, phones: map[netip.Addr]*rate.Limiter{}}
	server.address = "http://" + listener.Addr().String() + "/" + server.token + "/"
	server.http = &http.Server{
		Handler: server, MaxHeaderBytes: maxHeader, ReadTimeout: patience, WriteTimeout: patience, IdleTimeout: patience, ErrorLog: log.New(io.Discard, "", 0),
	}
	server.Show(s)
	go func() { _ = server.http.Serve(netutil.LimitListener(listener, maxConnections)) }() // it ends at Close
	return server, nil
}

func listen(addresses []netip.Addr, port uint16) (net.Listener, error) {
	for _, ip := range addresses {
		if !ip.Is4() || !local(ip) {
			continue
		}
		if listener, err := net.Listen("tcp4", netip.AddrPortFrom(ip, port).String()); err == nil {
			return listener, nil
		}
		return net.Listen("tcp4", netip.AddrPortFrom(ip, 0).String())
	}
	return nil, ErrNoNetwork
}

func local(ip netip.Addr) bool { return ip.IsPrivate() || ip.IsLoopback() || ip.IsLinkLocalUnicast() }

// Address returns where the notice board is, with its token.
func (s *Server) Address() string { return s.address }

// Show replaces what the pages say. It does no work: the first phone to ask does.
func (s *Server) Show(state *State) { s.edition.Store(newEdition(state)) }

// Close stops answering, at once.
func (s *Server) Close() { _ = s.http.Close() }

// limiter returns an address's allowance, or nil if too many are asking.
func (s *Server) limiter(ip netip.Addr) *rate.Limiter {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.phones[ip] == nil && len(s.phones) >= maxPhones {
		for other, l := range s.phones {
			if l.Tokens() >= burst {
				delete(s.phones, other)
			}
		}
	}
	if s.phones[ip] == nil && len(s.phones) < maxPhones {
		s.phones[ip] = rate.NewLimiter(perSecond, burst)
	}
	return s.phones[ip]
}

var policy = "default-src 'none'; img-src data:; connect-src 'self'; form-action 'self'; frame-ancestors 'none'; style-src " + hashOf(style) + "; script-src " + hashOf(script)

func hashOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// ServeHTTP implements http.Handler.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	refuse := func(status int) { http.Error(w, http.StatusText(status), status) }
	from, err := netip.ParseAddrPort(r.RemoteAddr)
	if err != nil || !local(from.Addr().Unmap()) {
		refuse(http.StatusForbidden)
		return
	}
	limiter := s.limiter(from.Addr())
	if limiter == nil || !limiter.Allow() {
		refuse(http.StatusTooManyRequests)
		return
	}
	charge := func() { limiter.ReserveN(time.Now(), costOfTry) }
	given, name, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	if subtle.ConstantTimeCompare([]byte(given), []byte(s.token)) != 1 {
		charge()
		refuse(http.StatusNotFound)
		return
	}
	if r.URL.Path == "/"+s.token {
		http.Redirect(w, r, "/"+s.token+"/", http.StatusFound)
		return
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxBody)
	if r.ParseForm() != nil {
		refuse(http.StatusRequestEntityTooLarge)
		return
	}
	v := s.visit(r)
	var body []byte
	switch name {
	case "", string(Pairings):
		body = v.board(name)
	case "report":
		body = v.report(r, s.reported, charge)
	default:
		refuse(http.StatusNotFound)
		return
	}
	for key, value := range map[string]string{
		"Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy,
		"Cache-Control": "no-store", "Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff",
	} {
		w.Header().Set(key, value)
	}
	_, _ = w.Write(body) // a phone that has gone asks again
}
