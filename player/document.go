package player

import (
	"bytes"
	"encoding/json"

	"carrom/store"
)

// Document is a small file of the library that holds one T.
type Document[T any] struct {
	Name    string
	Version int
	Default func() T
}

// Read returns the document, or its default with any error.
func (d Document[T]) Read(l *Library) (T, error) {
	defer l.store.Hold()()
	return d.load(l)
}

// Change reads the document, changes it and writes it, with no other change between.
func (d Document[T]) Change(l *Library, change func(*T)) error {
	return l.hold(func() error {
		_, err := d.change(l, func(value *T) error {
			change(value)
			return nil
		})
		return err
	})
}

func (d Document[T]) load(l *Library) (T, error) {
	value := d.Default()
	err := store.Load(l.store, d.Name, d.Version, &value)
	return value, l.bearable(err)
}

func (d Document[T]) save(l *Library, value T) error {
	return store.Save(l.store, d.Name, d.Version, value)
}

// change writes only if something changed.
func (d Document[T]) change(l *Library, change func(*T) error) (T, error) {
	value, err := d.load(l)
	if err != nil {
		return value, err
	}
	before, _ := json.Marshal(value) // a fault would show again in save
	if err := change(&value); err != nil {
		return value, err
	}
	if after, _ := json.Marshal(value); bytes.Equal(before, after) {
		return value, nil
	}
	return value, d.save(l, value)
}

func zero[T any]() (value T) { return value }
