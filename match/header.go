package match

import (
	"crypto/rand"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"carrom/rules"
)

// Header is what is settled before the first stroke.
type Header struct {
	ID      string // 8 to 32 lower-case letters and digits, so safe in a file name
	Started time.Time
	Rules   rules.Rules
	Players []Player // by seat
	Online  bool
	Wood    bool // played on a real board: the record has each board's tally, and no strokes
}

// NewHeader returns the header of a game that starts now.
func NewHeader(r rules.Rules, players []Player) Header {
	return Header{ID: strings.ToLower(rand.Text()[:16]), Started: time.Now(), Rules: r, Players: players}
}

var idPattern = regexp.MustCompile(`^[a-z0-9]{8,32}$`)

func (h Header) check() error {
	if !idPattern.MatchString(h.ID) {
		return errors.New("a game's id must be 8 to 32 lower-case letters and digits")
	}
	if year := h.Started.Year(); year < 0 || year > 9999 {
		return fmt.Errorf("a game cannot start in the year %d", year)
	}
	if err := h.Rules.Check(); err != nil {
		return err
	}
	if len(h.Players) != h.Rules.Players {
		return fmt.Errorf("%d players are named for %d seats", len(h.Players), h.Rules.Players)
	}
	if h.Wood && h.Online {
		return errors.New("a game on wood cannot be online")
	}
	for _, p := range h.Players {
		if err := h.checkPlayer(p); err != nil {
			return err
		}
	}
	return nil
}

func (h Header) checkPlayer(p Player) error {
	if h.Wood && p.IsBot() {
		return errors.New("a bot cannot play on wood")
	}
	return p.checkStored()
}
