package ui

import (
	"io"
	"net/url"
	"os"
	"runtime"
	"strings"

	"fyne.io/fyne/v2/storage"

	"carrom/p2p"
	"carrom/ui/friends"
	"carrom/ui/history"
	"carrom/ui/shell"
)

// Receive takes something that was handed to the app from outside: an
// invitation link, or the path or URI of a record.
func Receive(a *shell.App, argument string) {
	scheme, _, isURI := strings.Cut(argument, "://")
	if isURI && strings.EqualFold(scheme, p2p.Scheme) {
		friends.Follow(a, argument)
		return
	}
	var (
		r   io.ReadCloser
		err error
	)
	// Fyne would also fetch an http address, and the app goes online only to play a friend.
	if isURI && (scheme == "file" || scheme == "content") {
		r, err = openURI(argument)
	} else {
		r, err = os.Open(argument)
	}
	if err != nil {
		a.Complain(a.T("trouble.file-open"), err)
		return
	}
	history.Open(a, r)
}

func openURI(text string) (io.ReadCloser, error) {
	if u, err := url.Parse(text); err == nil && u.Scheme == "file" && runtime.GOOS != "windows" {
		return os.Open(u.Path) // a desktop escapes the names in the URIs that it hands over
	}
	uri, err := storage.ParseURI(text)
	if err != nil {
		return nil, err
	}
	return storage.Reader(uri)
}
