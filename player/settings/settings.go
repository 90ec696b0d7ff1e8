// Package settings is all that a player has chosen. It knows no screen and no disk.
package settings

import (
	"reflect"
	"slices"

	"carrom/match"
	"carrom/player/people"
	"carrom/rules"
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

// AimLine says how much of a stroke is drawn while it is aimed.
type AimLine string

// The aim lines.
const (
	ToContact AimLine = "contact"
	WithPath  AimLine = "path"
	NoLine    AimLine = "none"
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

	Mode    Mode        `json:"mode"`
	Rules   rules.Rules `json:"rules"` // as chosen, even where a game overrules them: use GameRules
	Level   match.Level `json:"level"`
	AimLine AimLine     `json:"aimLine"`
	Speed   float64     `json:"speed"`

	Seats people.Seating         `json:"seats"` // who sits where on one device
	Bots  [rules.MaxPlayers]bool `json:"bots"`  // the seats that bots take on one device

	TipsSeen int  `json:"tipsSeen"` // strokes made with a first game's tips showing
	Taught   bool `json:"taught"`   // the first lesson was taken or skipped

	Network
}

// Network is how far the device may reach. It needs the player's consent, and so is in no backup.
type Network struct {
	Internet  bool     `json:"internet,omitzero"`
	Bootstrap []string `json:"bootstrap,omitempty"` // empty for the built-in list
	Relays    []string `json:"relays,omitempty"`
}

// Default returns what a new player starts with.
func Default() Settings {
	return Settings{
		Shade: LikeSystem, TextScale: 1, Mode: AgainstBots, Rules: rules.Default(),
		Level: match.Medium, AimLine: ToContact, Speed: 1,
	}
}

// Untaught reports whether the player has yet to learn the hand.
func (s *Settings) Untaught() bool { return !s.Taught && s.TipsSeen == 0 }

// GameRules returns the rules of the next game.
func (s *Settings) GameRules() rules.Rules { return s.Rules.Fit() }

// Lineup returns who takes each seat in the next game on this device. Against
// bots that is the person at the device, whoever sat where in a family game.
func (s *Settings) Lineup(r *people.Roster) (players []match.Player, seating people.Seating) {
	players = make([]match.Player, s.Rules.Players)
	for seat := range players {
		switch {
		case s.Mode == OnOneDevice && !s.Bots[seat]:
			seating[seat] = s.Sitter(r, seat).ID
		case s.Mode != OnOneDevice && seat == 0:
			seating[seat] = r.Me().ID
		default:
			players[seat].Level = s.Level
		}
		players[seat].Name = r.ByID(seating[seat]).Name
	}
	return players, seating
}

// Guest is in Seats for a seat that was given to nobody in particular.
const Guest = "-"

// Sitter returns who has a seat on one device, who may be nobody. Until the first
// seat is chosen it is for the person at the device, unless they sit elsewhere.
func (s *Settings) Sitter(r *people.Roster, seat int) people.Person {
	sitting := func(p people.Person, seats []string) bool {
		return slices.ContainsFunc(seats, func(id string) bool { return r.ByID(id).ID == p.ID })
	}
	p := r.ByID(s.Seats[seat])
	if seat == 0 && s.Seats[0] == "" && !sitting(r.Me(), s.Seats[:s.Rules.Players]) {
		return r.Me()
	}
	if p.Removed || sitting(p, s.Seats[:seat]) {
		return people.Person{}
	}
	return p
}

// Mend puts the default in the place of any value that the app does not offer.
func (s *Settings) Mend() {
	d := Default()
	keepIfOneOf(&s.Shade, d.Shade, LikeSystem, Light, Dark)
	keepIfOneOf(&s.TextScale, d.TextScale, TextScales()...)
	keepIfOneOf(&s.Mode, d.Mode, AgainstBots, WithFriends, OnOneDevice)
	keepIfOneOf(&s.Level, d.Level, match.Levels()...)
	keepIfOneOf(&s.AimLine, d.AimLine, ToContact, WithPath, NoLine)
	keepIfOneOf(&s.Speed, d.Speed, Speeds()...)
	keepIfOneOf(&s.Rules.Scoring, d.Rules.Scoring, rules.ByColour, rules.ByPoints)
	if s.GameRules().Check() != nil {
		s.Rules = d.Rules
	}
	s.TipsSeen = max(0, s.TipsSeen)
}

func keepIfOneOf[T comparable](value *T, otherwise T, allowed ...T) {
	if !slices.Contains(allowed, *value) {
		*value = otherwise
	}
}

// Apply makes each change that leads from before to after, and leaves every other setting alone.
func (s *Settings) Apply(before, after Settings) {
	to, old, changed := reflect.ValueOf(s).Elem(), reflect.ValueOf(before), reflect.ValueOf(after)
	for _, field := range reflect.VisibleFields(to.Type()) {
		value := changed.FieldByIndex(field.Index)
		if !field.Anonymous && !reflect.DeepEqual(old.FieldByIndex(field.Index).Interface(), value.Interface()) {
			to.FieldByIndex(field.Index).Set(value)
		}
	}
}
