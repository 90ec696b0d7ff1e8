package node

import (
	"net"

	ma "github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
)

func knockable(addr ma.Multiaddr) bool {
	_, isIP := ipOf(addr)
	return isIP && len(addr) == 3 && dialable(addr) && addr[1].Code() == ma.P_UDP && manet.IsPublicAddr(addr)
}

// PublicIPv6 returns the node's public IPv6 addresses for QUIC, which it dials from too.
func (n *Node) PublicIPv6() []ma.Multiaddr {
	return ma.FilterAddrs(n.LocalAddrs(), IsPublicIPv6, knockable)
}

// Knock sends a packet of one byte to a guest, from the port that the node
// listens on. A stateful firewall then takes the guest's dial for the answer.
func (n *Node) Knock(guest ma.Multiaddr) {
	if n.config.Scope != Internet || !knockable(guest) {
		return
	}
	kind, address, err := manet.DialArgs(guest)
	if err != nil {
		return
	}
	to, err := net.ResolveUDPAddr(kind, address)
	if err != nil {
		return
	}
	if socket, err := n.sockets.TransportWithAssociationForDial(n.overQUIC, kind, to); err == nil {
		_, _ = socket.WriteTo([]byte{0}, to) // the next knock makes up for a lost one
		socket.DecreaseCount()
	}
}
