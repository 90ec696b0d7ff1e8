// Package lan tells the local network of a table, and hears of others. It knows
// nothing of what is played, and makes no connection.
package lan

import (
	"net"
	"net/netip"
	"slices"
)

// Interface is a network interface that is up, with its addresses.
type Interface struct {
	net.Interface
	Prefixes []netip.Prefix
}

// Interfaces lists the interfaces that have an address, without the loopback.
func Interfaces() []Interface {
	return slices.DeleteFunc(allInterfaces(), func(i Interface) bool { return i.Flags&net.FlagLoopback != 0 })
}

func allInterfaces() []Interface {
	list, err := askSystem()
	if err != nil {
		list = askByIoctl()
	}
	return slices.DeleteFunc(list, func(i Interface) bool { return i.Flags&net.FlagUp == 0 || len(i.Prefixes) == 0 })
}

func askSystem() ([]Interface, error) {
	found, err := net.Interfaces()
	if err != nil {
		return nil, err
	}
	list := make([]Interface, len(found))
	for n, i := range found {
		list[n].Interface = i
		addrs, err := i.Addrs()
		if err != nil {
			return nil, err
		}
		for _, addr := range addrs {
			// A link-local IPv6 address means nothing without its interface.
			if p, err := netip.ParsePrefix(addr.String()); err == nil && (p.Addr().Is4() || !p.Addr().IsLinkLocalUnicast()) {
				list[n].Prefixes = append(list[n].Prefixes, p)
			}
		}
	}
	return list, nil
}

// holds reports whether an address is on one of the interface's networks.
func (i Interface) holds(ip netip.Addr) bool {
	return slices.ContainsFunc(i.Prefixes, func(p netip.Prefix) bool { return p.Contains(ip) })
}

// meshed reports whether an address is one that a mesh VPN gives out: alone in
// its network, and from the shared block of RFC 6598. A carrier's comes with neighbours.
func meshed(p netip.Prefix) bool {
	return p.IsSingleIP() && netip.MustParsePrefix("100.64.0.0/10").Contains(p.Addr())
}

// IsLocal reports whether an address can be reached without the internet, or
// through a private network laid over it.
func IsLocal(ip netip.Addr) bool {
	if ip.IsLoopback() || ip.IsPrivate() || ip.IsLinkLocalUnicast() {
		return true
	}
	return slices.ContainsFunc(Interfaces(), func(i Interface) bool {
		return i.holds(ip) || meshed(netip.PrefixFrom(ip, ip.BitLen())) && slices.ContainsFunc(i.Prefixes, meshed)
	})
}
