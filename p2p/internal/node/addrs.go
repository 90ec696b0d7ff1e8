package node

import (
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

// Addrs returns where the node can be dialled now, the most useful first: one
// way through a relay, for it works from anywhere, then one way to each address,
// since a guest can work out the other, and then the rest.
func (n *Node) Addrs() []ma.Multiaddr {
	direct := n.LocalAddrs()
	if n.config.Scope == Internet {
		outer := ma.FilterAddrs(n.host.Addrs(), func(a ma.Multiaddr) bool { return !isCircuit(a) && !ma.Contains(direct, a) })
		direct = slices.Insert(direct, min(2, len(direct)), outer...)
	}
	circuits := n.circuitAddrs()
	first, rest := slices.Clone(circuits[:min(1, len(circuits))]), circuits[min(1, len(circuits)):]
	for at, addr := range direct {
		if other, ok := twin(addr); at > 1 && ok && ma.Contains(first, other) {
			rest = append(rest, addr)
		} else {
			first = append(first, addr)
		}
	}
	return append(first, rest...)
}

// LocalAddrs returns the node's addresses on its own interfaces, the likeliest
// first. The library's list is up to a minute old, and empty where netlink is denied.
func (n *Node) LocalAddrs() []ma.Multiaddr {
	var ips []netip.Addr
	if n.config.Scope != Loopback {
		ips = lan.Addresses()
	}
	if len(ips) == 0 {
		ips = append(ips, netip.AddrFrom4([4]byte{127, 0, 0, 1}))
	}
	ports := n.swarm.ListenAddresses()
	slices.SortFunc(ports, ma.Multiaddr.Compare)
	var addrs []ma.Multiaddr
	for _, ip := range ips {
		for _, listening := range ports {
			wildcard, ok := ipOf(listening)
			if head, err := manet.FromIP(ip.AsSlice()); ok && err == nil && ip.Is4() == wildcard.Is4() {
				addrs = append(addrs, head.Encapsulate(listening[1:]))
			}
		}
	}
	return addrs
}

// addrs takes from the library's list only what was mapped or observed.
func (n *Node) addrs(known []ma.Multiaddr) []ma.Multiaddr {
	if n.config.Scope != Internet {
		return n.LocalAddrs()
	}
	known = ma.FilterAddrs(known, func(a ma.Multiaddr) bool { return manet.IsPublicAddr(a) && !isCircuit(a) })
	return slices.Concat(n.LocalAddrs(), known, n.circuitAddrs())
}

// OpenIPv4 reports whether the node has a public IPv4 address, or a port that its router passes on.
func (n *Node) OpenIPv4() bool {
	addrs := n.LocalAddrs()
	if n.router != nil {
		for _, listening := range n.swarm.ListenAddresses() {
			addrs = append(addrs, n.router.GetMapping(listening))
		}
	}
	return slices.ContainsFunc(addrs, func(a ma.Multiaddr) bool {
		ip, _ := ipOf(a)
		return ip.Is4() && manet.IsPublicAddr(a)
	})
}

// IsPublicIPv6 reports whether an address leads straight to a device on the IPv6 internet.
func IsPublicIPv6(addr ma.Multiaddr) bool {
	ip, _ := ipOf(addr)
	return ip.Is6() && !isCircuit(addr) && manet.IsPublicAddr(addr)
}

// twin returns the same port over the other transport, so that one address is
// enough to give: holes are best punched with QUIC, and some networks block it.
func twin(addr ma.Multiaddr) (ma.Multiaddr, bool) {
	way, tail := ma.SplitFunc(addr, func(c ma.Component) bool { return c.Code() == ma.P_P2P })
	if !dialable(way) {
		return nil, false
	}
	other := "/tcp/" + way[1].Value()
	if way[1].Code() == ma.P_TCP {
		other = "/udp/" + way[1].Value() + "/quic-v1"
	}
	return slices.Concat(way[:1], ma.StringCast(other), tail), true
}

func withTwins(addrs []ma.Multiaddr) []ma.Multiaddr {
	all := slices.Clone(addrs)
	for _, addr := range addrs {
		if other, ok := twin(addr); ok {
			all = append(all, other)
		}
	}
	return ma.Unique(all)
}

// Offline reports whether the device is on no network at all.
func (n *Node) Offline() bool { return n.config.Scope != Loopback && len(lan.Interfaces()) == 0 }
