// Package settings is all that a player has chosen. It knows no screen and no disk.
package settings

import (
	"reflect"
	"slices"

	"carrom/match"
	"carrom/player/people"
	"carrom/rules"
)

// Mode is a way to play.
type Mode string

// The modes.
const (
	AgainstBots Mode = "bot"
	WithFriends Mode = "friend"
	OnOneDevice Mode = "device"
	ByMessage   Mode = "message"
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

	// Setup is that of Mode, and Ways remembers the others'. See Use.
	Mode Mode `json:"mode"`
	Setup
	Ways Ways `json:"ways"`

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
	setup := Setup{Rules: rules.Default(), Level: match.Medium, AimLine: ToContact, Speed: 1}
	s := Settings{Shade: LikeSystem, TextScale: 1, Mode: AgainstBots, Setup: setup, Ways: Ways{Message: setup}}
	s.Ways.Message.Rules.Length = rules.OneBoard
	s.ShareSetup()
	return s
}

// Untaught reports whether the player has yet to learn the hand.
func (s *Settings) Untaught() bool { return !s.Taught && s.TipsSeen == 0 }

// GameRules returns the rules of the next game.
func (s *Settings) GameRules() rules.Rules {
	r := s.Rules
	if s.Mode == ByMessage {
		r.Players, r.Clock = 2, 0
	}
	return r.Fit()
}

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
	keepIfOneOf(&s.Mode, d.Mode, modes()...)
	s.mend(d.Ways.of(s.Mode))
	for _, m := range modes() {
		s.Ways.of(m).mend(d.Ways.of(m))
	}
	s.TipsSeen = max(0, s.TipsSeen)
}

func keepIfOneOf[T comparable](value *T, otherwise T, allowed ...T) {
	if !slices.Contains(allowed, *value) {
		*value = otherwise
	}
}

// Apply makes each change that leads from before to after, and leaves every other setting
// alone. A change to a way to play stays with that way, whichever is in use here.
func (s *Settings) Apply(before, after Settings) {
	for _, each := range []*Settings{s, &before, &after} {
		each.Use(each.Mode)
	}
	apply(reflect.ValueOf(s).Elem(), reflect.ValueOf(before), reflect.ValueOf(after))
	s.Setup = *s.Ways.of(s.Mode)
}

// apply takes rules as one value, since a mixture of two sets may be no game.
func apply(to, before, after reflect.Value) {
	if to.Kind() == reflect.Struct && to.Type() != reflect.TypeFor[rules.Rules]() {
		for i := range to.NumField() {
			apply(to.Field(i), before.Field(i), after.Field(i))
		}
	} else if !reflect.DeepEqual(before.Interface(), after.Interface()) {
		to.Set(after)
	}
}
