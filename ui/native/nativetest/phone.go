// Package nativetest is a phone for the tests of pages. It stands in for the app's Java, which
// package native tests in a JVM.
package nativetest

import (
	"os"
	"slices"
	"strings"
	"sync"
)

// Throws is the answer of a verb that fails.
const Throws = "\x00"

// Phone answers each verb of Phone.java as it was told to, and any other with nothing.
type Phone struct {
	// Arrivals takes what Inbox.java would queue.
	Arrivals chan string

	mu       sync.Mutex
	answers  map[string][]string
	files    map[string][]byte
	requests []string
}

// New returns a phone on which no verb fails. Hand its Bridge to native.Connect.
func New() *Phone {
	return &Phone{Arrivals: make(chan string), answers: map[string][]string{}, files: map[string][]byte{}}
}

// Answer sets a verb's next answers. The last is repeated.
func (p *Phone) Answer(verb string, answers ...string) *Phone {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.answers[verb] = answers
	return p
}

// Provide puts a file at a content URI.
func (p *Phone) Provide(uri string, data []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.files[uri] = data
}

// File returns what is at a content URI.
func (p *Phone) File(uri string) []byte {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.files[uri]
}

// Last returns the arguments of the last request with a verb, or nil if there was none.
func (p *Phone) Last(verb string) []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, request := range slices.Backward(p.requests) {
		if words := strings.Split(request, "\x00"); words[0] == verb {
			return words[1:]
		}
	}
	return nil
}

// Bridge is a native.Bridge.
func (p *Phone) Bridge(request string) (reply string, err error) {
	if request == "arrivals" {
		return "ok\x00" + <-p.Arrivals, nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.requests = append(p.requests, request)
	words, answer := strings.Split(request, "\x00"), ""
	if next := p.answers[words[0]]; len(next) > 0 {
		answer, p.answers[words[0]] = next[0], next[min(1, len(next)-1):]
	}
	switch {
	case answer == Throws:
		return "failed\x00IllegalStateException\x00a stand-in threw", nil
	case words[0] == "read" && p.files[words[1]] == nil:
		return "failed\x00FileNotFoundException\x00" + words[1], nil
	case words[0] == "read":
		err = os.WriteFile(words[2], p.files[words[1]], 0o600)
	case words[0] == "write":
		p.files[words[1]], err = os.ReadFile(words[2])
	}
	return "ok\x00" + answer, err
}
