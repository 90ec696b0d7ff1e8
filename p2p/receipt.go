package p2p

import (
	"encoding/json"

	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/wire"
)

// A full disk can leave a device behind what it has told the others. So each
// side signs notes of how far it has got, for the other to keep. A receipt that
// comes back is proof of what was lost, which nobody else could have made up.
// The purpose keeps a signature made for one use from serving another.
const (
	hostsPurpose  = "carrom host's note\n"
	guestsPurpose = "carrom guest's note\n"
)

// signer holds the key of a table's peer.
type signer interface {
	Sign(text []byte) (signature []byte, err error)
	Signed(text, signature []byte) bool
}

// hostsNote tells of a line that a host sent.
type hostsNote struct {
	Code    invite.Code `json:"code"`
	Games   int         `json:"games"`
	Game    string      `json:"game"`
	Lines   int         `json:"lines"`
	Hash    string      `json:"hash"`
	Rewinds []int       `json:"rewinds,omitempty"`
	Chairs  []chair     `json:"chairs"`
}

// guestsNote tells of what a guest held, and asked for.
type guestsNote struct {
	Game    string `json:"game"`
	Round   int    `json:"round,omitempty"`
	Lines   int    `json:"lines"`
	Hash    string `json:"hash"`
	Offered string `json:"offered,omitempty"` // the hash of its own next line
	Retake  int    `json:"retake,omitempty"`
	Resign  bool   `json:"resign,omitempty"`
	Rematch bool   `json:"rematch,omitempty"`
}

// sign returns nil if it fails, since play can go on without.
func sign[Note hostsNote | guestsNote](key signer, purpose, hash string, note Note) *wire.Receipt {
	text, err := json.Marshal(note)
	if err != nil {
		return nil
	}
	signature, err := key.Sign(append([]byte(purpose), text...))
	if err != nil {
		return nil
	}
	return &wire.Receipt{Hash: hash, Note: text, Signature: signature}
}

// ownNote reads a receipt, if this device wrote it.
func ownNote[Note hostsNote | guestsNote](key signer, purpose string, r *wire.Receipt) (note Note, ok bool) {
	ok = r != nil && key.Signed(append([]byte(purpose), r.Note...), r.Signature) && json.Unmarshal(r.Note, &note) == nil
	return note, ok
}
