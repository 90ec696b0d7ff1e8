package network

import (
	"os"
	"os/exec"
	"time"

	"golang.org/x/sys/unix"
)

// beyond returns a bridge that is joined to this one by a long wire. The test
// carries the frames itself, so the kernel need not have netem.
func (b bridge) beyond(oneWay time.Duration) bridge {
	far := b.bridge()
	near, distant := b.tap("to"+far.namespace), far.tap("to"+b.namespace+far.namespace)
	go carry(near, distant, oneWay)
	go carry(distant, near, oneWay)
	return far
}

// tap adds a port to the bridge, and returns its other end as a file of frames.
func (b bridge) tap(name string) *os.File {
	fd, err := unix.Open("/dev/net/tun", unix.O_RDWR|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		lacks(b, "a long wire needs /dev/net/tun:", err)
	}
	request, err := unix.NewIfreq(name)
	if err == nil {
		request.SetUint16(unix.IFF_TAP | unix.IFF_NO_PI)
		err = unix.IoctlIfreq(fd, unix.TUNSETIFF, request)
	}
	end := os.NewFile(uintptr(fd), name)
	b.Cleanup(func() { _ = end.Close() })
	if err != nil {
		lacks(b, "a long wire needs a tap device:", err)
	}
	b.must(exec.Command("ip", "link", "set", name, "netns", b.namespace))
	b.sh("ip link set " + name + " master switch up")
	return end
}

// carry passes frames on after a delay, until from is closed.
func carry(from, to *os.File, delay time.Duration) {
	type frame struct {
		bytes []byte
		due   time.Time
	}
	wire := make(chan frame, 4096)
	defer close(wire)
	go func() {
		for f := range wire {
			time.Sleep(time.Until(f.due))
			_, _ = to.Write(f.bytes) // a frame may be lost
		}
	}()
	for {
		bytes := make([]byte, 2048)
		n, err := from.Read(bytes)
		if err != nil {
			return
		}
		wire <- frame{bytes[:n], time.Now().Add(delay)}
	}
}
