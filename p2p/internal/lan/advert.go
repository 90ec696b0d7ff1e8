package lan

import (
	"context"
	"encoding/base64"
	"encoding/json"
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

// Advert is what anyone on the network may know of a table. Nothing vouches for it.
type Advert struct {
	Host         peer.ID
	Code         invite.Code
	OldCodes     []invite.Code // of the host's last tables
	Name         string
	Face, Colour int
	Rules        rules.Rules
	Free         int  // seats; none once the game has begun
	Watch        bool // there is room to watch
	Addrs        []ma.Multiaddr
}

// Sight is what a search can see at one moment.
type Sight struct {
	Adverts []Advert
	Blocked bool // the system refuses to let the app ask
}

// Medium carries adverts. Both methods run until the context ends, and outlast
// any change of network.
type Medium interface {
	// Advertise offers whatever current returns at the time.
	Advertise(ctx context.Context, current func() Advert)
	// Search reports all that is in sight, whenever that changes. It tries
	// harder for the table of a code, unless that is zero.
	Search(ctx context.Context, wanted invite.Code, report func(Sight))
}

// text returns the advert as the strings of a TXT record.
func (a Advert) text() []string {
	text := []string{
		"host=" + a.Host.String(),
		"code=" + strconv.Itoa(int(a.Code)),
		"name=" + base64.RawURLEncoding.EncodeToString([]byte(a.Name)),
		"face=" + strconv.Itoa(a.Face),
		"colour=" + strconv.Itoa(a.Colour),
		"free=" + strconv.Itoa(a.Free),
		"watch=" + strconv.FormatBool(a.Watch),
	}
	text = append(text, rulesText(a.Rules)...)
	for n, code := range a.OldCodes[:min(len(a.OldCodes), MaxOldCodes)] {
		text = append(text, "old"+strconv.Itoa(n)+"="+strconv.Itoa(int(code)))
	}
	for n, addr := range a.Addrs[:min(len(a.Addrs), maxAddrs)] {
		text = append(text, "addr"+strconv.Itoa(n)+"="+addr.String())
	}
	return text
}

// readAdvert lets through a table whose rules only another release knows, with
// none, so that joining it can say who must update.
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
		Face: number("face"), Colour: number("colour"), Watch: values["watch"] == "true",
		Rules: readRules(values),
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

// rulesText gives the rules as JSON in base 64, in two strings, since one holds only 255 bytes.
func rulesText(r rules.Rules) []string {
	data, _ := json.Marshal(r) // fails only for rules that no table accepts
	whole := base64.RawURLEncoding.EncodeToString(data)
	return []string{"rules0=" + whole[:len(whole)/2], "rules1=" + whole[len(whole)/2:]}
}

func readRules(values map[string]string) rules.Rules {
	data, _ := base64.RawURLEncoding.DecodeString(values["rules0"] + values["rules1"])
	r, err := match.ParseRules(data)
	if err != nil {
		return rules.Rules{}
	}
	return r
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
