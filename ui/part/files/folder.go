package files

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/adrg/xdg"
)

// drives stands for the folder that would hold the drives of Windows.
const drives = ""

// kind orders a listing.
type kind int

const (
	wantedFile kind = iota
	subfolder
	otherFile
)

type entry struct {
	name string
	kind kind
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() && filepath.IsAbs(path)
}

// The keys of the places' names.
const (
	documents = "dialog.documents"
	downloads = "dialog.downloads"
)

// place is a folder that the player knows by name.
type place struct{ key, folder string }

// findPlaces returns those that exist. The system may keep them anywhere, under names in any language.
func findPlaces(home string) []place {
	dirs := xdg.UserDirectories{
		Desktop: filepath.Join(home, "Desktop"), Documents: filepath.Join(home, "Documents"), Download: filepath.Join(home, "Downloads"),
	}
	if filepath.Clean(home) == filepath.Clean(xdg.Home) {
		dirs = xdg.UserDirs
	}
	var found []place
	for _, p := range []place{{"dialog.home", home}, {"dialog.desktop", dirs.Desktop}, {documents, dirs.Documents}, {downloads, dirs.Download}} {
		// A desktop turns one off by making it the home folder.
		p.folder = filepath.Clean(p.folder)
		if isFolder(p.folder) && !slices.ContainsFunc(found, func(q place) bool { return q.folder == p.folder }) {
			found = append(found, p)
		}
	}
	return found
}

// above returns the folder that holds this one, if any does.
func above(folder string) (string, bool) {
	parent := filepath.Dir(folder)
	switch {
	case folder == drives:
		return "", false
	case parent == folder:
		return drives, runtime.GOOS == "windows"
	}
	return parent, true
}

// list returns what a folder holds, but for what is hidden, and for pipes and
// devices, which could be waited on for ever.
func list(folder, wanted string) ([]entry, error) {
	var entries []entry
	if folder == drives {
		for letter := 'A'; letter <= 'Z'; letter++ {
			if root := string(letter) + `:\`; isFolder(root) {
				entries = append(entries, entry{root, subfolder})
			}
		}
		return entries, nil
	}
	found, err := os.ReadDir(folder)
	for _, f := range found {
		name, mode := f.Name(), f.Type()
		if mode&(fs.ModeSymlink|fs.ModeIrregular) != 0 {
			if target, err := os.Stat(filepath.Join(folder, name)); err == nil {
				mode = target.Mode()
			}
		}
		switch {
		case strings.HasPrefix(name, "."):
		case mode.IsDir():
			entries = append(entries, entry{name, subfolder})
		case !(mode &^ fs.ModeIrregular).IsRegular(): // Windows calls a file in the cloud irregular
		case strings.EqualFold(filepath.Ext(name), wanted):
			entries = append(entries, entry{name, wantedFile})
		default:
			entries = append(entries, entry{name, otherFile})
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), strings.Compare(strings.ToLower(a.name), strings.ToLower(b.name)))
	})
	return entries, err
}
