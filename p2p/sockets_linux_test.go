package p2p

import (
	"os"
	"strings"
	"testing"
)

func (p party) sockets() int {
	files, err := os.ReadDir("/proc/self/fd")
	p.must(err)
	count := 0
	for _, file := range files {
		target, _ := os.Readlink("/proc/self/fd/" + file.Name())
		if standard := len(file.Name()) == 1 && file.Name() <= "2"; !standard && strings.HasPrefix(target, "socket:") {
			count++
		}
	}
	return count
}

// This test is not parallel, so no other table is open meanwhile.
func TestSocketsAreOpenOnlyWhileATableIs(t *testing.T) {
	p := party{t, t.TempDir()}
	o := p.device("Asha")
	if n := p.sockets(); n != 0 {
		t.Fatalf("%d sockets are open before any table", n)
	}
	host := p.opened(Host(o, oneBoard(2)))
	if p.sockets() == 0 {
		t.Fatal("the table's socket was not counted")
	}
	closeAndWait(host)
	_, err := ParseInvitation(host.Snapshot().Link)
	p.must(err)
	if saved := Unfinished(o.Dir); len(saved) != 1 || p.sockets() != 0 {
		t.Errorf("%d sockets are open beside %d saved tables", p.sockets(), len(saved))
	}
}
