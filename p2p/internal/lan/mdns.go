package lan

import (
	"context"
	"net"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/miekg/dns"
	ma "github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
	"golang.org/x/net/ipv4"
	"golang.org/x/time/rate"
)

// MDNS carries adverts by multicast DNS, over IPv4.
//
// The zeroconf libraries do not serve here: they fix their interfaces at the
// start, ask again only after four seconds, and on Android choose the interface
// for an answer through netlink, so that a hotspot's answers go astray.
type MDNS struct{}

const (
	service     = "_carrom._udp.local."
	askInterval = 500 * time.Millisecond
	answerGap   = 200 * time.Millisecond
	lookAround  = time.Second // how often a host looks for new interfaces
)

func group() *net.UDPAddr { return &net.UDPAddr{IP: net.IPv4(224, 0, 0, 251), Port: 5353} }

// Advertise implements Medium.
func (MDNS) Advertise(ctx context.Context, current func() Advert) {
	var s socket
	limit := rate.NewLimiter(rate.Every(answerGap), 2)
	s.heard = func(m *dns.Msg) {
		asks := func(q dns.Question) bool { return strings.HasSuffix(strings.ToLower(q.Name), service) }
		if !m.Response && slices.ContainsFunc(m.Question, asks) && limit.Allow() {
			s.send(answer(current()))
		}
	}
	every(ctx, lookAround, s.join)
	last := current()
	last.Free = 0
	s.send(answer(last)) // takes the table off every list at once
	s.close()
}

// Search implements Medium.
func (MDNS) Search(ctx context.Context, found func(Advert)) {
	s := socket{heard: func(m *dns.Msg) {
		for _, a := range advertsIn(m) {
			found(a)
		}
	}}
	question := &dns.Msg{Question: []dns.Question{{Name: service, Qtype: dns.TypePTR, Qclass: dns.ClassINET}}}
	every(ctx, askInterval, func() {
		s.join()
		s.send(question)
	})
	s.close()
}

func answer(a Advert) *dns.Msg {
	label := "carrom-" + a.Code.String()
	instance, target := label+"."+service, label+".local."
	header := func(name string, kind uint16) dns.RR_Header {
		return dns.RR_Header{Name: name, Rrtype: kind, Class: dns.ClassINET, Ttl: uint32(Lifetime / time.Second)}
	}
	srv := &dns.SRV{Hdr: header(instance, dns.TypeSRV), Target: target}
	m := &dns.Msg{
		MsgHdr: dns.MsgHdr{Response: true, Authoritative: true}, Compress: true,
		Answer: []dns.RR{&dns.PTR{Hdr: header(service, dns.TypePTR), Ptr: instance}},
		Extra:  []dns.RR{srv, &dns.TXT{Hdr: header(instance, dns.TypeTXT), Txt: a.text()}},
	}
	for _, addr := range a.Addrs[:min(len(a.Addrs), maxAddrs)] {
		text, _ := addr.ValueForProtocol(ma.P_UDP)
		port, err := strconv.ParseUint(text, 10, 16)
		if ip, _ := manet.ToIP(addr); err == nil && ip.To4() != nil {
			srv.Port = uint16(port)
			m.Extra = append(m.Extra, &dns.A{Hdr: header(target, dns.TypeA), A: ip})
		}
	}
	return m
}

func advertsIn(m *dns.Msg) []Advert {
	var adverts []Advert
	for _, record := range slices.Concat(m.Answer, m.Extra) {
		if txt, ok := record.(*dns.TXT); ok && m.Response && strings.HasSuffix(txt.Hdr.Name, service) {
			if a, ok := readAdvert(txt.Txt); ok {
				adverts = append(adverts, a)
			}
		}
	}
	return adverts
}

// socket is a member of the mDNS group on every interface. Its errors are
// those of a network that comes and goes, and the cure for each is the next try.
type socket struct {
	heard   func(*dns.Msg)
	reading sync.WaitGroup

	mu         sync.Mutex
	conn       *ipv4.PacketConn
	interfaces []Interface
}

func (s *socket) join() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.conn == nil {
		// Given a group, Go binds the wildcard and shares the port with other responders.
		udp, err := net.ListenUDP("udp4", group())
		if err != nil {
			return
		}
		conn := ipv4.NewPacketConn(udp)
		_ = conn.SetMulticastTTL(255)
		_ = conn.SetMulticastLoopback(true)
		s.conn = conn
		s.reading.Go(func() { s.read(conn) })
	}
	// The loopback lets two copies on one machine meet with no network at all.
	s.interfaces = slices.DeleteFunc(allInterfaces(), func(i Interface) bool {
		return i.Flags&(net.FlagMulticast|net.FlagLoopback) == 0 || i.Flags&net.FlagPointToPoint != 0
	})
	for _, i := range s.interfaces {
		_ = s.conn.JoinGroup(&i.Interface, group())
	}
}

func (s *socket) read(conn *ipv4.PacketConn) {
	packet := make([]byte, 1<<16) // Windows fails a read that is too short for the packet
	for {
		n, _, _, err := conn.ReadFrom(packet)
		if err != nil {
			break
		}
		if m := new(dns.Msg); m.Unpack(packet[:n]) == nil {
			s.heard(m)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = conn.Close()
	s.conn = nil
}

func (s *socket) send(m *dns.Msg) {
	packet, err := m.Pack()
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil || s.conn == nil {
		return
	}
	// Packets that wait for a dead link must not hold up the others for long.
	_ = s.conn.SetWriteDeadline(time.Now().Add(askInterval))
	for _, i := range s.interfaces {
		if s.conn.SetMulticastInterface(&i.Interface) == nil {
			_, _ = s.conn.WriteTo(packet, nil, group())
		}
	}
}

func (s *socket) close() {
	s.mu.Lock()
	if s.conn != nil {
		_ = s.conn.Close()
	}
	s.mu.Unlock()
	s.reading.Wait()
}
