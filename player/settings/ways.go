package settings

import (
	"carrom/match"
	"carrom/rules"
)

// Setup is what each way to play remembers for itself.
type Setup struct {
	Rules   rules.Rules `json:"rules"` // as chosen, even where a game overrules them: use GameRules
	Level   match.Level `json:"level"`
	AimLine AimLine     `json:"aimLine"`
	Speed   float64     `json:"speed"`
}

// Ways has the setup of each way to play, as it was when another was last taken up.
type Ways struct {
	Bot     Setup `json:"bot"`
	Friend  Setup `json:"friend"`
	Device  Setup `json:"device"`
	Message Setup `json:"message"`
}

func modes() []Mode { return []Mode{AgainstBots, WithFriends, OnOneDevice, ByMessage} }

func (w *Ways) of(m Mode) *Setup {
	switch m {
	case WithFriends:
		return &w.Friend
	case OnOneDevice:
		return &w.Device
	case ByMessage:
		return &w.Message
	}
	return &w.Bot
}

// Use takes up a way to play, with the setup that it last had.
func (s *Settings) Use(m Mode) {
	*s.Ways.of(s.Mode) = s.Setup
	s.Mode, s.Setup = m, *s.Ways.of(m)
}

// As returns the settings as they would be for a way to play.
func (s *Settings) As(m Mode) *Settings {
	other := *s
	other.Use(m)
	return &other
}

// ShareSetup gives the setup in use to every way to play. Versions 1 and 2 of the file had
// one for all. They knew no play by message, which therefore keeps its own rules.
func (s *Settings) ShareSetup() {
	byMessage := s.Setup
	byMessage.Rules = s.Ways.Message.Rules
	s.Ways = Ways{Bot: s.Setup, Friend: s.Setup, Device: s.Setup, Message: byMessage}
}

func (s *Setup) mend(d *Setup) {
	keepIfOneOf(&s.Level, d.Level, match.Levels()...)
	keepIfOneOf(&s.AimLine, d.AimLine, ToContact, WithPath, NoLine)
	keepIfOneOf(&s.Speed, d.Speed, Speeds()...)
	keepIfOneOf(&s.Rules.Scoring, d.Rules.Scoring, rules.ByColour, rules.ByPoints)
	if s.Rules.Fit().Check() != nil {
		s.Rules = d.Rules
	}
}

// Distant reports whether the other players are at devices of their own.
func (m Mode) Distant() bool { return m == WithFriends || m == ByMessage }
