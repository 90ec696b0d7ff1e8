package invite

import (
	"encoding/binary"

	ma "github.com/multiformats/go-multiaddr"
)

// Reply tells a host where a guest is, so that the host can open its firewall to them.
type Reply struct {
	Code  Code
	Addrs []ma.Multiaddr
}

// A reply is wrapped as a link is. After the format and the length come the code and the addresses.
const (
	replyPrefix  = "carrom://reply/"
	replyFormat  = 0x81
	replyAddrsAt = 2 + 4
)

// Link writes the reply.
func (r Reply) Link() string {
	return replyPrefix + wrap(binary.BigEndian.AppendUint32([]byte{replyFormat, 0}, uint32(r.Code)), r.Addrs)
}

// ParseReply finds a reply in whatever was pasted.
func ParseReply(text string) (Reply, error) {
	for data := range wrappedIn(folded(text)) {
		if data[0] != replyFormat || len(data) < replyAddrsAt {
			continue
		}
		addrs, err := readAddrs(data[replyAddrsAt:])
		if code := Code(binary.BigEndian.Uint32(data[2:])); err == nil && code.Valid() {
			return Reply{code, addrs}, nil
		}
	}
	return Reply{}, ErrNone
}
