package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteFile replaces a file, or makes it, for its owner alone. Whatever happens
// meanwhile, the file holds all of its old contents or all of the new, and on
// success they have reached the disk.
func WriteFile(path string, data []byte) error { return writeVia(filepath.Dir(path), path, data) }

// writeVia drafts the file in a folder, which must be on the same disk.
func writeVia(draftDir, path string, data []byte) error {
	return streamVia(draftDir, path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

func streamVia(draftDir, path string, fill func(io.Writer) error) error {
	err := draftAndReplace(draftDir, path, fill)
	if err == nil {
		return nil
	}
	if draft, ok := errors.AsType[*fs.PathError](err); ok {
		err = draft.Err // the draft's name means nothing to a player
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

func draftAndReplace(draftDir, path string, fill func(io.Writer) error) error {
	draft, err := os.CreateTemp(draftDir, ".carrom-*.tmp")
	if err != nil {
		return err
	}
	if err = fill(draft); err == nil {
		err = draft.Sync()
	}
	if closeErr := draft.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = replace(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return err
}
