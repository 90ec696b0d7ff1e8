package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const maxDocument = 4 << 20 // bytes

type envelope[T any] struct {
	Version int `json:"version"`
	Data    T   `json:"data"`
}

// Load reads the document of that name, of this version or an earlier one, over
// the defaults in into. A missing file is no error. A damaged one is set aside,
// one from a newer version is left where it is, and both give a *Damage. After
// any error, into is as it was.
func Load[T any](s *Store, name string, version int, into *T) error {
	path, err := s.documentPath(name)
	if err != nil {
		return err
	}
	s.documents.Lock()
	defer s.documents.Unlock()
	data, err := readDocument[T](path, version)
	if d, ok := errors.AsType[*Damage](err); ok && !d.Newer() {
		_ = s.moveAside(d) // Save tries again
	}
	if data == nil {
		return err
	}
	return json.Unmarshal(data, into)
}

// Save writes the document of that name; versions start at 1. It refuses, with
// a *Damage, to replace one from a newer version, and first sets aside one that
// is damaged.
func Save[T any](s *Store, name string, version int, value T) error {
	path, err := s.documentPath(name)
	if err != nil {
		return err
	}
	data, err := json.MarshalIndent(envelope[T]{version, value}, "", "\t")
	switch {
	case err != nil:
		return err
	case version < 1:
		return fmt.Errorf("the version of %s must be at least 1", name)
	case len(data) >= maxDocument:
		return fmt.Errorf("%s is over the limit of %d MiB", name, maxDocument>>20)
	}
	s.documents.Lock()
	defer s.documents.Unlock()
	_, err = readDocument[T](path, version)
	if d, ok := errors.AsType[*Damage](err); ok && !d.Newer() {
		err = s.moveAside(d)
		s.sayLater(d)
	}
	if err != nil {
		return err
	}
	return s.write(path, append(data, '\n'))
}

var namePattern = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$`)

func (s *Store) documentPath(name string) (string, error) {
	if !namePattern.MatchString(name) {
		return "", fmt.Errorf("%q is not the name of a document", name)
	}
	return filepath.Join(s.dir, strings.TrimSuffix(name, ".json")+".json"), nil
}

// readDocument returns data that is known to fit a T, or nil if there is no file.
func readDocument[T any](path string, version int) (json.RawMessage, error) {
	f, err := os.Open(path)
	if missing(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	text, err := io.ReadAll(io.LimitReader(f, maxDocument+1))
	if err != nil {
		return nil, err
	}
	var doc envelope[json.RawMessage]
	err = json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), &doc)
	switch {
	case len(text) > maxDocument:
		err = fmt.Errorf("the file is over the limit of %d MiB", maxDocument>>20)
	case err != nil:
	case doc.Version > version:
		err = ErrNewer
	case doc.Version < 1 || doc.Data == nil:
		err = errors.New("the file lacks its version or its data")
	default:
		err = json.Unmarshal(doc.Data, new(T))
	}
	if err != nil {
		return nil, &Damage{Path: path, Err: err}
	}
	return doc.Data, nil
}
