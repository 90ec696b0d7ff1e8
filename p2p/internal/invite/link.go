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

var base = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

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
	data = append(append(data, raw...), i.Token...)
	for _, addr := range i.Addrs {
		if b := addr.Bytes(); len(data)+1+len(b)+crc32.Size <= maxLinkBytes {
			data = append(append(data, byte(len(b))), b...)
		}
	}
	data[1] = byte(len(data) + crc32.Size)
	return prefix + base.EncodeToString(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
}

// readLink reads the link that starts a text with no spaces in it.
func readLink(text string) (Invitation, error) {
	data, ok := unwrap(text)
	switch {
	case !ok:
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
	for rest := data[addrsAt:]; len(rest) > 0; {
		end := 1 + int(rest[0])
		if end > len(rest) {
			return Invitation{}, ErrWrong
		}
		// An address of a kind that only a later release knows is passed over.
		if addr, err := ma.NewMultiaddrBytes(rest[1:end]); err == nil {
			i.Addrs = append(i.Addrs, addr)
		}
		rest = rest[end:]
	}
	return i, nil
}

// unwrap returns the bytes before the CRC, if that is right.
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
