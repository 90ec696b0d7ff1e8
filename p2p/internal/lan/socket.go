package lan

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"os"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
)

func group() *net.UDPAddr { return &net.UDPAddr{IP: net.IPv4(224, 0, 0, 251), Port: mdnsPort} }

// socket is a member of the mDNS group on every interface, for one goroutine.
// Its errors are those of a network that comes and goes, and the cure for each is the next try.
type socket struct {
	port    *net.UDPAddr // the group's, or any for one-shot queries
	udp     *net.UDPConn // nil until it can be opened
	conn    *ipv4.PacketConn
	broken  chan struct{} // closed when udp can no longer be read
	inbox   chan packet
	reading sync.WaitGroup
}

func newSocket() *socket { return &socket{port: group(), inbox: make(chan packet, 64)} }

// join returns the interfaces that can carry mDNS now.
func (s *socket) join() []Interface {
	if !s.ready() {
		return nil
	}
	// The loopback lets two copies on one machine meet with no network at all.
	links := slices.DeleteFunc(allInterfaces(), func(i Interface) bool {
		return i.Flags&(net.FlagMulticast|net.FlagLoopback) == 0 || i.Flags&net.FlagPointToPoint != 0 || i.Flags&net.FlagRunning == 0 ||
			!slices.ContainsFunc(i.Prefixes, func(p netip.Prefix) bool { return p.Addr().Is4() })
	})
	for _, i := range links {
		_ = s.conn.JoinGroup(&i.Interface, group())
	}
	return links
}

// ready opens the socket if it is not open, or can no longer be read.
func (s *socket) ready() bool {
	select {
	case <-s.broken:
		s.close()
	default:
	}
	return s.udp != nil || s.open()
}

func (s *socket) open() bool {
	// Given a group, Go binds the wildcard and shares the port with other responders.
	udp, err := net.ListenUDP("udp4", s.port)
	if err != nil {
		return false
	}
	broken := make(chan struct{})
	s.udp, s.conn, s.broken = udp, ipv4.NewPacketConn(udp), broken
	_ = s.conn.SetMulticastTTL(255)
	_ = s.conn.SetTTL(255)
	_ = s.conn.SetMulticastLoopback(true)
	s.reading.Go(func() {
		defer close(broken)
		s.read(udp)
	})
	return true
}

func (s *socket) read(udp *net.UDPConn) {
	data := make([]byte, 1<<16) // Windows fails a read that is too short for the packet
	for {
		n, from, err := udp.ReadFromUDPAddrPort(data)
		if err != nil {
			return
		}
		if m := new(dns.Msg); m.Unpack(data[:n]) == nil && m.Opcode == dns.OpcodeQuery && m.Rcode == dns.RcodeSuccess { // 18.3, 18.11
			select {
			case s.inbox <- packet{Msg: m, peer: netip.AddrPortFrom(from.Addr().Unmap(), from.Port())}:
			default: // lost, as any packet may be
			}
		}
	}
}

func (s *socket) receive(ctx context.Context, until time.Time) (packet, bool) {
	select {
	case p := <-s.inbox:
		return p, true
	case <-ctx.Done():
	case <-time.After(time.Until(until)):
	}
	return packet{}, false
}

// send reports whether the system forbade all that was meant for a real network,
// as a firewall does, and macOS when the app may not use the local network.
func (s *socket) send(packets []packet) (blocked bool) {
	passed := false
	for _, p := range packets {
		switch err := s.write(p); {
		case p.link.Flags&net.FlagLoopback != 0:
		case err == nil:
			passed = true
		case errors.Is(err, os.ErrPermission) || errors.Is(err, syscall.EHOSTUNREACH):
			blocked = true
		}
	}
	return blocked && !passed
}

func (s *socket) write(p packet) error {
	if s.udp == nil {
		return net.ErrClosed
	}
	data, err := p.Pack()
	if err != nil {
		return err
	}
	// Packets that wait for a dead link must not hold up the others for long.
	_ = s.udp.SetWriteDeadline(time.Now().Add(lookAround))
	if p.peer.IsValid() {
		_, err = s.udp.WriteToUDPAddrPort(data, p.peer)
	} else if err = s.conn.SetMulticastInterface(&p.link.Interface); err == nil {
		_, err = s.udp.WriteToUDP(data, group())
	}
	return err
}

func (s *socket) close() {
	if s.udp != nil {
		_ = s.udp.Close()
	}
	s.reading.Wait()
	s.udp, s.broken = nil, nil
}
