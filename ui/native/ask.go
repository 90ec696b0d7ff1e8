package native

import (
	"errors"
	"io"
	"os"
	"strconv"
	"strings"
)

// All of these wait for the player or for another app, so call them off the main thread.

// ErrCancelled says that the player closed the system's dialog without an answer.
var ErrCancelled = errors.New("cancelled")

// Question is the words of the system's dialog for text.
type Question struct{ Title, Note, Text, OK, Cancel string }

// CanAskText reports whether the system has a dialog for text that has not failed. It does not wait.
func CanAskText() bool {
	p := connected.Load()
	if p == nil {
		return false
	}
	_, failed := p.failed.Load(Asking)
	return !failed
}

// AskText returns what the player types or pastes, with its joiners and line breaks. WatchFailures hears of a failure too.
func AskText(q Question) (string, error) {
	answer, err := ask(string(Asking), q.Title, q.Note, q.Text, q.OK, q.Cancel)
	if p := connected.Load(); p != nil && err != nil && !errors.Is(err, ErrCancelled) {
		p.fail(Asking)
	}
	return strings.TrimPrefix(answer, "="), err
}

// ChooseFile returns the content URI of a file that the player picks.
func ChooseFile() (uri string, err error) { return ask("choose") }

// ReadFile returns the file at a content URI, cut short after so many bytes. A chat app may have to download it first.
func ReadFile(uri string, most int64) (io.ReadCloser, error) {
	f, err := os.CreateTemp("", "read")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.Remove(f.Name()) }() // it stays readable until it is closed
	if _, err := connected.Load().call("read", uri, f.Name(), strconv.FormatInt(most, 10)); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

// SaveFile asks where to keep data, suggesting a name, and writes it there.
func SaveFile(name string, data []byte) error {
	f, err := os.CreateTemp("", "write")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(f.Name()) }()
	// The picker leaves an empty file, so a full disk must show before it opens.
	_, err = f.Write(data)
	if err := errors.Join(err, f.Close()); err != nil {
		return err
	}
	uri, err := ask("create", name)
	if err == nil {
		_, err = connected.Load().call("write", uri, f.Name())
	}
	return err
}

func ask(verb string, arguments ...string) (string, error) {
	answer, err := connected.Load().call(verb, arguments...)
	if err == nil && answer == "" {
		return "", ErrCancelled
	}
	return answer, err
}
