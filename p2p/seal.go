package p2p

import (
	"encoding/json"

	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/wire"
)

// A full disk can leave a device behind what it has told the others. So each
// side signs notes of how far it has got, for the other to keep. A note that
// comes back is proof of what was lost, which nobody else could have made up.
const (
	hostsPurpose  = "carrom host's note\n"
	guestsPurpose = "carrom guest's note\n"
)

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

// seal returns nil if it fails, since play can go on without.
func seal[Note hostsNote | guestsNote](t *Table, purpose, hash string, note Note) *wire.Seal {
	text, err := json.Marshal(note)
	if err != nil {
		return nil
	}
	signature, err := t.node.Sign(purpose, text)
	if err != nil {
		return nil
	}
	return &wire.Seal{Hash: hash, Note: text, Signature: signature}
}

// unseal reads a note, if this device wrote it.
func unseal[Note hostsNote | guestsNote](t *Table, purpose string, s *wire.Seal) (note Note, ok bool) {
	ok = s != nil && t.node.Signed(purpose, s.Note, s.Signature) && json.Unmarshal(s.Note, &note) == nil
	return note, ok
}
