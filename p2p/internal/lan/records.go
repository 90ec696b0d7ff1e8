package lan

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/miekg/dns"
	ma "github.com/multiformats/go-multiaddr"
	manet "github.com/multiformats/go-multiaddr/net"
)

const (
	service  = "_carrom._udp.local."
	services = "_services._dns-sd._udp.local." // RFC 6763, section 9

	// lifetime, in seconds, is shorter than the two minutes that section 10
	// suggests, since a killed table stays listed for as long.
	lifetime = 30

	// flushBit marks a record as the whole truth about its name and type (10.2).
	// In a question, the same bit asks for an answer by unicast.
	flushBit = 1 << 15
)

// recordsOf returns what a table says of itself on one link, with only that link's addresses.
func recordsOf(a Advert, label string, link Interface) []dns.RR {
	instance, target := label+"."+service, label+".local."
	header := func(name string, kind, flush uint16) dns.RR_Header {
		return dns.RR_Header{Name: name, Rrtype: kind, Class: dns.ClassINET | flush, Ttl: lifetime}
	}
	srv := &dns.SRV{Hdr: header(instance, dns.TypeSRV, flushBit), Target: target}
	a.Addrs = addrsOn(link, a.Addrs)
	var hosts []dns.RR
	for _, addr := range a.Addrs {
		text, _ := addr.ValueForProtocol(ma.P_UDP)
		if port, err := strconv.ParseUint(text, 10, 16); err == nil && ipOf(addr).Is4() {
			srv.Port = uint16(port)
			hosts = append(hosts, &dns.A{Hdr: header(target, dns.TypeA, flushBit), A: ipOf(addr).AsSlice()})
		}
	}
	return append([]dns.RR{
		&dns.PTR{Hdr: header(service, dns.TypePTR, 0), Ptr: instance},
		srv,
		&dns.TXT{Hdr: header(instance, dns.TypeTXT, flushBit), Txt: a.text()},
		&dns.NSEC{Hdr: header(target, dns.TypeNSEC, flushBit), NextDomain: target, TypeBitMap: []uint16{dns.TypeA}}, // 6.1
		&dns.PTR{Hdr: header(services, dns.TypePTR, 0), Ptr: service},
	}, hosts...)
}

func ipOf(addr ma.Multiaddr) netip.Addr {
	raw, _ := manet.ToIP(addr)
	ip, _ := netip.AddrFromSlice(raw)
	return ip.Unmap()
}

// addrsOn returns the ports of some addresses at each address of a link, since a
// table listens on all alike. Those of IPv4 come first.
func addrsOn(link Interface, addrs []ma.Multiaddr) []ma.Multiaddr {
	var on []ma.Multiaddr
	for _, ipv4 := range []bool{true, false} {
		for _, p := range link.Prefixes {
			head, err := manet.FromIP(p.Addr().AsSlice())
			for _, addr := range addrs {
				if err != nil || p.Addr().Is4() != ipv4 || ipOf(addr).Is4() != ipv4 {
					continue
				}
				if moved := head.Encapsulate(addr[1:]); !ma.Contains(on, moved) {
					on = append(on, moved)
				}
			}
		}
	}
	return on[:min(len(on), maxAddrs)]
}

func isShared(r dns.RR) bool { return r.Header().Class&flushBit == 0 }

// plain returns a copy without the flush bit, and with at most a certain time to live.
func plain(r dns.RR, ttl uint32) dns.RR {
	r = dns.Copy(r)
	r.Header().Class &^= flushBit
	r.Header().Ttl = min(r.Header().Ttl, ttl)
	return r
}

func sameRecord(a, b dns.RR) bool { return dns.IsDuplicate(plain(a, 0), plain(b, 0)) }

// answers reports whether a record answers a question. That of a name's types
// answers one for any type that the name lacks.
func answers(r dns.RR, q dns.Question) bool {
	if !strings.EqualFold(r.Header().Name, q.Name) {
		return false
	}
	if types, ok := r.(*dns.NSEC); ok {
		return q.Qtype != dns.TypeANY && !slices.Contains(types.TypeBitMap, q.Qtype)
	}
	return q.Qtype == dns.TypeANY || q.Qtype == r.Header().Rrtype
}

func response(answer, extra []dns.RR) *dns.Msg {
	return &dns.Msg{MsgHdr: dns.MsgHdr{Response: true, Authoritative: true}, Compress: true, Answer: answer, Extra: extra}
}

// advertIn reads a record that describes a table.
func advertIn(r dns.RR) (Advert, bool) {
	txt, ok := r.(*dns.TXT)
	if !ok || !strings.HasSuffix(strings.ToLower(txt.Hdr.Name), "."+service) {
		return Advert{}, false
	}
	return readAdvert(txt.Txt)
}
