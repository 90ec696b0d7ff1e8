package settings

import (
	"encoding/json"
	"errors"
	"testing"

	"carrom/match"
	"carrom/rules"
)

func TestEachWayRemembersItsOwnThroughTheFile(t *testing.T) {
	s := Default()
	s.Level = match.Expert
	s.Use(ByMessage)
	s.Rules.Length = rules.Match
	s.Use(OnOneDevice)
	s.Rules.Players, s.Speed = 4, 2
	data, err := json.Marshal(s)
	read := Default()
	if err := errors.Join(err, json.Unmarshal(data, &read)); err != nil {
		t.Fatal(err)
	}
	read.Mend()
	bot, device := read.As(AgainstBots), read.As(OnOneDevice)
	if bot.Level != match.Expert || bot.Rules.Players != 2 || bot.Speed != 1 || device.Level != match.Medium || device.Rules.Players != 4 || device.Speed != 2 ||
		read.As(WithFriends).Setup != Default().Setup || read.As(ByMessage).Rules.Length != rules.Match {
		t.Errorf("got %+v", read)
	}
}

func TestTwoWindowsChangeDifferentWaysInEitherOrder(t *testing.T) {
	first, second := Default(), Default()
	first.Level, first.Muted = match.Hard, true
	second.Speed = 3
	second.Use(OnOneDevice)
	second.Rules.Players = 4
	for _, order := range [][]Settings{{first, second}, {second, first}} {
		stored := Default()
		for _, window := range order {
			stored.Apply(Default(), window)
		}
		bot := stored.As(AgainstBots)
		if stored.Mode != OnOneDevice || stored.Rules.Players != 4 || stored.Level != match.Medium || !stored.Muted || bot.Level != match.Hard || bot.Speed != 3 || bot.Rules.Players != 2 {
			t.Errorf("got %+v", stored)
		}
	}
}

func TestAWayThatIsNotInUseIsMendedToo(t *testing.T) {
	s := Default()
	s.Ways.Device = Setup{Rules: rules.Rules{Players: 9}, Level: "best", AimLine: "all", Speed: -1}
	s.Mend()
	if got := s.As(OnOneDevice).Setup; got != Default().Setup {
		t.Errorf("got %+v", got)
	}
}
