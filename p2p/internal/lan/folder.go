package lan

import (
	"context"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"time"

	"carrom/p2p/internal/invite"
)

// Folder carries adverts as files, between tables that must stay off the network.
type Folder string

const (
	folderInterval = 200 * time.Millisecond
	folderLifetime = 5 * time.Second // of the file of a table that was killed
	advertSuffix   = ".advert"
)

// Advertise implements Medium. As on a network, an advert that fails is only missed.
func (f Folder) Advertise(ctx context.Context, current func() Advert) {
	path := filepath.Join(string(f), current().Code.String())
	_ = os.MkdirAll(string(f), 0o700)
	every(ctx, folderInterval, func() {
		if os.WriteFile(path, []byte(strings.Join(current().text(), "\n")), 0o600) == nil {
			_ = os.Rename(path, path+advertSuffix)
		}
	})
	_ = os.Remove(path + advertSuffix)
}

// Search implements Medium.
func (f Folder) Search(ctx context.Context, _ invite.Code, report func(Sight)) {
	var last Sight
	every(ctx, folderInterval, func() {
		var now Sight
		entries, _ := os.ReadDir(string(f))
		for _, entry := range entries {
			info, err := entry.Info()
			if err != nil || !strings.HasSuffix(entry.Name(), advertSuffix) || time.Since(info.ModTime()) > folderLifetime {
				continue
			}
			text, _ := os.ReadFile(filepath.Join(string(f), entry.Name()))
			if a, ok := readAdvert(strings.Split(string(text), "\n")); ok {
				now.Adverts = append(now.Adverts, a)
			}
		}
		if !reflect.DeepEqual(now, last) {
			last = now
			report(now)
		}
	})
}
