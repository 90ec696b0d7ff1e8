// Package table is what the game page asks of the place where a game is kept:
// this device, or a table of friends. It knows no widget and no network.
package table

import (
	"carrom/match"
	"carrom/player/people"
	"carrom/rules"
	"carrom/sim"
	"carrom/ui/board/gesture"
	"carrom/ui/part/bots"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

// Table keeps a game, and takes the moves that are made on this device. A move
// that fails tells the player so itself. All is on the main thread.
type Table interface {
	// State is cheap, and is asked for often.
	State() State
	// Watch names the function to call after any change of the state. Nil ends that.
	Watch(changed func())
	// Bots returns the driver of the table's bots, so that the page can show their aim.
	Bots() *bots.Driver

	// Ready says that the shooter here has been given the striker, which starts any clock.
	Ready()
	// Pose shows the others how the shooter here is placing and aiming.
	Pose(gesture.Pose)
	Shoot(sim.Stroke)
	// Place puts the coins that came back where the other side has chosen.
	Place(sim.Layout)
	Resign(seat int)
	// Rematch starts the next game, or asks the others for one.
	Rematch()
	// Leave asks the player what leaving should mean, if there is a choice, and closes the page.
	Leave()
	// Close says that the page has gone.
	Close()
}

// Show is the route to the game page for a table.
type Show struct {
	route.To
	Table Table
	// Opened, unless nil, is given the page before it is shown, and a function that reports whether nothing covers it.
	Opened func(page shell.Page, inFront func() bool)
}

// Nobody is the seat of a device that only watches.
const Nobody = rules.Nobody

// State is how a table stands.
type State struct {
	Game *match.Game
	// Seated is the person in each seat, and nobody for a bot or a stranger.
	Seated []people.Person
	// CanShoot and CanPlace say that this device may do so now, for a person or for a bot.
	CanShoot, CanPlace bool
	Clock              match.Clock
	Tossed             bool // chance chose who breaks first
	Single             bool // there is no rematch, as in an event
	Notice             Notice
	Local              *Local // nil if the others are on other devices

	// Online is set if the others are on other devices. The fields after it count only then.
	Online bool
	Seat   int // of this device's player, or Nobody
	Away   [rules.MaxPlayers]bool
	Aim    gesture.Pose // of a shooter elsewhere, if Aimed
	Aimed  bool
	Said   Phrase
	// From is the first entry, counted from 1, that the page plays through when it opens. With 0 it shows the present.
	From int
	// Patient is set if nobody waits for this device, so that the page skips no stroke and no result however far behind it is.
	Patient  bool
	Watchers int
	// Talk offers the phrases, and ShowWatchers lists those who watch. A nil Talk has no button.
	Talk, ShowWatchers func()
}

// OnlyAimDiffers reports whether nothing has changed since another state but how a distant shooter aims.
func (s *State) OnlyAimDiffers(old *State) bool {
	return s.Online && (s.Aim != old.Aim || s.Aimed != old.Aimed) && s.Game == old.Game && s.CanShoot == old.CanShoot && s.CanPlace == old.CanPlace &&
		s.Clock == old.Clock && s.Seat == old.Seat && s.Away == old.Away && s.Said == old.Said && s.Watchers == old.Watchers && s.Notice.Text == old.Notice.Text
}

// Local is what a game on this device alone allows besides.
type Local struct {
	// Slip is the game as the last stroke by a person left it, or nil if that cannot be taken back.
	Slip *match.Game
	// Deserted says that the time ran out with nobody there, and waits for Attend.
	Deserted bool

	Attend    func()            // says that someone is at the board
	Hold      func(held bool)   // stops the clock, or lets it go on
	TakeBack  func()            // undoes Slip, with whatever the bots have played since
	MarkHint  func()            // notes in the record that a hint was given
	Challenge func(match.Level) // starts the same game against another bot
}

// Notice is what the players must know about the table itself, if it has a text.
type Notice struct {
	Text   string
	Urgent bool   // it stands out, in place of the last ruling
	Open   func() // if set, the notice is a button
}

// Phrase is what someone has just said, if it has a text. It is shown for as long as the state has it.
type Phrase struct {
	Seat int    // or Nobody for a watcher, whose name is then part of the text
	Text string // in the player's language
}
