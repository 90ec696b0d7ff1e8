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
	"strings"

	"carrom/match"
	"carrom/store"
)

// Backup is a file of which every entry has been read and found sound.
type Backup struct {
	games  []*zip.File
	merges []func(into Folder) error
}

// Games returns how many games it holds.
func (b *Backup) Games() int { return len(b.games) }

// Read checks a whole backup, and changes nothing in the data folder but its
// scratch space, where the parts' own readers are given their files.
func Read(data []byte, here Folder, parts []Part) (*Backup, error) {
	entries, err := unzip(data)
	if err != nil {
		return nil, err
	}
	scratch, err := here.Store.Scratch()
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	unpacked := Folder{Dir: scratch}
	if unpacked.Store, err = store.Open(scratch); err != nil {
		return nil, err
	}
	b := &Backup{}
	for _, e := range entries {
		if e.is(gamesDir + "/*" + match.Extension) {
			if _, err := readGame(e.File); err != nil {
				return nil, err
			}
			b.games = append(b.games, e.File)
		}
	}
	for _, part := range parts {
		if err := b.readPart(part, entries, unpacked); err != nil {
			return nil, err
		}
	}
	return b, nil
}

func (b *Backup) readPart(part Part, entries []entry, unpacked Folder) error {
	found := false
	for _, e := range entries {
		if e.is(part.Files) {
			found = true
			if err := e.unpack(unpacked.Dir); err != nil {
				return err
			}
		}
	}
	if !found {
		return nil
	}
	merge, err := part.Read(unpacked)
	if err != nil {
		return faultIn(part.Files, err)
	}
	b.merges = append(b.merges, merge)
	return nil
}

// Merge adds what a folder lacks, and returns how many games were new or grew.
// Merging again adds nothing, so after an error of the disk it can simply be run again.
func (b *Backup) Merge(into Folder) (added int, err error) {
	games, err := into.Store.Importer()
	if err != nil {
		return 0, err
	}
	for _, f := range b.games {
		g, err := readGame(f)
		if err != nil {
			return added, err
		}
		_, changed, err := games.Import(g)
		if err != nil {
			return added, err
		}
		if changed {
			added++
		}
	}
	for _, merge := range b.merges {
		err = errors.Join(err, merge(into))
	}
	return added, err
}

// entry is a file of a backup, with its name from the manifest's folder down.
type entry struct {
	*zip.File
	name string
}

func (e entry) is(pattern string) bool {
	matched, _ := path.Match(pattern, e.name)
	return matched && !strings.HasPrefix(path.Base(e.name), ".")
}

// unzip returns the entries beside the manifest, which is one folder down in a
// backup that was unpacked and packed again.
func unzip(data []byte) ([]entry, error) {
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	switch {
	case err != nil && bytes.Contains(data, []byte(manifestName)):
		return nil, ErrDamaged
	case err != nil:
		return nil, ErrForeign
	}
	root, err := checkArchive(archive)
	if err != nil {
		return nil, err
	}
	var entries []entry
	for _, f := range archive.File {
		if name, inside := strings.CutPrefix(f.Name, root); inside {
			entries = append(entries, entry{f, name})
		}
	}
	return entries, nil
}

// checkArchive returns the folder of the manifest. It can trust the sizes that
// the entries claim, because archive/zip reads no more than that.
func checkArchive(archive *zip.Reader) (root string, err error) {
	var (
		found    *zip.File
		unpacked uint64
	)
	for _, f := range archive.File {
		if !filepath.IsLocal(f.Name) || strings.ContainsAny(f.Name, `\:`) || f.Mode()&os.ModeSymlink != 0 {
			return "", &EntryError{f.Name, ErrUnsafe}
		}
		unpacked += min(f.UncompressedSize64, MaxUnpacked+1)
		if folder, name := path.Split(f.Name); name == manifestName && found == nil {
			found, root = f, folder
		}
	}
	switch {
	case found == nil:
		return "", ErrForeign
	case unpacked > MaxUnpacked || len(archive.File) > MaxEntries:
		return "", ErrTooLarge
	}
	data, err := contents(found, maxDocument)
	if err != nil {
		return "", err
	}
	var m manifest
	switch err := json.Unmarshal(data, &m); {
	case err != nil:
		return "", faultIn(found.Name, err)
	case m.Format != format || m.Version < 1:
		return "", ErrForeign
	case m.Version > version:
		return "", store.ErrNewer
	}
	return root, nil
}

func contents(f *zip.File, limit uint64) ([]byte, error) {
	if f.UncompressedSize64 > limit {
		return nil, &EntryError{f.Name, ErrTooLarge}
	}
	r, err := f.Open()
	if err != nil {
		return nil, faultIn(f.Name, err)
	}
	defer func() { _ = r.Close() }()
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, faultIn(f.Name, err)
	}
	return data, nil
}

func readGame(f *zip.File) (*match.Game, error) {
	data, err := contents(f, match.MaxSize)
	if err != nil {
		return nil, err
	}
	g, err := match.Read(bytes.NewReader(data))
	if err != nil {
		return nil, faultIn(f.Name, err)
	}
	return g, nil
}

func (e entry) unpack(dir string) error {
	data, err := contents(e.File, maxDocument)
	if err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }()
	if err := root.MkdirAll(path.Dir(e.name), 0o700); err != nil {
		return err
	}
	return root.WriteFile(e.name, data, 0o600)
}

// faultIn keeps only the words of a cause, whose paths are the scratch folder's.
func faultIn(name string, cause error) error {
	damage, ok := errors.AsType[*store.Damage](cause)
	if !ok {
		damage = &store.Damage{Err: cause}
	}
	if damage.Newer() {
		return &EntryError{name, store.ErrNewer}
	}
	return &EntryError{name, fmt.Errorf("%w: %s", ErrDamaged, damage.Err.Error())}
}
