// Package android calls the few parts of Android that the app uses, through JNI.
// With the tag standin, it builds anywhere against the JDK's jni.h.
package android

import (
	"errors"
	"io"
	"os"
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"carrom/match"
)

// Intent is the latest request to show the app.
type Intent struct {
	URI         string // empty if it came from the launcher
	FromHistory bool   // the activity was started from the list of recent apps
}

// Intents tells a new intent from one that has been acted on.
type Intents struct {
	mu      sync.Mutex
	started bool
	last    string
}

// Fresh returns the intent's URI if it is new.
func (s *Intents) Fresh(i Intent) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	// The list of recent apps starts a dead app with the intent that it had before.
	stale := i.URI == s.last || !s.started && i.FromHistory
	s.started, s.last = true, i.URI
	if stale {
		return ""
	}
	return i.URI
}

// Argument turns a URI into what the app takes on its command line. Another
// app's content has no path, so it is copied into the cache.
func Argument(uri string) string {
	if !strings.HasPrefix(uri, "content:") {
		return uri
	}
	path, err := fetch(uri)
	if err != nil {
		fyne.LogError("The file cannot be fetched", err)
		return uri // which the app will tell the player that it cannot open
	}
	return path
}

func fetch(text string) (string, error) {
	uri, err := storage.ParseURI(text)
	if err != nil {
		return "", err
	}
	from, err := storage.Reader(uri)
	if err != nil {
		return "", err
	}
	defer func() { _ = from.Close() }()
	to, err := os.CreateTemp("", "received-*.carrom")
	if err != nil {
		return "", err
	}
	// One byte over the limit is enough for the record's reader to refuse it.
	_, err = io.Copy(to, io.LimitReader(from, match.MaxSize+1))
	if err = errors.Join(err, to.Close()); err != nil {
		return "", errors.Join(err, os.Remove(to.Name()))
	}
	return to.Name(), nil
}
