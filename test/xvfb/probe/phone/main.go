//go:build linux

// Phone is the app under Fyne's real touch driver (build it with -tags mobile), fed the events that
// only Android sends. It reads a JSON xvfb.Order from each connection to the socket that its argument names.
// With a second argument it shows a form instead of the game.
package main

import (
	"encoding/json"
	"image"
	"log"
	"net"
	"os"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"carrom/test/xvfb"
	"carrom/ui"
	"carrom/ui/kit"
	"carrom/ui/native"
	"carrom/ui/native/nativetest"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "np.carrom.app", Migrations: map[string]bool{"fyneDo": true}})
	if len(os.Args) > 2 {
		log.Fatal(runForm(fed{app.New()}))
	}
	log.Fatal(ui.Run(fed{app.New()}, nil))
}

// fed is an app that takes orders once it has started.
type fed struct{ fyne.App }

func (f fed) Run() {
	started := f.Lifecycle().(interface{ OnStarted() func() }).OnStarted()
	f.Lifecycle().SetOnStarted(func() {
		go serve(newAndroid(f.Driver()), f.Driver())
		started()
	})
	f.App.Run()
}

func serve(a *android, d fyne.Driver) {
	listener, err := net.Listen("unix", os.Args[1])
	for err == nil {
		var (
			conn  net.Conn
			order xvfb.Order
			sight xvfb.Sight
		)
		if conn, err = listener.Accept(); err != nil {
			break
		}
		if err = json.NewDecoder(conn).Decode(&order); err != nil {
			break
		}
		if order.Dialog != "" {
			native.Connect(nativetest.New().Answer("ask", "="+order.Dialog).Bridge)
		}
		a.obey(order)
		fyne.DoAndWait(func() { sight = look(d, a.keyboardShown()) })
		err = json.NewEncoder(conn).Encode(sight)
		_ = conn.Close()
	}
	log.Fatal(err)
}

func look(d fyne.Driver, keyboard bool) xvfb.Sight {
	c := d.AllWindows()[0].Canvas()
	sight := xvfb.Sight{Keyboard: keyboard}
	front := c.Content()
	if top := c.Overlays().Top(); top != nil {
		front = top
	}
	corner, _ := c.InteractiveArea()
	pixel := func(p fyne.Position) image.Point { return image.Pt(c.PixelCoordinateForPosition(p)) }
	kit.Walk(front, func(o fyne.CanvasObject) {
		named, ok := o.(fyne.Accessible)
		at := d.AbsolutePositionForObject(o).Add(corner)
		// What is turned to face another side is drawn into a picture, and has no place.
		if ok && named.AccessibilityRole() != fyne.AccessibleRoleContainer && !at.IsZero() {
			thing := xvfb.Thing{Label: strings.TrimSpace(named.AccessibilityLabel()), Bounds: image.Rectangle{pixel(at), pixel(at.Add(o.Size()))}}
			if box, ok := o.(*kit.Entry); ok {
				thing.Typed = box.Text
			}
			sight.Things = append(sight.Things, thing)
		}
	})
	return sight
}
