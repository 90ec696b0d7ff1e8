package node

import (
	"net/netip"

	"github.com/libp2p/go-libp2p/core/control"
	"github.com/libp2p/go-libp2p/core/network"
	"github.com/libp2p/go-libp2p/core/peer"
	ma "github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"

	"carrom/p2p/internal/lan"
)

// Allows reports whether an address is within the scope. A name is not local,
// since looking it up would already leave the network.
func (s Scope) Allows(addr ma.Multiaddr) bool {
	if s == Internet {
		return true
	}
	ip, ok := ipOf(addr)
	return ok && !isCircuit(addr) && (ip.IsLoopback() || s == Local && lan.IsLocal(ip))
}

func ipOf(addr ma.Multiaddr) (netip.Addr, bool) {
	if len(addr) == 0 || addr[0].Code() != ma.P_IP4 && addr[0].Code() != ma.P_IP6 {
		return netip.Addr{}, false
	}
	raw, _ := manet.ToIP(addr)
	ip, ok := netip.AddrFromSlice(raw)
	return ip.Unmap(), ok
}

func isCircuit(addr ma.Multiaddr) bool {
	_, err := addr.ValueForProtocol(ma.P_CIRCUIT)
	return err == nil
}

// crowd is how many connections a player's node may have before it dials no more strangers.
const crowd = 96

// gate is a Scope that also keeps room for the table.
type gate struct {
	Scope
	node *Node
}

func (d gate) InterceptPeerDial(id peer.ID) bool {
	n := d.node
	return n.config.server || len(n.swarm.Conns()) < crowd || n.host.ConnManager().IsProtected(id, "")
}

// InterceptAddrDial makes a Scope the gate for every connection that goes out.
func (s Scope) InterceptAddrDial(_ peer.ID, addr ma.Multiaddr) bool { return s.Allows(addr) }

// InterceptAccept makes a Scope the gate for every connection that comes in.
func (s Scope) InterceptAccept(c network.ConnMultiaddrs) bool { return s.Allows(c.RemoteMultiaddr()) }

// InterceptPeerDial lets any peer through.
func (Scope) InterceptPeerDial(peer.ID) bool { return true }

// InterceptSecured lets any peer through.
func (Scope) InterceptSecured(network.Direction, peer.ID, network.ConnMultiaddrs) bool { return true }

// InterceptUpgraded lets any peer through.
func (Scope) InterceptUpgraded(network.Conn) (bool, control.DisconnectReason) { return true, 0 }
