package network

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestAHostWithManyVirtualAdaptersIsJoinedByCodeAndByLink(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal", "chameli")
	for n := 1; n <= 12; n++ {
		m[0].sh(fmt.Sprintf("ip link add v%d type veth peer name w%[1]d; ip address add 10.%[1]d.0.1/24 dev v%[1]d; ip link set v%[1]d up; ip link set w%[1]d up", n))
	}
	m[2].blockMDNS()
	host := m[0].host("--open", "--players=3")
	code, link := host.code(), host.link()
	quoted := "Asha wrote:\n> " + link[len("carrom://"):70] + "\n> " + link[70:]
	s.finish(host, m[1].join(strings.ReplaceAll(code, "-", ".")), m[2].join(quoted))
}

func (m *machine) blockMDNS() {
	m.sh(`nft 'add table ip wall; add chain ip wall out { type filter hook output priority 0; }; add rule ip wall out udp dport 5353 drop
add chain ip wall in { type filter hook input priority 0; }; add rule ip wall in udp dport 5353 drop'`)
}

func TestTwoDevicesOnAMeshVPNJoinByLink(t *testing.T) {
	s := newScene(t)
	mesh := s.bridge()
	asha, bimal := mesh.plug(s.machine("asha"), "mesh0", "100.70.0.1/32"), mesh.plug(s.machine("bimal"), "mesh0", "100.90.0.2/32")
	for _, m := range []*machine{asha, bimal} {
		m.sh("ip link set mesh0 multicast off", "ip route add 100.64.0.0/10 dev mesh0")
	}
	host := asha.host()
	s.finish(host, bimal.join(host.link()))
}

func TestALinkForOneWiFiSaysSoElsewhereUntilTheHostGoesOnTheInternet(t *testing.T) {
	s := newScene(t)
	internet := s.bridge()
	_, address := internet.relay(1)
	asha, bimal := internet.behindNAT("asha", 2, keepingPorts), internet.behindNAT("bimal", 3, keepingPorts)
	host := asha.host()
	code := host.code()
	guest := bimal.join(host.link())
	if guest.await("is for one Wi-Fi"); strings.Contains(guest.transcript(), "firewall") {
		t.Error("a firewall is blamed")
	}
	guest.kill()
	host.kill()
	if host = asha.host("--internet", "--relay", address); host.code() != code {
		t.Error("it is another table")
	}
	s.finish(host, bimal.join(host.link(), "--internet"))
}

func TestASystemThatForbidsLookingIsNamed(t *testing.T) {
	_, m := newScene(t).home("bimal")
	m[0].blockMDNS()
	m[0].start("join", "--list").await("keeps carrom off the local network")
}

func TestASearchBacksOffAndStillHearsOfANewTable(t *testing.T) {
	s := newScene(t)
	_, m := s.home("asha", "bimal")
	host := m[0].host("--open")
	code := host.code()
	host.kill()
	questions := m[1].count("oifname eth0 udp sport 5353")
	guest := m[1].join(code)
	guest.await("no table has that code")
	// After some eight seconds it has asked at 0, 1, 3 and 7.
	asked, waited := questions(), time.Since(guest.started)
	if asked < 2 || time.Second<<(asked-1) > waited+time.Second {
		t.Errorf("it asked %d times in %v", asked, waited)
	}
	s.finish(m[0].host("--open"), guest)
}

// unplugged has the switch drop a machine's packets with its link still up, so that it has no cause to announce itself.
func (b bridge) unplugged(m *machine) (plugIn func()) {
	b.sh("ip link set " + m.namespace + " nomaster")
	return func() { b.sh("ip link set " + m.namespace + " master switch") }
}

func TestACodeIsFoundByOneShotQueriesAlone(t *testing.T) {
	s := newScene(t)
	wire, m := s.home("asha", "bimal")
	host := m[0].host("--open")
	code := host.code()
	m[1].discover()
	time.Sleep(3 * time.Second) // for the last announcement
	m[0].sh(`nft 'add table inet deaf; add chain inet deaf in { type filter hook input priority 0; }; add rule inet deaf in udp sport 5353 drop'`)
	plugIn := wire.unplugged(m[0])
	guest := m[1].join(code)
	guest.await("still trying")
	plugIn()
	s.finish(host, guest)
}

// avahi starts the daemon on a machine, with a bus of its own, and returns what points a client at it.
func (m *machine) avahi() (environment string) {
	for _, program := range []string{"dbus-daemon", "avahi-daemon", "avahi-browse"} {
		if _, err := exec.LookPath(program); err != nil {
			lacks(m, err)
		}
	}
	files := map[string]string{
		"bus.conf": `<busconfig><listen>unix:abstract=bus</listen><policy context="default">
<allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`,
		"avahi.conf": "[server]\nuse-ipv6=no\n[wide-area]\nenable-wide-area=no\n[publish]\ndisable-publishing=yes\n",
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(m.dir, name), []byte(text), 0o600); err != nil {
			m.Fatal(err)
		}
	}
	// An abstract socket belongs to its network namespace.
	environment = "DBUS_SYSTEM_BUS_ADDRESS=unix:abstract=bus"
	m.run("dbus-daemon", "--nofork", "--print-address", "--config-file", filepath.Join(m.dir, "bus.conf")).await("^unix:")
	daemon := []string{"env", environment, "avahi-daemon", "--no-drop-root", "--no-chroot", "--no-rlimits", "-f", filepath.Join(m.dir, "avahi.conf")}
	// It wants its folder to belong to its own user, which a user namespace lacks.
	own := `printf 'root:x:0:0::/:\navahi:x:0:0::/:\n' >"$0/passwd"; printf 'root:x:0:\navahi:x:0:\n' >"$0/group"
mount --bind "$0/passwd" /etc/passwd; mount --bind "$0/group" /etc/group; exec "$@"`
	m.run(append([]string{"unshare", "--mount", "sh", "-ec", own, m.dir}, daemon...)...).await("startup complete")
	return environment
}

func TestAvahiResolvesATableAndHearsItsGoodbye(t *testing.T) {
	_, m := newScene(t).home("asha", "bimal")
	environment := m[1].avahi()
	host := m[0].host()
	code := host.code()
	browser := m[1].run("env", environment, "avahi-browse", "--resolve", "--parsable", "_carrom._udp")
	name := regexp.QuoteMeta("carrom-" + code)
	browser.await(`^=;eth0;IPv4;` + name + `;_carrom._udp;local;` + name + `.local;192.168.1.10;[1-9].*"free=1"`)
	answers := m[0].count("oifname eth0 udp sport 5353")
	if err := host.cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if browser.await(`^-;eth0;IPv4;` + name); answers() == 0 {
		t.Error("the table went without a word")
	}
}
