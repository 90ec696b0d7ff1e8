package invite

import (
	"bytes"
	"crypto/ed25519"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/libp2p/go-libp2p/core/crypto"
	"github.com/libp2p/go-libp2p/core/peer"
	ma "github.com/multiformats/go-multiaddr"
)

const sampleCode Code = 123_456_751

// firstLink was written by format 1, and must be read by every later release.
const firstLink = "carrom://join/afkacb23ztxqab4y7e5wuj54z23killcuounaktpbvzwkmqvo4o6eq5ghlaerimllhncs43jpb2gkzloebrhs5dfebvwk6iiatakqaikayh2ccyeycuaccuraih2dtidozxqrqq"

func sample(tb testing.TB) Invitation {
	key, err := crypto.UnmarshalEd25519PrivateKey(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)))
	if err != nil {
		tb.Fatal(err)
	}
	host, err := peer.IDFromPrivateKey(key)
	if err != nil {
		tb.Fatal(err)
	}
	return Invitation{
		Code: sampleCode, Host: host, Token: []byte("sixteen byte key"), Internet: true,
		Written: time.Date(2026, 10, 20, 9, 0, 0, 0, time.UTC),
		Addrs:   []ma.Multiaddr{ma.StringCast("/ip4/192.168.1.10/tcp/4001"), ma.StringCast("/ip4/192.168.1.10/udp/4001/quic-v1")},
	}
}

func inDevanagari(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return r - '0' + '०'
		}
		return r
	}, text)
}

func TestACodeIsFoundHoweverItArrives(t *testing.T) {
	for _, text := range []string{
		"123-456-751", "123456751", " 123 456 751\n", "1 2 3 4 5 6 7 5 1", "123–456—751", "123 - 456 - 751", "१२३ ४५६ ७५१",
		"१२३-456-७५1", "\u200e123\u00a0456\u200b751", "１２３４５６７５１", "कोड १२३-४५६-७५१ हो।",
		"[25/12/2026, 10:32] Asha: the code is 123-456-751, call 9800000000", "10:32 123 456 751 4 players",
		"123.456.751", "It is 123.456.751.", "१२३.४५६.७५१।", "123,456,751", "123/456/751", "> the code is 123-456-\n> 751", "1.1.2026 123 456 751",
		"carrom://join/aeaaaa is cut, so use 123-456-751",
	} {
		if got, err := Parse(text); err != nil || !reflect.DeepEqual(got, Invitation{Code: sampleCode}) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
}

func TestALinkIsFoundHoweverItArrives(t *testing.T) {
	link := firstLink
	for _, text := range []string{
		link, strings.ToUpper(link), inDevanagari(link), "<" + link + ">.", link + "\nsee you at 7",
		link[:40] + "\r\n" + link[40:80] + "-\n" + link[80:], "Code 111-111-121 or " + link + " खेलौं", link[:50] + " oops, again: " + link,
		strings.TrimPrefix(link, "carrom://"), link[len(prefix):], "https://" + link[len("carrom://"):], "*" + link + "*",
		"Asha wrote:\n> " + link[:60] + "\n> " + link[60:120] + "\r\n> > " + link[120:] + "\n", link[:70] + "=\r\n" + link[70:],
	} {
		if got, err := Parse(text); err != nil || !reflect.DeepEqual(got, sample(t)) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	if got := sample(t).Link(); got != link {
		t.Errorf("the link is written as %s", got)
	}
}

func TestEverySlipInACodeIsCaught(t *testing.T) {
	for range 200 {
		code := NewCode()
		digits := []byte(strings.ReplaceAll(code.String(), "-", ""))
		if got, err := Parse(string(digits)); err != nil || got.Code != code {
			t.Fatalf("%v gave %v, %v", code, got, err)
		}
		for at := range digits {
			changed, swapped := bytes.Clone(digits), bytes.Clone(digits)
			changed[at] = '0' + (changed[at]-'0'+1+byte(code%9))%10
			swapped[at], swapped[max(at-1, 0)] = swapped[max(at-1, 0)], swapped[at]
			for _, slip := range []string{string(changed), string(swapped), string(digits[:at]) + string(digits[at+1:])} {
				if _, err := Parse(slip); slip != string(digits) && !errors.Is(err, ErrWrong) {
					t.Fatalf("%s for %v gave %v", slip, code, err)
				}
			}
		}
	}
}

func TestACutOrAlteredLinkIsWrong(t *testing.T) {
	for at := len(prefix); at < len(firstLink)-1; at++ {
		other := "a"
		if firstLink[at] == 'a' {
			other = "b"
		}
		for _, text := range []string{firstLink[:at], firstLink[:at] + other + firstLink[at+1:]} {
			if _, err := Parse(text); !errors.Is(err, ErrWrong) {
				t.Errorf("%s gave %v", text, err)
			}
		}
	}
}

func TestACutLinkWithNoLabelIsWrong(t *testing.T) {
	if _, err := Parse(firstLink[len(prefix) : len(firstLink)-9]); !errors.Is(err, ErrWrong) {
		t.Error(err)
	}
}

func TestAReplyIsReadBackAndIsNoInvitation(t *testing.T) {
	reply := Reply{sampleCode, []ma.Multiaddr{ma.StringCast("/ip6/2001:db8::1/udp/4001/quic-v1")}}
	if got, err := ParseReply("Tap this: " + strings.ToUpper(reply.Link()) + " thanks"); err != nil || !reflect.DeepEqual(got, reply) {
		t.Errorf("got %v, %v", got, err)
	}
	_, asLink := Parse(reply.Link())
	if _, asReply := ParseReply(firstLink); !errors.Is(asLink, ErrNone) || !errors.Is(asReply, ErrNone) {
		t.Errorf("taking one for the other gave %v and %v", asLink, asReply)
	}
}

func TestOtherTextIsNoInvitation(t *testing.T) {
	for _, text := range []string{"", "see you at 7:30", "\xff\xfe", strings.Repeat("x", MaxText) + firstLink} {
		if _, err := Parse(text); !errors.Is(err, ErrNone) {
			t.Errorf("%.20q gave %v", text, err)
		}
	}
}

// linkOf makes a link of any bytes, with the length and the CRC right.
func linkOf(format byte, body []byte) string {
	data := append([]byte{format, byte(2 + len(body) + crc32.Size)}, body...)
	return prefix + base.EncodeToString(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
}

func TestALinkOfALaterFormatIsNewer(t *testing.T) {
	if _, err := Parse(linkOf(linkFormat+1, []byte("anything"))); !errors.Is(err, ErrNewer) {
		t.Error(err)
	}
}

func TestALinkKeepsTheFirstAddressesThatFit(t *testing.T) {
	i := sample(t)
	for n := range 40 {
		i.Addrs = append(i.Addrs, ma.StringCast(fmt.Sprintf("/ip6/2001:db8::%d/tcp/1", n)))
	}
	got, err := Parse(i.Link())
	if err != nil || len(i.Link()) > 341 || len(got.Addrs) < 5 || !reflect.DeepEqual(got.Addrs, i.Addrs[:len(got.Addrs)]) {
		t.Errorf("%d characters gave %v, %v", len(i.Link()), got.Addrs, err)
	}
}

// FuzzParse also wraps its input as a link, since chance would never pass the CRC.
func FuzzParse(f *testing.F) {
	body, _ := unwrap(firstLink[len(prefix):])
	for _, seed := range []string{firstLink, "कोड १२३-४५६-७५१", "carrom://join/", string(body[2:])} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		if reply, err := ParseReply(linkOf(replyFormat, []byte(input))); err == nil && !reply.Code.Valid() {
			t.Errorf("%q gave %v", input, reply)
		}
		for _, text := range []string{input, linkOf(linkFormat, []byte(input))} {
			got, err := Parse(text)
			if err != nil {
				continue
			}
			written := got.Code.String()
			if got.Host != "" {
				written = got.Link()
			}
			again, err := Parse(written)
			if err != nil || again.Code != got.Code || again.Host != got.Host || !bytes.Equal(again.Token, got.Token) {
				t.Errorf("%q gave %v, which reads back as %v, %v", text, got, again, err)
			}
		}
	})
}
