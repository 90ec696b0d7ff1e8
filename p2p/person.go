package p2p

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/libp2p/go-libp2p/core/crypto"
	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/match"
	"carrom/p2p/internal/wire"
)

// Person is who someone at a table is. Device and ID together tell people
// apart, and the rest is only how they like to be shown.
type Person struct {
	// Device is the public key of their data folder, the same at every table. The
	// host has proof of each guest's, and a guest of the host's; for the other
	// guests it takes the host's word. It is empty for a bot, and in a table that
	// an earlier release saved, for someone who has not been back.
	Device string `json:"device,omitempty"`
	ID     string `json:"id,omitempty"`   // their own: up to 64 of A-Z, a-z, 0-9, _ and -
	Name   string `json:"name,omitempty"` // as match.CleanName leaves it
	Face   int    `json:"face,omitempty"` // from 0 to 65,535, like Colour
	Colour int    `json:"colour,omitempty"`
}

// Played is a game with who played it.
type Played struct {
	Game   *match.Game
	People []Person // by seat, as they sat at the end; zero for a bot
	Me     int      // this device's seat, or -1 for a host who had none
	Hosted bool     // by this device
	Booked bool     // the host confirmed that each is the player whom the record names
}

// Each table is a peer of its own, so that several can be open or saved at once.
// The device's key signs the id of that peer, whose own key the connection proves.
const devicesPurpose = "carrom device's peer\n"

// introduce returns this device's player, who at a saved table is whoever sat down there, and the proof of their Device.
func (o *Options) introduce(saved *file, peerKey crypto.PrivKey) (Person, []byte, error) {
	me := o.Person
	if saved != nil && saved.head.Person.Device != "" {
		me = saved.head.Person
	}
	key, err := deviceKey(o.Dir)
	if err != nil {
		return me, nil, err
	}
	device, deviceErr := peer.IDFromPrivateKey(key)
	id, idErr := peer.IDFromPrivateKey(peerKey)
	proof, err := key.Sign([]byte(devicesPurpose + id))
	if err := errors.Join(deviceErr, idErr, err); err != nil {
		return me, nil, storageError(err)
	}
	me.Device, me.Name = device.String(), match.CleanName(me.Name)
	if !wire.Person(me).Valid() {
		return me, nil, fmt.Errorf("%w: the person's id, face or colour is out of range", ErrInvalid)
	}
	return me, proof, nil
}

// deviceKey waits for another copy of the app that is making the key.
func deviceKey(dataDir string) (crypto.PrivKey, error) {
	f := &folder{dir: filepath.Join(dataDir, "friends")}
	f.lock = flock.New(f.path("lock"))
	if err := errors.Join(os.MkdirAll(f.dir, 0o700), f.lock.Lock()); err != nil {
		return nil, storageError(err)
	}
	defer f.release()
	_, key, err := f.identity(true)
	return key, err
}

// proved reports whether the sender of a message has proof of any device that it claims to be.
func proved(m wire.Message, sender peer.ID) bool {
	var (
		device string
		proof  []byte
	)
	switch {
	case m.Hello != nil:
		device, proof = m.Hello.Person.Device, m.Hello.Proof
	case m.View != nil:
		device, proof = m.View.Host.Device, m.View.Proof
	default:
		return true
	}
	id, err := peer.Decode(device)
	if err != nil || id.String() != device {
		return false
	}
	key, err := id.ExtractPublicKey()
	return err == nil && verifies(key, []byte(devicesPurpose+sender), proof)
}

func verifies(key crypto.PubKey, text, signature []byte) bool {
	ok, err := key.Verify(text, signature)
	return ok && err == nil
}

// peerKey is a signer.
type peerKey struct{ crypto.PrivKey }

func (k peerKey) Signed(text, signature []byte) bool { return verifies(k.GetPublic(), text, signature) }
