package lan

import (
	"net"
	"net/netip"
	"unsafe"

	"golang.org/x/sys/unix"
)

// askByIoctl lists the IPv4 interfaces without netlink, which Android 11 and
// later deny to apps.
func askByIoctl() []Interface {
	fd, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil
	}
	defer func() { _ = unix.Close(fd) }()
	requests := new([64]unix.Ifreq)
	ifconf := struct {
		size     int32
		requests *[64]unix.Ifreq
	}{int32(unsafe.Sizeof(*requests)), requests}
	if _, _, errno := unix.Syscall(unix.SYS_IOCTL, uintptr(fd), unix.SIOCGIFCONF, uintptr(unsafe.Pointer(&ifconf))); errno != 0 {
		return nil
	}
	var list []Interface
	for _, request := range requests[:uintptr(ifconf.size)/unsafe.Sizeof(requests[0])] {
		if i, ok := describe(fd, request); ok {
			list = append(list, i)
		}
	}
	return list
}

func describe(fd int, request unix.Ifreq) (Interface, bool) {
	index, flags, netmask := request, request, request
	if unix.IoctlIfreq(fd, unix.SIOCGIFINDEX, &index) != nil ||
		unix.IoctlIfreq(fd, unix.SIOCGIFFLAGS, &flags) != nil ||
		unix.IoctlIfreq(fd, unix.SIOCGIFNETMASK, &netmask) != nil {
		return Interface{}, false
	}
	ip, _ := request.Inet4Addr()
	mask, _ := netmask.Inet4Addr()
	addr, ok := netip.AddrFromSlice(ip)
	bits, _ := net.IPMask(mask).Size()
	i := Interface{net.Interface{Index: int(index.Uint32()), Name: request.Name()}, []netip.Prefix{netip.PrefixFrom(addr, bits)}}
	for theirs, ours := range map[uint16]net.Flags{
		unix.IFF_UP: net.FlagUp, unix.IFF_RUNNING: net.FlagRunning, unix.IFF_LOOPBACK: net.FlagLoopback,
		unix.IFF_MULTICAST: net.FlagMulticast, unix.IFF_POINTOPOINT: net.FlagPointToPoint,
	} {
		if flags.Uint16()&theirs != 0 {
			i.Flags |= ours
		}
	}
	return i, ok
}
