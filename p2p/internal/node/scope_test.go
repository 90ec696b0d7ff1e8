package node

import (
	"testing"

	ma "github.com/multiformats/go-multiaddr"
)

// Nothing here is dialled.
func TestEachScopeAllowsOnlyItsOwnAddresses(t *testing.T) {
	for addr, narrowest := range map[string]Scope{
		"/ip4/127.0.0.1/tcp/1":           Loopback,
		"/ip6/::1/tcp/1":                 Loopback,
		"/ip4/192.168.1.2/udp/1/quic-v1": Local,
		"/ip4/169.254.7.7/tcp/1":         Local,
		"/ip6/fd00::1/tcp/1":             Local,
		"/ip4/192.0.0.70/tcp/1":          Internet,
		"/ip6/2001:db8::1/tcp/1":         Internet,
		"/dns4/relay.example/tcp/1":      Internet,
		"/ip4/127.0.0.1/tcp/1/p2p/12D3KooWDpJ7As7BWAwRMfu1VU2WCqNjvq387JEYKDBj4kx6nXTN/p2p-circuit": Internet,
	} {
		for scope := Loopback; scope <= Internet; scope++ {
			if got := scope.Allows(ma.StringCast(addr)); got != (scope >= narrowest) {
				t.Errorf("scope %d allows %s: %t", scope, addr, got)
			}
		}
	}
}
