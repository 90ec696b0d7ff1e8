package invite

import (
	"crypto/ed25519"
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"time"

	"github.com/libp2p/go-libp2p/core/crypto"
	"github.com/libp2p/go-libp2p/core/peer"
	ma "github.com/multiformats/go-multiaddr"
)

// TokenSize is the length in bytes of the secret that admits a link's bearer.
const TokenSize = 16

// Invitation is what a guest knows of a table. A bare code sets only Code.
type Invitation struct {
	Code     Code
	Host     peer.ID
	Token    []byte
	Internet bool
	Written  time.Time // by the host's clock; a link keeps the hour
	Addrs    []ma.Multiaddr
}

// A link is the prefix and then, in base 32: the format, the length of the
// whole, flags, the code, the hours since 1970, the host's public key, the token,
// addresses that each follow their length, and a CRC-32. The length lets a reader
// find the end of a link that was wrapped over lines and has more words after it.
// Every later format must keep the first two bytes and the CRC.
const (
	prefix       = "carrom://join/"
	linkFormat   = 1
	internetFlag = 1
	codeAt       = 3
	hourAt       = codeAt + 4
	keyAt        = hourAt + 4
	tokenAt      = keyAt + ed25519.PublicKeySize
	addrsAt      = tokenAt + TokenSize
	maxLinkBytes = 204 // 341 characters in all, which a phone can show as a QR code
	hourSeconds  = 3600
)

const alphabet = "abcdefghijklmnopqrstuvwxyz234567"

var base = base32.NewEncoding(alphabet).WithPadding(base32.NoPadding)

// Link writes the invitation with as many of its addresses as fit, favouring
// the first. It is empty unless Host has an Ed25519 key and Token its full size.
func (i Invitation) Link() string {
	key, err := i.Host.ExtractPublicKey()
	if err != nil {
		return ""
	}
	raw, err := key.Raw()
	if err != nil || len(raw) != ed25519.PublicKeySize || len(i.Token) != TokenSize {
		return ""
	}
	data := []byte{linkFormat, 0, 0}
	if i.Internet {
		data[2] = internetFlag
	}
	data = binary.BigEndian.AppendUint32(data, uint32(i.Code))
	data = binary.BigEndian.AppendUint32(data, uint32(max(0, i.Written.Unix())/hourSeconds))
	return prefix + wrap(append(append(data, raw...), i.Token...), i.Addrs)
}

// wrap adds the addresses that fit, the length and the CRC, and writes it all in base 32.
func wrap(data []byte, addrs []ma.Multiaddr) string {
	for _, addr := range addrs {
		if b := addr.Bytes(); len(data)+1+len(b)+crc32.Size <= maxLinkBytes {
			data = append(append(data, byte(len(b))), b...)
		}
	}
	data[1] = byte(len(data) + crc32.Size)
	return base.EncodeToString(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
}

func readLink(data []byte) (Invitation, error) {
	switch {
	case data[0] == replyFormat:
		return Invitation{}, ErrWrong
	case data[0] > linkFormat:
		return Invitation{}, ErrNewer
	case len(data) < addrsAt:
		return Invitation{}, ErrWrong
	}
	i := Invitation{
		Code:     Code(binary.BigEndian.Uint32(data[codeAt:])),
		Token:    data[tokenAt:addrsAt:addrsAt],
		Internet: data[2]&internetFlag != 0,
		Written:  time.Unix(int64(binary.BigEndian.Uint32(data[hourAt:]))*hourSeconds, 0).UTC(),
	}
	key, err := crypto.UnmarshalEd25519PublicKey(data[keyAt:tokenAt])
	if err != nil || !i.Code.Valid() {
		return Invitation{}, ErrWrong
	}
	if i.Host, err = peer.IDFromPublicKey(key); err != nil {
		return Invitation{}, ErrWrong
	}
	if i.Addrs, err = readAddrs(data[addrsAt:]); err != nil {
		return Invitation{}, err
	}
	return i, nil
}

func readAddrs(data []byte) ([]ma.Multiaddr, error) {
	var addrs []ma.Multiaddr
	for len(data) > 0 {
		end := 1 + int(data[0])
		if end > len(data) {
			return nil, ErrWrong
		}
		// An address of a kind that only a later release knows is passed over.
		if addr, err := ma.NewMultiaddrBytes(data[1:end]); err == nil {
			addrs = append(addrs, addr)
		}
		data = data[end:]
	}
	return addrs, nil
}

// unwrap returns the bytes before the CRC of the link that starts a text, if that is right.
func unwrap(text string) ([]byte, bool) {
	head, err := base.DecodeString(text[:min(len(text), 8)])
	if err != nil || len(head) < 2 {
		return nil, false
	}
	size := int(head[1])
	if size < 2+crc32.Size || base.EncodedLen(size) > len(text) {
		return nil, false
	}
	data, err := base.DecodeString(text[:base.EncodedLen(size)])
	if err != nil || len(data) != size {
		return nil, false
	}
	body, sum := data[:size-crc32.Size], data[size-crc32.Size:]
	return body, crc32.ChecksumIEEE(body) == binary.BigEndian.Uint32(sum)
}
