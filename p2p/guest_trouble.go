package p2p

import (
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"
	manet "github.com/multiformats/go-multiaddr/net"

	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/node"
)

// explain says what is most likely wrong, once the wait is long enough to wonder at.
func (g *guest) explain(target peer.AddrInfo) {
	offline, alone, doors := g.node.Offline(), g.options.onInternet() && !g.node.InDHT(), g.node.Doors()
	g.update(func() {
		if time.Since(g.lost) < troubleAge {
			return
		}
		// What the link says matters only until the host has been seen.
		byLink := g.View == nil && len(g.token) > 0 && g.nearby.ID == ""
		onlyIPv6 := len(node.RelaysIn(target.Addrs)) == 0 && slices.ContainsFunc(target.Addrs, node.IsPublicIPv6)
		switch {
		case offline:
			g.trouble = ErrNoNetwork
		case byLink && g.far && !g.options.Internet:
			g.trouble = ErrNeedsInternet
		case g.blocked && !g.far:
			g.trouble = ErrBlocked
		case byLink && g.stale:
			g.trouble = ErrStale
		case byLink && !g.far && !slices.ContainsFunc(g.given, manet.IsIPLoopback):
			g.trouble = ErrOneNetwork
		case g.options.Internet && onlyIPv6 && len(doors) > 0:
			g.trouble, g.reply = ErrNeedsReply, invite.Reply{Code: g.Code, Addrs: doors}.Link()
		case byLink && onlyIPv6:
			g.trouble = ErrNeedsIPv6
		case alone && g.nearby.ID == "":
			g.trouble = ErrNoPeers
		case target.ID == "":
			g.trouble = ErrNotFound
		default:
			g.trouble = ErrUnreachable
		}
	})
}
