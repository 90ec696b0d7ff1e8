package p2p

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/p2p/internal/node"
	"carrom/store"
)

const (
	peersVersion = 1
	maxPeers     = 24
	rememberGap  = time.Minute // between writes, once there are enough
)

// addressBook is the file of peers that answered, the latest first. It is only a
// help, so one that cannot be read or written is done without.
type addressBook struct {
	Version int         `json:"version"`
	Peers   []knownPeer `json:"peers"`
}

type knownPeer struct {
	Address string `json:"address"`
	Through string `json:"through,omitempty"` // the player's own peers at the time, if any were set
	Relay   bool   `json:"relay,omitempty"`   // this device's last link led through it
}

func (o *Options) addressBookPath() string { return filepath.Join(o.Dir, "friends", "peers") }

func (o *Options) readAddressBook() addressBook {
	var book addressBook
	data, _ := os.ReadFile(o.addressBookPath())
	if json.Unmarshal(data, &book) != nil || book.Version > peersVersion {
		return addressBook{Version: book.Version}
	}
	book.Peers = book.Peers[:min(len(book.Peers), maxPeers)]
	return book
}

// recallPeers gives a player who has set their own peers only those met through them.
func (o *Options) recallPeers() (peers []peer.AddrInfo, lastRelay peer.AddrInfo) {
	own := strings.Join(o.ownPeers(), " ")
	for _, known := range o.readAddressBook().Peers {
		found, err := node.ParsePeers([]string{known.Address})
		if err != nil || own != "" && known.Through != own {
			continue
		}
		peers = append(peers, found[0])
		if known.Relay && lastRelay.ID == "" {
			lastRelay = found[0]
		}
	}
	return peers, lastRelay
}

// rememberPeers writes down who answers, for as long as the table is open and once more as it closes.
func (t *Table) rememberPeers() {
	var (
		written []knownPeer
		at      time.Time
	)
	for open := t.options.onInternet(); open; {
		open = pause(t.ctx, 2*tickGap, nil)
		answering := t.answering()
		if len(answering) == 0 || slices.Equal(answering, written) || len(written) == maxPeers/2 && answering[0] == written[0] && time.Since(at) < rememberGap {
			continue
		}
		written, at = answering, time.Now()
		t.options.remember(answering)
	}
}

// answering leaves half the book to those of earlier days.
func (t *Table) answering() []knownPeer {
	peers, relays := t.node.Answering(), node.RelaysIn(t.node.Addrs())
	slices.SortFunc(peers, func(a, b peer.AddrInfo) int { return strings.Compare(string(a.ID), string(b.ID)) })
	var list []knownPeer
	for _, p := range peers {
		known := knownPeer{Address: p.Addrs[0].String() + "/p2p/" + p.ID.String(), Through: strings.Join(t.options.ownPeers(), " ")}
		known.Relay = len(relays) > 0 && relays[0].ID == p.ID
		if known.Relay {
			list = slices.Insert(list, 0, known)
		} else {
			list = append(list, known)
		}
	}
	return list[:min(len(list), maxPeers/2)]
}

func (o *Options) remember(answering []knownPeer) {
	book := o.readAddressBook()
	if book.Version > peersVersion {
		return
	}
	earlier := slices.DeleteFunc(book.Peers, func(old knownPeer) bool {
		return slices.ContainsFunc(answering, func(p knownPeer) bool { return p.Address == old.Address })
	})
	all := slices.Concat(answering, earlier)
	if data, err := json.Marshal(addressBook{peersVersion, all[:min(len(all), maxPeers)]}); err == nil {
		_ = store.WriteFile(o.addressBookPath(), data)
	}
}
