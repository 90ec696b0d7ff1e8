package network

import (
	"errors"
	"net"
	"os"
	"runtime"
	"unsafe"

	"golang.org/x/sys/unix"
)

// execWithoutNetlink becomes another program, which is refused netlink sockets
// as an Android app is refused their use.
func execWithoutNetlink(args []string) error {
	runtime.LockOSThread()
	const (
		load, equal, verdict      = unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, unix.BPF_RET | unix.BPF_K
		callNumber, firstArgument = 0, 16 // in struct seccomp_data
	)
	filter := []unix.SockFilter{
		{Code: load, K: callNumber},
		{Code: equal, K: unix.SYS_SOCKET, Jf: 3},
		{Code: load, K: firstArgument},
		{Code: equal, K: unix.AF_NETLINK, Jf: 1},
		{Code: verdict, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EACCES)},
		{Code: verdict, K: unix.SECCOMP_RET_ALLOW},
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	if _, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(&program))); errno != 0 {
		return errno
	}
	if _, err := net.Interfaces(); !errors.Is(err, os.ErrPermission) {
		return errors.New("netlink still works")
	}
	return unix.Exec(args[0], args, os.Environ())
}
