package window

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// The oldest window listens on a socket in the data folder, which only its user can reach.
// A start with arguments sends them as a JSON list, and is answered with true.
const (
	// Fyne watches the top of the data folder, and logs an error whenever a file there is removed.
	folderName = "window"
	socketName = folderName + "/socket"
	lockName   = folderName + "/lock"

	maxHandover = 1 << 20 // bytes
	patience    = 5 * time.Second
)

// HandOver gives links and files to a window that is open already, and reports whether one took them.
func HandOver(dir string, args []string) bool {
	if len(args) == 0 {
		return false
	}
	conn, err := net.DialTimeout("unix", filepath.Join(dir, socketName), patience)
	if err != nil {
		return false
	}
	defer func() { _ = conn.Close() }()
	var whole []string
	for _, argument := range args {
		// That window has a working folder of its own.
		if path, err := filepath.Abs(argument); err == nil && !strings.Contains(argument, "://") {
			argument = path
		}
		whole = append(whole, argument)
	}
	var taken bool
	return conn.SetDeadline(time.Now().Add(patience)) == nil && json.NewEncoder(conn).Encode(whole) == nil &&
		json.NewDecoder(conn).Decode(&taken) == nil && taken
}

// Attend calls receive with whatever is handed over, until ctx ends. It begins once no older window does so.
func Attend(ctx context.Context, dir string, receive func(args []string)) error {
	if err := os.MkdirAll(filepath.Join(dir, folderName), 0o700); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(dir, lockName))
	if _, err := lock.TryLockContext(ctx, time.Second); err != nil {
		return err
	}
	defer func() { _ = lock.Unlock() }()
	path := filepath.Join(dir, socketName)
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) { // a killed window leaves its socket
		return err
	}
	listener, err := net.Listen("unix", path)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	if err := os.Chmod(path, 0o600); err != nil {
		return err
	}
	for {
		conn, err := listener.Accept()
		if err != nil {
			return errors.Join(ctx.Err(), err)
		}
		var args []string
		if conn.SetDeadline(time.Now().Add(patience)) == nil && json.NewDecoder(io.LimitReader(conn, maxHandover)).Decode(&args) == nil &&
			json.NewEncoder(conn).Encode(true) == nil {
			receive(args)
		}
		_ = conn.Close()
	}
}
