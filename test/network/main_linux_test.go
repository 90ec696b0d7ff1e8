package network

import (
	"errors"
	"flag"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
)

const (
	binaryVariable = "CARROM_SCENARIOS_BINARY" // set only inside the sealed namespace
	denyVariable   = "CARROM_SCENARIOS_DENY_NETLINK"

	// A private /run keeps the names of the namespaces, which vanish with the test.
	prepare = `mount -t tmpfs tmpfs /run && exec "$@"`
	probe   = `ip netns add a && ip link add br0 type bridge && ip link add v0 type veth peer name v1 &&
nsenter --net=/run/netns/a nft 'add table ip t; add chain ip t c { type nat hook postrouting priority 100; }; add rule ip t c masquerade'`
)

// unavailable says why the scenarios cannot run here, if they cannot.
var unavailable error

func TestMain(m *testing.M) {
	flag.Parse()
	switch {
	case os.Getenv(denyVariable) != "":
		exit(execWithoutNetlink(flag.Args()))
	case os.Getenv(binaryVariable) != "":
		if interfaces, err := net.Interfaces(); err != nil || anyUp(interfaces) {
			exit(fmt.Errorf("the namespace is not sealed: %v %w", interfaces, err))
		}
	case testing.Short():
		unavailable = errors.New("-short")
	default:
		if output, err := sealed("sh", "-c", probe).CombinedOutput(); err != nil {
			unavailable = fmt.Errorf("network namespaces are not allowed here, or ip or nft is missing: %w: %s", err, output)
			break
		}
		exit(runSealed())
	}
	if unavailable != nil {
		fmt.Println("SKIPPED the network scenarios:", unavailable)
	}
	os.Exit(m.Run())
}

func anyUp(interfaces []net.Interface) bool {
	for _, i := range interfaces {
		if i.Flags&net.FlagUp != 0 {
			return true
		}
	}
	return false
}

func exit(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// sealed returns a command that runs in new network and mount namespaces.
func sealed(args ...string) *exec.Cmd {
	unshare := []string{"--net", "--mount"}
	if os.Geteuid() != 0 {
		unshare = append(unshare, "--map-root-user")
	}
	cmd := exec.Command("unshare", append(append(unshare, "sh", "-c", prepare, "sh"), args...)...)
	cmd.Env = append(os.Environ(), "PATH="+os.Getenv("PATH")+":/usr/sbin:/sbin")
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

func runSealed() error {
	runtime.LockOSThread() // Pdeathsig follows the thread
	dir, err := os.MkdirTemp("", "carrom-scenarios-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary := filepath.Join(dir, "carromctl")
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", binary, "carrom/cmd/carromctl").CombinedOutput(); err != nil {
		return fmt.Errorf("building carromctl: %w\n%s", err, output)
	}
	// The scenarios mostly wait, so more of them than there are cores can run at once.
	cmd := sealed(append([]string{os.Args[0], "-test.parallel=6"}, os.Args[1:]...)...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(cmd.Env, binaryVariable+"="+binary), os.Stdout, os.Stderr
	return cmd.Run()
}

// lacks skips a test for want of something, except in CI, where nothing may be missing.
func lacks(tb testing.TB, what ...any) {
	tb.Helper()
	if os.Getenv("CI") == "true" && !testing.Short() {
		tb.Fatal(what...)
	}
	tb.Skip(what...)
}
