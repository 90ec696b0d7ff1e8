package node

import (
	"net"

	ma "github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
)

func isDoor(addr ma.Multiaddr) bool {
	_, isIP := ipOf(addr)
	return isIP && len(addr) == 3 && dialable(addr) && addr[1].Code() == ma.P_UDP && manet.IsPublicAddr(addr)
}

// Doors returns the node's public IPv6 addresses for QUIC, which it dials from too.
func (n *Node) Doors() []ma.Multiaddr {
	return ma.FilterAddrs(n.LocalAddrs(), IsPublicIPv6, isDoor)
}

// Knock sends a packet of one byte to a guest, from the port that the node
// listens on. A stateful firewall then takes the guest's dial for the answer.
func (n *Node) Knock(door ma.Multiaddr) {
	if n.config.Scope != Internet || !isDoor(door) {
		return
	}
	kind, address, err := manet.DialArgs(door)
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
