package node

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"strconv"

	ma "github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"

	"carrom/p2p/internal/lan"
)

const (
	overTCP  = "/tcp/%d"
	overQUIC = "/udp/%d/quic-v1"
)

// listen needs TCP over IPv4, and adds the rest where it can, on the same port number if that is free.
func (n *Node) listen() error {
	first := "/ip4/0.0.0.0" + overTCP
	others := []string{"/ip4/0.0.0.0" + overQUIC, "/ip6/::" + overTCP, "/ip6/::" + overQUIC}
	if n.config.Scope == Loopback {
		first, others = "/ip4/127.0.0.1"+overTCP, nil
	}
	try := func(format string, port int) error {
		addr, err := ma.NewMultiaddr(fmt.Sprintf(format, port))
		if err != nil {
			return err
		}
		return n.swarm.AddListenAddr(addr)
	}
	err := try(first, n.config.Port)
	if err != nil && !n.config.server {
		err = try(first, 0)
	}
	if err != nil {
		return err
	}
	port, _ := n.swarm.ListenAddresses()[0].ValueForProtocol(ma.P_TCP)
	n.port, _ = strconv.Atoi(port)
	for _, format := range others {
		if try(format, n.port) != nil && !n.config.server {
			_ = try(format, 0)
		}
	}
	return nil
}

// Addrs returns where the node can be dialled now, the most useful first.
func (n *Node) Addrs() []ma.Multiaddr {
	addrs := n.host.Addrs()
	slices.SortStableFunc(addrs, func(a, b ma.Multiaddr) int { return cmp.Compare(rank(a), rank(b)) })
	// One way through a relay comes before everything, for it works from anywhere.
	if at := slices.IndexFunc(addrs, isCircuit); at > 0 {
		circuit := addrs[at]
		addrs = slices.Insert(slices.Delete(addrs, at, at+1), 0, circuit)
	}
	return addrs
}

func rank(addr ma.Multiaddr) int {
	ip, _ := ipOf(addr)
	switch {
	case isCircuit(addr) && ip.Is4():
		return 2
	case isCircuit(addr):
		return 4
	case ip.Is6():
		return 3
	case ip.Is4() && ip.As4()[0] == 172:
		return 1 // most often a bridge for containers
	}
	return 0
}

// LocalAddrs returns the node's addresses on its own interfaces. The library's
// list is up to a minute old, and empty where netlink is denied.
func (n *Node) LocalAddrs() []ma.Multiaddr {
	var ips []netip.Addr
	if n.config.Scope != Loopback {
		for _, i := range lan.Interfaces() {
			for _, p := range i.Prefixes {
				ips = append(ips, p.Addr())
			}
		}
	}
	if len(ips) == 0 {
		ips = append(ips, netip.AddrFrom4([4]byte{127, 0, 0, 1}))
	}
	var addrs []ma.Multiaddr
	for _, listening := range n.swarm.ListenAddresses() {
		wildcard, ok := ipOf(listening)
		for _, ip := range ips {
			if head, err := manet.FromIP(ip.AsSlice()); ok && err == nil && ip.Is4() == wildcard.Is4() {
				addrs = append(addrs, head.Encapsulate(listening[1:]))
			}
		}
	}
	slices.SortFunc(addrs, func(a, b ma.Multiaddr) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), a.Compare(b)) })
	return addrs
}

// addrs takes from the library's list only what was mapped or observed.
func (n *Node) addrs(known []ma.Multiaddr) []ma.Multiaddr {
	addrs := n.LocalAddrs()
	if n.config.Scope != Internet {
		return addrs
	}
	addrs = append(addrs, ma.FilterAddrs(known, manet.IsPublicAddr)...)
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, circuits := range n.circuits {
		addrs = append(addrs, circuits...)
	}
	return addrs
}

// Offline reports whether the device is on no network at all.
func (n *Node) Offline() bool { return n.config.Scope != Loopback && len(lan.Interfaces()) == 0 }
