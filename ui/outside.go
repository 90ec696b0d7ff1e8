package ui

import (
	"bufio"
	"context"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"carrom/p2p"
	"carrom/player/backup"
	"carrom/ui/native"
	"carrom/ui/part/files"
	"carrom/ui/part/window"
	"carrom/ui/shell"
	"carrom/ui/shell/route"
)

// watchOutside takes what reaches the running app: from the system, from a drop on the window, or from a second start.
func watchOutside(a *shell.App) (stop func()) {
	native.Watch(func(argument string) { a.Loop.Post(func() { Receive(a, argument) }) })
	native.WatchText(func(text string) { a.Loop.Post(func() { a.Go(route.Shared{Text: text}) }) })
	native.WatchFailures(func(failed native.Ability) { a.Loop.Post(func() { tellFailure(a, failed) }) })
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
// invitation link, or the path or URI of a record or a backup.
func Receive(a *shell.App, argument string) {
	scheme, _, isURI := strings.Cut(argument, "://")
	if isURI && strings.EqualFold(scheme, p2p.Scheme) {
		a.Go(route.Invitation{Text: argument})
		return
	}
	a.Loop.Go(func() func() { // a chat app may have to download the file first
		r, err := openFile(argument)
		if err != nil {
			return func() { a.Troubles.Complain(a.T("trouble.file-open"), err) }
		}
		to := routeOf(r)
		return func() { a.Go(to) }
	})
}

// routeOf looks inside a file, since one from a chat has no name to go by.
func routeOf(file io.ReadCloser) route.Route {
	buffered := bufio.NewReader(file)
	start, _ := buffered.Peek(4) // whoever reads it meets any fault again
	whole := struct {
		io.Reader
		io.Closer
	}{buffered, file}
	if backup.Is(start) {
		return route.Backup{From: whole}
	}
	return route.File{Reader: whole}
}

// openFile takes any other address for a path, since the app goes online only to play a friend.
func openFile(argument string) (io.ReadCloser, error) {
	if strings.HasPrefix(argument, "content://") {
		return files.OpenContent(argument)
	}
	if strings.HasPrefix(argument, "file://") {
		u, err := url.Parse(argument) // a desktop escapes the names in the URIs that it hands over
		if err != nil {
			return nil, err
		}
		argument = u.Path
		if filepath.VolumeName(strings.TrimPrefix(argument, "/")) != "" { // file:///C:/…
			argument = argument[1:]
		}
	}
	return os.Open(argument)
}

// tellFailure says what the phone would not do, and what follows from that.
func tellFailure(a *shell.App, failed native.Ability) {
	a.Sheets.Tell(a.T("phone.refused"), a.T(map[native.Ability]string{
		native.Arrivals: "phone.no-arrival", native.Asking: "phone.no-dialog", native.Awake: "phone.no-awake",
		native.Bars: "phone.no-bars", native.Clipboard: "phone.no-clipboard", native.Multicast: "phone.no-multicast",
		native.Noticing: "phone.no-notice", native.Online: "phone.no-service", native.Tick: "phone.no-tick", native.WiFi: "phone.no-wifi",
	}[failed]))
}
