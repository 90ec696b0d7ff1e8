package backup

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"carrom/match"
	"carrom/store"
)

// Read reads a file for Unpack, and no more of one that is too large than shows it to be.
func Read(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, MaxSize+1)) }

// Is reports whether a file is a zip, and so is meant as a backup and not as a record.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte("PK")) }

// Unpack puts each backup in a file into a new folder under dir: its games, and the documents
// that match some patterns. A backup may lie in a folder of the zip, or be a zip within it.
// faults are the entries that could not be read, and were left out.
func Unpack(data []byte, dir string, documents []string) (folders []string, faults []*EntryError, err error) {
	u := &unpacker{dir: dir, documents: documents}
	if err := u.unpack(data, true); err != nil {
		return nil, nil, err
	}
	switch {
	case len(u.folders) > 0:
		return u.folders, u.faults, nil
	case len(u.faults) > 0:
		return nil, nil, u.faults[0]
	}
	return nil, nil, ErrForeign
}

type unpacker struct {
	dir       string
	documents []string

	entries  int
	unpacked uint64
	folders  []string
	faults   []*EntryError
}

// nameOf reads the backslashes that some of Windows's tools put in a zip as slashes.
func nameOf(f *zip.File) string { return strings.ReplaceAll(f.Name, `\`, "/") }

func (u *unpacker) unpack(data []byte, outermost bool) error {
	if len(data) > MaxSize {
		return ErrTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	switch {
	case err != nil && bytes.Contains(data, []byte(manifestName)):
		return ErrDamaged
	case err != nil:
		return ErrForeign
	}
	if err := u.check(archive); err != nil {
		return err
	}
	for _, f := range archive.File {
		switch root, name := path.Split(nameOf(f)); {
		case strings.HasPrefix(name, "."):
		case name == manifestName:
			err = u.unpackFolder(archive, f, root)
		case outermost && strings.EqualFold(path.Ext(name), Extension):
			err = u.unpackInner(f)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// check can trust the sizes that the entries claim, because archive/zip reads no more than that.
func (u *unpacker) check(archive *zip.Reader) error {
	for _, f := range archive.File {
		if name := nameOf(f); !filepath.IsLocal(name) || strings.Contains(name, ":") || f.Mode()&os.ModeSymlink != 0 {
			return &EntryError{f.Name, ErrUnsafe}
		}
		u.entries++
		u.unpacked += min(f.UncompressedSize64, MaxUnpacked+1)
	}
	if u.unpacked > MaxUnpacked || u.entries > MaxEntries {
		return ErrTooLarge
	}
	return nil
}

func (u *unpacker) unpackInner(f *zip.File) error {
	data, ok := u.contents(f, MaxSize)
	if !ok {
		return nil
	}
	err := u.unpack(data, false)
	if errors.Is(err, ErrForeign) || errors.Is(err, ErrDamaged) {
		u.leaveOut(f, err)
		return nil
	}
	return err
}

func (u *unpacker) unpackFolder(archive *zip.Reader, marker *zip.File, root string) error {
	if !u.readManifest(marker) {
		return nil
	}
	folder := filepath.Join(u.dir, strconv.Itoa(len(u.folders)))
	u.folders = append(u.folders, folder)
	if err := os.MkdirAll(filepath.Join(folder, GamesDir), 0o700); err != nil {
		return err
	}
	for n, f := range archive.File {
		name, inside := strings.CutPrefix(nameOf(f), root)
		is := func(pattern string) bool {
			matched, _ := path.Match(pattern, name)
			return matched && inside && !strings.HasPrefix(path.Base(name), ".")
		}
		limit := uint64(store.MaxDocument)
		switch {
		case is(GamesDir + "/*" + match.Extension):
			limit = match.MaxSize
		case !slices.ContainsFunc(u.documents, is):
			continue
		}
		data, ok := u.contents(f, limit)
		if !ok {
			continue
		}
		if strings.HasPrefix(name, GamesDir) {
			name = gameName(data, name, n)
		}
		if err := os.WriteFile(filepath.Join(folder, filepath.FromSlash(name)), data, 0o600); err != nil {
			return err
		}
	}
	return nil
}

// gameName files a game under the id in its header, whatever its entry is called. One with no header keeps a name by which it can be reported.
func gameName(data []byte, name string, n int) string {
	id := strings.TrimSuffix(path.Base(name), match.Extension)
	if g, _ := match.Read(bytes.NewReader(data[:min(len(data), 4*match.MaxLine)])); g != nil && g.Header().ID != id {
		id = fmt.Sprintf("%s-%d", g.Header().ID, n)
	} else if !store.IsID(id) {
		id = fmt.Sprintf("game-%d", n)
	}
	return path.Join(GamesDir, id+match.Extension)
}

func (u *unpacker) readManifest(f *zip.File) bool {
	data, ok := u.contents(f, store.MaxDocument)
	if !ok {
		return false
	}
	var m manifest
	switch err := json.NewDecoder(transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop))).Decode(&m); {
	case err != nil:
		u.leaveOut(f, fmt.Errorf("%w: %w", ErrDamaged, err))
	case m.Format != format || m.Version < 1:
		u.leaveOut(f, ErrForeign)
	case m.Version > version:
		u.leaveOut(f, store.ErrNewer)
	default:
		return true
	}
	return false
}

func (u *unpacker) leaveOut(f *zip.File, cause error) {
	u.faults = append(u.faults, &EntryError{nameOf(f), cause})
}

// contents leaves out an entry that it cannot read.
func (u *unpacker) contents(f *zip.File, limit uint64) (data []byte, ok bool) {
	if f.UncompressedSize64 > limit {
		u.leaveOut(f, ErrTooLarge)
		return nil, false
	}
	r, err := f.Open()
	if err == nil {
		data, err = io.ReadAll(r)
		_ = r.Close() // it was only read
	}
	if err != nil {
		u.leaveOut(f, fmt.Errorf("%w: %w", ErrDamaged, err))
	}
	return data, err == nil
}
