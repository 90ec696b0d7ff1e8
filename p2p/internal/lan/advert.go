package lan

import (
	"context"
	"encoding/base64"
	"strconv"
	"strings"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"
	ma "github.com/multiformats/go-multiaddr"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/rules"
)

// Limits that keep an advert within one packet.
const (
	MaxOldCodes = 4
	maxAddrs    = 8
)

// Lifetime is how long an advert holds. A searcher hears it again well within that.
const Lifetime = 5 * time.Second

// Advert is what anyone on the network may know of a table. Nothing vouches for it.
type Advert struct {
	Host     peer.ID
	Code     invite.Code
	OldCodes []invite.Code // of the host's last tables
	Name     string
	Rules    rules.Rules
	Free     int // seats; none once the game has begun
	Addrs    []ma.Multiaddr
}

// Medium carries adverts. Both methods run until the context ends, and outlast
// any change of network.
type Medium interface {
	// Advertise offers whatever current returns at the time.
	Advertise(ctx context.Context, current func() Advert)
	// Search reports each advert about once a second.
	Search(ctx context.Context, found func(Advert))
}

// text returns the advert as the strings of a TXT record.
func (a Advert) text() []string {
	r := a.Rules
	text := []string{
		"host=" + a.Host.String(),
		"code=" + strconv.Itoa(int(a.Code)),
		"name=" + base64.RawURLEncoding.EncodeToString([]byte(a.Name)),
		"free=" + strconv.Itoa(a.Free),
		"players=" + strconv.Itoa(r.Players),
		"scoring=" + string(r.Scoring),
		"length=" + string(r.Length),
		"queen=" + string(r.Queen),
		"foulEndsTurn=" + strconv.FormatBool(r.FoulEndsTurn),
		"queenNeedsWin=" + strconv.FormatBool(r.QueenNeedsWin),
	}
	for n, code := range a.OldCodes[:min(len(a.OldCodes), MaxOldCodes)] {
		text = append(text, "old"+strconv.Itoa(n)+"="+strconv.Itoa(int(code)))
	}
	for n, addr := range a.Addrs[:min(len(a.Addrs), maxAddrs)] {
		text = append(text, "addr"+strconv.Itoa(n)+"="+addr.String())
	}
	return text
}

// readAdvert lets through a table whose rules only a later release knows, with
// none, so that joining it can say "please update".
func readAdvert(text []string) (Advert, bool) {
	values := map[string]string{}
	for _, pair := range text {
		key, value, _ := strings.Cut(pair, "=")
		values[key] = value
	}
	number := func(key string) int {
		n, _ := strconv.ParseUint(values[key], 10, 31)
		return int(n)
	}
	host, err := peer.Decode(values["host"])
	name, _ := base64.RawURLEncoding.DecodeString(values["name"])
	a := Advert{
		Host: host, Code: invite.Code(number("code")), Name: match.CleanName(string(name)), Free: min(number("free"), rules.MaxPlayers-1),
		Rules: rules.Rules{
			Players: number("players"), Scoring: rules.Scoring(values["scoring"]),
			Length: rules.Length(values["length"]), Queen: rules.QueenRule(values["queen"]),
			FoulEndsTurn: values["foulEndsTurn"] == "true", QueenNeedsWin: values["queenNeedsWin"] == "true",
		},
	}
	if a.Rules.Check() != nil {
		a.Rules = rules.Rules{}
	}
	for n := range MaxOldCodes {
		if code := invite.Code(number("old" + strconv.Itoa(n))); code.Valid() {
			a.OldCodes = append(a.OldCodes, code)
		}
	}
	for n := range maxAddrs {
		if addr, err := ma.NewMultiaddr(values["addr"+strconv.Itoa(n)]); err == nil {
			a.Addrs = append(a.Addrs, addr)
		}
	}
	return a, err == nil && a.Code.Valid()
}

// every calls do at once and then at each interval, until the context ends.
func every(ctx context.Context, interval time.Duration, do func()) {
	tick := time.NewTicker(interval)
	defer tick.Stop()
	for ctx.Err() == nil {
		do()
		select {
		case <-ctx.Done():
		case <-tick.C:
		}
	}
}
