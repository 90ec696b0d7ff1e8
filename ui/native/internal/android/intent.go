// Package android calls the few parts of Android that the app uses, through JNI.
// With the tag standin, it builds anywhere against the JDK's jni.h.
package android

import "sync"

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
