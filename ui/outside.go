package ui

import (
	"context"
	"io"
	"net/url"
	"os"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"carrom/p2p"
	"carrom/ui/native"
	"carrom/ui/page/friends"
	"carrom/ui/part/window"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

// watchOutside takes what reaches the running app: from the system, from a drop on the window, or from a second start.
func watchOutside(a *shell.App) (stop func()) {
	native.Watch(func(argument string) { a.Loop.Post(func() { Receive(a, argument) }) })
	native.WatchText(func(text string) { a.Loop.Post(func() { friends.Follow(a, text) }) })
	a.Window.SetOnDropped(func(_ fyne.Position, dropped []fyne.URI) {
		for _, uri := range dropped {
			Receive(a, uri.Path())
		}
	})
	ctx, stop := context.WithCancel(context.Background())
	if window.OnComputer() {
		go func() {
			err := window.Attend(ctx, a.Library.Dir(), func(args []string) {
				a.Loop.Post(func() {
					a.Window.RequestFocus()
					receiveAll(a, args)
				})
			})
			if ctx.Err() == nil {
				fyne.LogError("Each link or file will open a window of its own", err)
			}
		}()
	}
	return stop
}

func receiveAll(a *shell.App, args []string) {
	for _, argument := range args {
		Receive(a, argument)
	}
}

// Receive takes something that was handed to the app from outside: an
// invitation link, or the path or URI of a record.
func Receive(a *shell.App, argument string) {
	scheme, _, isURI := strings.Cut(argument, "://")
	if isURI && strings.EqualFold(scheme, p2p.Scheme) {
		friends.Follow(a, argument)
		return
	}
	a.Loop.Go(func() func() { // a chat app may have to download the file first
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
			return func() { a.Troubles.Complain(a.T("trouble.file-open"), err) }
		}
		return func() { a.Go(route.File{Reader: r}) }
	})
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
