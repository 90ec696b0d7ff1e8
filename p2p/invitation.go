package p2p

import (
	"errors"

	"carrom/p2p/internal/invite"
)

// Scheme is the URL scheme of links.
const Scheme = "carrom"

// Invitation leads to a table. It comes from ParseInvitation or a Browser, and goes to Join.
type Invitation struct{ to invite.Invitation }

// ParseInvitation finds a link or a code in whatever was typed or pasted: in any
// letter case, with spaces, dashes or Devanagari digits, or in the first 16 KiB
// of a chat message. It opens no socket. It fails with ErrNoInvitation, ErrWrong
// or ErrUpdate. Only trying an invitation can tell that it is old or full.
func ParseInvitation(text string) (Invitation, error) {
	to, err := invite.Parse(text)
	switch {
	case errors.Is(err, invite.ErrNone):
		return Invitation{}, ErrNoInvitation
	case errors.Is(err, invite.ErrNewer):
		return Invitation{}, ErrUpdate
	case err != nil:
		return Invitation{}, ErrWrong
	}
	return Invitation{to}, nil
}

// Code returns the table's code, as in Snapshot.Code.
func (i Invitation) Code() string { return i.to.Code.String() }

// IsLink reports whether the invitation admits its bearer with no need of consent.
func (i Invitation) IsLink() bool { return len(i.to.Token) > 0 }

// Internet reports whether this is a link to a table opened over the internet.
// Ask the player before joining it with Options.Internet. A code does not tell.
func (i Invitation) Internet() bool { return i.to.Internet }

// IsReply reports whether a text holds a Snapshot.Reply, which is for Table.Knock and is no invitation.
func IsReply(text string) bool {
	_, err := invite.ParseReply(text)
	return err == nil
}
