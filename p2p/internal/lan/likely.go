package lan

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"
)

// virtualName matches the adapters that containers and virtual machines add.
var virtualName = regexp.MustCompile(`(?i)^(docker|br-|veth|virbr|vmnet|vmware|vboxnet|virtualbox|lx[cd]|cni|podman)`)

// Addresses returns this device's addresses, starting with those at which a
// friend is likeliest to reach it.
func Addresses() []netip.Addr {
	ips := likeliestFirst(Interfaces())
	// Of several IPv6 addresses, a firewall expects answers at the one that packets leave from.
	if source, ok := sourceOfIPv6(); ok {
		ips = slices.DeleteFunc(ips, func(ip netip.Addr) bool { return ip == source })
		at := slices.IndexFunc(ips, netip.Addr.Is6)
		if at < 0 {
			at = min(1, len(ips))
		}
		ips = slices.Insert(ips, at, source)
	}
	return ips
}

func likeliestFirst(interfaces []Interface) []netip.Addr {
	var ips []netip.Addr
	doubts := map[netip.Addr]int{}
	for _, i := range interfaces {
		for _, p := range i.Prefixes {
			ips, doubts[p.Addr()] = append(ips, p.Addr()), doubt(i, p)
		}
	}
	slices.SortFunc(ips, func(a, b netip.Addr) int { return cmp.Or(cmp.Compare(doubts[a], doubts[b]), a.Compare(b)) })
	return slices.Compact(ips)
}

// doubt is lowest for an address that a router gave out on a Wi-Fi or a cable.
func doubt(i Interface, p netip.Prefix) int {
	switch ip := p.Addr(); {
	case virtualName.MatchString(i.Name):
		return 5
	case ip.Is6() && !ip.IsPrivate():
		return 2
	case ip.Is6() || ip.IsLinkLocalUnicast():
		return 4
	case p.IsSingleIP() || i.Flags&net.FlagPointToPoint != 0:
		return 1 // a VPN, or mobile data
	case ip == p.Masked().Addr().Next():
		return 3 // this device made the network: a hotspot, or more often a virtual adapter
	}
	return 0
}

// sourceOfIPv6 asks the system which address it would use for the internet.
// No packet is sent, and it works on Android, which hides IPv6 addresses from the list.
func sourceOfIPv6() (netip.Addr, bool) {
	conn, err := net.DialUDP("udp6", nil, net.UDPAddrFromAddrPort(netip.MustParseAddrPort("[2001:db8::1]:9")))
	if err != nil {
		return netip.Addr{}, false
	}
	defer func() { _ = conn.Close() }()
	local, err := netip.ParseAddrPort(conn.LocalAddr().String())
	return local.Addr(), err == nil && local.Addr().IsGlobalUnicast()
}
