package hall

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"

	"carrom/club"
)

// Every code follows from the event's id, which is random and is never served.
// So what was printed still works after the app starts again.
func secret(e *club.Event, purpose string) []byte {
	mac := hmac.New(sha256.New, []byte(e.ID))
	mac.Write([]byte(purpose))
	return mac.Sum(nil)
}

func token(e *club.Event) string { return hex.EncodeToString(secret(e, "token")[:10]) }

const codeDigits = 8

func cardCode(e *club.Event, f *club.Fixture) string {
	return fmt.Sprintf("%0*d", codeDigits, binary.BigEndian.Uint64(secret(e, "card "+f.Key))%1e8)
}

// ownCode names an entrant in an address, however the draw is changed.
func ownCode(e *club.Event, entrant int) string {
	return hex.EncodeToString(secret(e, "entrant "+e.EntrantID(entrant))[:4])
}

// usualPort is the same at each start, and below the ports that systems hand out.
func usualPort(e *club.Event) uint16 { return 20000 + binary.BigEndian.Uint16(secret(e, "port"))%10000 }
