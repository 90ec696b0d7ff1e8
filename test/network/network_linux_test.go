package network

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// scene is one test's machines and wires.
type scene struct{ testing.TB }

var namespaces atomic.Int32

func newScene(tb testing.TB) scene {
	if unavailable != nil {
		lacks(tb, unavailable)
	}
	// Listing the sources of carromctl has `go test` drop a cached pass when they change.
	for _, dir := range []string{"../../p2p", "../../cmd/carromctl", "../../ai", "../../store", "../../match"} {
		if err := filepath.WalkDir(dir, func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			tb.Fatal(err)
		}
	}
	if t, ok := tb.(*testing.T); ok {
		t.Parallel()
	}
	return scene{tb}
}

// machine is a network namespace with a data folder.
type machine struct {
	scene
	name, namespace, dir string
	binary               string
	noNetlink            bool
	router               *machine // if it is behind a NAT
}

func (s scene) machine(name string) *machine {
	m := &machine{scene: s, name: name, namespace: fmt.Sprint("n", namespaces.Add(1)), dir: s.TempDir(), binary: os.Getenv(binaryVariable)}
	s.must(exec.Command("ip", "netns", "add", m.namespace))
	m.sh("ip link set lo up")
	return m
}

// secondCopy returns the same machine with another player's data folder.
func (m *machine) secondCopy(name string) *machine {
	other := *m
	other.name, other.dir = name, m.TempDir()
	return &other
}

// smallDisk puts a folder of the machine's on a disk of its own. It returns what fills that, and what frees it again.
func (m *machine) smallDisk(folder string) (fill, free func()) {
	disk := filepath.Join(m.dir, folder)
	m.sh("mkdir -p '"+disk+"'", "mount -t tmpfs -o size=1m tmpfs '"+disk+"'")
	m.Cleanup(func() { m.sh("umount -l '" + disk + "'") })
	// The second helping takes the room of any file that was being replaced during the first.
	return func() { m.sh("for n in 1 2; do cat /dev/zero >>'" + disk + "/filler' || sleep 0.1; done") }, func() { m.sh("rm '" + disk + "/filler'") }
}

// count starts counting the packets that leave and match a rule, and returns what reads the count.
func (m *machine) count(rule string) func() int {
	m.sh(`nft 'add table inet watch; add chain inet watch out { type filter hook output priority 0; }; add rule inet watch out ` + rule + ` counter'`)
	return func() int {
		_, text, _ := strings.Cut(m.sh("nft list table inet watch"), "counter packets ")
		var packets int
		if _, err := fmt.Sscan(text, &packets); err != nil {
			m.Fatal(err)
		}
		return packets
	}
}

func (s scene) must(cmd *exec.Cmd) string {
	s.Helper()
	output, err := cmd.CombinedOutput()
	if err != nil {
		s.Fatalf("%v: %v\n%s", cmd.Args, err, output)
	}
	return string(output)
}

func (m *machine) command(args ...string) *exec.Cmd {
	if m.noNetlink && args[0] == m.binary {
		args = append([]string{"env", denyVariable + "=1", os.Args[0]}, args...)
	}
	return exec.Command("nsenter", append([]string{"--net=/run/netns/" + m.namespace}, args...)...)
}

func (m *machine) sh(lines ...string) string {
	m.Helper()
	return m.must(m.command("sh", "-ec", strings.Join(lines, "\n")))
}

func (m *machine) record() string { return filepath.Join(m.dir, "game.carrom") }

// bridge is a switch. Its port to a machine has the name of that machine's namespace.
type bridge struct{ *machine }

func (s scene) bridge() bridge {
	b := bridge{s.machine("bridge")}
	b.sh("ip link add switch type bridge mcast_snooping 0", "ip link set switch up")
	return b
}

func (b bridge) plug(m *machine, device, address string) *machine {
	b.sh(fmt.Sprintf("ip link add %s type veth peer name %s netns %[1]s", m.namespace, device),
		fmt.Sprintf("ip link set %s master switch up", m.namespace))
	m.sh(fmt.Sprintf("ip address add %s dev %s", address, device), fmt.Sprintf("ip link set %s up", device))
	return m
}

// cable sets the far end of a machine's cable "up" or "down".
func (b bridge) cable(m *machine, state string) { b.sh("ip link set " + m.namespace + " " + state) }

// home returns machines on one bridge that has no way out, nor even a default route.
func (s scene) home(names ...string) (bridge, []*machine) {
	b := s.bridge()
	var machines []*machine
	for n, name := range names {
		machines = append(machines, b.plug(s.machine(name), "eth0", fmt.Sprintf("192.168.1.%d/24", 10+n)))
	}
	return b, machines
}

func (m *machine) moveTo(address string) {
	m.sh("ip -4 address flush dev eth0", "ip address add "+address+" dev eth0")
}

// losePackets drops a share of all that arrives. The kernel need not have netem for this.
func (m *machine) losePackets(percent int) {
	m.sh(fmt.Sprintf(`nft 'add table inet loss; add chain inet loss in { type filter hook prerouting priority -300; }
add rule inet loss in iifname eth0 numgen random mod 100 < %d counter drop'`, percent))
}

// public returns an address that libp2p takes for a public one, as it must to
// punch a hole, from a block that is reserved and belongs to nobody.
func public(n int) string { return fmt.Sprintf("192.0.0.%d/26", 64+n) }

// Ways for a NAT to choose the outer port.
const (
	keepingPorts     = "masquerade"
	randomisingPorts = "masquerade fully-random"
)

// behindNAT returns a machine with a router of its own to the bridge.
func (b bridge) behindNAT(name string, n int, translation string) *machine {
	inside := b.bridge()
	router := inside.plug(b.plug(b.scene.machine("router"), "wan", public(n)), "lan", fmt.Sprintf("192.168.%d.1/24", n))
	// Like a home router it drops what nobody asked for, before that can take a port.
	router.sh("echo 1 > /proc/sys/net/ipv4/ip_forward", `nft 'add table ip home
add chain ip home out { type nat hook postrouting priority 100; }
add rule ip home out oifname wan `+translation+`
add chain ip home in { type filter hook input priority 0; }
add rule ip home in iifname wan ct state new drop'`)
	m := inside.plug(b.scene.machine(name), "eth0", fmt.Sprintf("192.168.%d.10/24", n))
	m.sh(fmt.Sprintf("ip route add default via 192.168.%d.1", n))
	m.router = router
	return m
}

// firewallMemory is how long an IPv6 router here remembers a quiet exchange.
const firewallMemory = 2 * time.Second

// overIPv6 returns a machine that has a public IPv6 address and no other, behind a
// router that passes everything or, as most do, only answers to what went out.
// The addresses are from the block for documentation.
func (b bridge) overIPv6(name string, n int, firewall bool) *machine {
	inside := b.bridge()
	router := inside.plug(b.plug(b.scene.machine("router"), "wan", fmt.Sprintf("3fff::%d/64 nodad", n)), "lan", fmt.Sprintf("3fff:%d::1/64 nodad", n))
	router.sh("echo 1 > /proc/sys/net/ipv6/conf/all/forwarding", fmt.Sprintf("ip route add 3fff:%d::/64 via 3fff::%[1]d", 3-n))
	if firewall {
		router.sh(`nft 'add table ip6 home; add chain ip6 home through { type filter hook forward priority 0; }
add rule ip6 home through iifname wan ct state new drop'`, fmt.Sprint("echo ", firewallMemory.Seconds(), " | tee /proc/sys/net/netfilter/nf_conntrack_udp_timeout*"))
	}
	m := inside.plug(b.scene.machine(name), "eth0", fmt.Sprintf("3fff:%d::10/64 nodad", n))
	m.sh(fmt.Sprintf("ip route add default via 3fff:%d::1", n))
	m.router = router
	return m
}
