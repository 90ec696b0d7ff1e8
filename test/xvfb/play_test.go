//go:build linux

package xvfb

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"carrom/match"
	"carrom/player/settings"
	"carrom/sim"
)

func TestOneClickBeginsAGameAgainstTheMediumBotAndOpensNoSocket(t *testing.T) {
	p := sit(t, "", desktop, func(*settings.Settings) {})
	p.tap(light.Accent)
	at := p.turn()
	p.do(Hold(at(0, 150), at(0, 20)) + Lift)
	p.expect(0, 0, 0.1, 0.3)
	must(t, Await("the bot's reply", func() bool { return p.game().Strokes() > 1 }))
	if players := p.game().Players(); len(players) != 2 || players[0].IsBot() || players[1].Level != match.Medium {
		t.Errorf("the players are %+v", players)
	}

	var sockets []byte
	for _, kind := range []string{"tcp", "tcp6", "udp", "udp6"} {
		table, _ := os.ReadFile(fmt.Sprintf("/proc/%d/net/%s", p.App.Process.Pid, kind))
		sockets = append(sockets, table...)
	}
	files, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", p.App.Process.Pid))
	for _, file := range files {
		link, _ := os.Readlink(file)
		if inode, ok := strings.CutPrefix(link, "socket:["); ok && strings.Contains(string(sockets), " "+strings.TrimSuffix(inode, "]")+" ") {
			t.Errorf("the app has the network socket %s", link)
		}
	}
	if len(files) == 0 || len(sockets) == 0 {
		t.Error("the app's sockets could not be listed")
	}
}

func TestTheMouseAndKeysPlayFromEverySideAndAKillLosesNothing(t *testing.T) {
	p := sit(t, "", desktop, fourPeople)
	p.tap(marigold)
	p.goRound("key Escape sleep 0.12", Move(image.Pt(20, 400))+"mousedown 3 sleep 0.5 mouseup 3 sleep 0.12")

	p.turn()
	p.do("key --delay 150 Right Right Right Right a a a d shift+a s s s s s s s s s s s s s s s s w space")
	p.expect(20, 2.1, 0.1, 0.1)
	if got := p.game().Last().Move.Stroke; got != (sim.Stroke{Place: 20_000, Angle: 2_100_000, Power: 100_000}) {
		t.Errorf("the keys gave %+v", got)
	}

	p.Kill()
	// On a Nepali layout the letter keys have no names, so they are sent by their codes.
	must(t, p.Command("setxkbmap", "np").Run())
	p.launch("")
	p.tap(marigold)
	p.turn()
	p.do("key --delay 150 Up Up" + strings.Repeat(" 40", 4) + strings.Repeat(" 39", 16) + " 65")
	p.expect(10, -4, 0.08, 0.08)

	at := p.turn() // north, whose pull ends above the window
	p.do(Hold(at(0, -sim.BaseLine), image.Pt(at(0, 0).X, 10)) + Lift)
	p.expect(0, 0, 0.4, 1)
}
