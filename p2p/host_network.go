package p2p

import (
	"slices"
	"time"

	ma "github.com/multiformats/go-multiaddr"

	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/lan"
)

// onlineWait is how long the public DHT may take before something seems wrong.
const onlineWait = 30 * time.Second

// advertise goes on after the game begins, for guests who have lost the host.
func (h *host) advertise() {
	h.options.medium().Advertise(h.ctx, func() lan.Advert {
		addrs := h.node.LocalAddrs()
		h.mu.Lock()
		defer h.mu.Unlock()
		return lan.Advert{
			Host: h.node.ID(), Code: h.Code, OldCodes: h.oldCodes, Addrs: addrs,
			Name: h.Chairs[h.seat()].Owner.Name, Rules: h.Rules, Free: h.free(),
		}
	})
}

// watchNetwork keeps the link, the trouble and the multicast lock up to date.
func (h *host) watchNetwork() {
	var release func()
	good := time.Now()
	internet := h.options.Internet && h.options.Loopback == ""
	for going := true; going; going = pause(h.ctx, 2*tick, h.look) {
		// Asked first, so that the link has the relay in it by the time the table is online.
		online := h.node.Relayed() && h.node.Published()
		if online {
			good = time.Now()
		}
		var trouble Problem
		switch {
		case h.node.Offline():
			trouble = ErrNoNetwork
		case internet && time.Since(good) > troubleAge && !h.node.InDHT():
			trouble = ErrNoPeers
		case internet && time.Since(good) > onlineWait && !h.node.Relayed():
			trouble = ErrNoRelay
		case internet && time.Since(good) > 4*onlineWait:
			trouble = ErrNoPeers // some answer, but none takes the code
		}
		addrs, sought := h.node.Addrs(), false
		h.update(func() {
			h.online, h.trouble, sought = online, trouble, h.sought()
			h.setAddrs(addrs)
		})
		if sought && release == nil {
			release = h.options.holdMulticast()
		} else if !sought && release != nil {
			release()
			release = nil
		}
	}
	if release != nil {
		release()
	}
}

// sought reports whether anyone has cause to look for the table.
func (h *host) sought() bool {
	return h.free() > 0 || slices.ContainsFunc(h.Chairs, func(c chair) bool { return c.Guest != "" && h.visitors[c.Guest].away() })
}

func (h *host) setAddrs(addrs []ma.Multiaddr) {
	h.addrs = addrs
	h.link = invite.Invitation{
		Code: h.Code, Host: h.node.ID(), Token: h.Token, Internet: h.options.Internet, Written: time.Now(), Addrs: addrs,
	}.Link()
}
