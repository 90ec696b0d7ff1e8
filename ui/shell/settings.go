package shell

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"slices"

	"golang.org/x/text/encoding/unicode"

	"carrom/match"
	"carrom/rules"
	"carrom/store"
	"carrom/ui/board"
)

const (
	settingsName    = "settings"
	settingsVersion = 2
)

// Mode says who plays.
type Mode string

// The modes.
const (
	AgainstBots Mode = "bot"
	WithFriends Mode = "friend"
	OnOneDevice Mode = "device"
)

// Shade chooses the theme.
type Shade string

// The shades.
const (
	LikeSystem Shade = "system"
	Light      Shade = "light"
	Dark       Shade = "dark"
)

// Speeds returns the choices for Settings.Speed.
func Speeds() []float64 { return []float64{1, 1.5, 2, 3} }

// TextScales returns the choices for Settings.TextScale.
func TextScales() []float32 { return []float32{0.9, 1, 1.15, 1.3} }

// Settings is all that the player has chosen.
type Settings struct {
	Language  string  `json:"language"` // empty to follow the system
	Shade     Shade   `json:"theme"`
	TextScale float32 `json:"textScale"`
	Muted     bool    `json:"muted"`

	LessMotion bool `json:"lessMotion"` // celebrations stand still

	Mode    Mode          `json:"mode"`
	Rules   rules.Rules   `json:"rules"` // as chosen, even where a game overrules them: use GameRules
	Level   match.Level   `json:"level"`
	AimLine board.AimLine `json:"aimLine"`
	Speed   float64       `json:"speed"`

	Names [rules.MaxPlayers]string `json:"names"` // by seat; the first is the owner of the device
	Bots  [rules.MaxPlayers]bool   `json:"bots"`  // the seats that bots take on one device

	TipsSeen int  `json:"tipsSeen"` // strokes made with a first game's tips showing
	Taught   bool `json:"taught"`   // the first lesson was taken or skipped

	Internet  bool     `json:"internet"`
	Bootstrap []string `json:"bootstrap"` // empty for the built-in list
	Relays    []string `json:"relays"`
}

// DefaultSettings returns what a new player starts with.
func DefaultSettings() Settings {
	return Settings{
		Shade: LikeSystem, TextScale: 1, Mode: AgainstBots, Rules: rules.Default(),
		Level: match.Medium, AimLine: board.ToContact, Speed: 1,
	}
}

// GameRules returns the rules of the next game.
func (s *Settings) GameRules() rules.Rules { return s.Rules.Fit() }

// Players returns who takes each seat in the next game on this device.
func (s *Settings) Players() []match.Player {
	players := make([]match.Player, s.Rules.Players)
	for seat := range players {
		if s.Mode == OnOneDevice && !s.Bots[seat] || s.Mode != OnOneDevice && seat == 0 {
			players[seat].Name = match.CleanName(s.Names[seat])
		} else {
			players[seat].Level = s.Level
		}
	}
	return players
}

// LoadSettings always returns settings that can be used, whatever the error.
func LoadSettings(st *store.Store) (Settings, error) {
	s, d := DefaultSettings(), DefaultSettings()
	err := store.Load(st, settingsName, settingsVersion, &s)
	if damage, ok := errors.AsType[*store.Damage](err); ok && !damage.Newer() {
		salvage(damage.Path, &s)
	}
	keepIfOneOf(&s.Shade, d.Shade, LikeSystem, Light, Dark)
	keepIfOneOf(&s.TextScale, d.TextScale, TextScales()...)
	keepIfOneOf(&s.Mode, d.Mode, AgainstBots, WithFriends, OnOneDevice)
	keepIfOneOf(&s.Level, d.Level, match.Levels()...)
	keepIfOneOf(&s.AimLine, d.AimLine, board.ToContact, board.WithPath, board.NoLine)
	keepIfOneOf(&s.Speed, d.Speed, Speeds()...)
	keepIfOneOf(&s.Rules.Scoring, d.Rules.Scoring, rules.ByColour, rules.ByPoints)
	if s.GameRules().Check() != nil {
		s.Rules = d.Rules
	}
	s.TipsSeen = max(0, s.TipsSeen)
	return s, err
}

// salvage takes from a damaged file each setting that is still whole, so that
// the player is at least told of the damage in their own language.
func salvage(path string, into *Settings) {
	f, err := os.Open(path)
	if err != nil {
		return
	}
	defer func() { _ = f.Close() }()
	d := json.NewDecoder(unicode.UTF8BOM.NewDecoder().Reader(io.LimitReader(f, 1<<20)))
	for token, err := d.Token(); token != "data"; token, err = d.Token() {
		if err != nil {
			return
		}
	}
	if opening, _ := d.Token(); opening != json.Delim('{') {
		return
	}
	for {
		token, _ := d.Token()
		name, ok := token.(string)
		var value json.RawMessage
		if !ok || d.Decode(&value) != nil {
			return
		}
		if field, err := json.Marshal(map[string]json.RawMessage{name: value}); err == nil {
			_ = json.Unmarshal(field, into) // a value of the wrong type leaves the default
		}
	}
}

func keepIfOneOf[T comparable](value *T, otherwise T, allowed ...T) {
	if !slices.Contains(allowed, *value) {
		*value = otherwise
	}
}

// Save writes the settings to a store.
func (s *Settings) Save(st *store.Store) error {
	return store.Save(st, settingsName, settingsVersion, s)
}
