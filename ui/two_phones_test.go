package ui

import (
	"strings"
	"testing"
	"time"

	"carrom/sim"
	"carrom/ui/native"
	"carrom/ui/native/nativetest"
	"carrom/ui/shell/route"
	"carrom/ui/uitest"
)

func TestFromAnOpenTableToTheFirstStrokeOnTwoPhones(t *testing.T) {
	for name, arrive := range map[string]func(guest *uitest.Rig, phone *nativetest.Phone, message string){
		"shared to the app": func(guest *uitest.Rig, phone *nativetest.Phone, message string) {
			phone.Arrivals <- "text " + message
			awaitText(t, guest, guest.T("join.invited"))
			guest.Tap(guest.T("join.go"))
		},
		"copied": func(guest *uitest.Rig, _ *nativetest.Phone, message string) {
			guest.Fyne.Clipboard().SetContent(message)
			guest.Go(route.Join{})
			guest.Tap(guest.T("join.paste"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			// A process has one phone, which here serves both apps. What arrives goes to the guest's.
			phone := nativetest.New()
			host, guest := onPhone(t, phone), uitest.Open(t, t.TempDir(), Open)
			t.Cleanup(watchOutside(guest.App))
			native.Poll()
			await := func(what string, holds func() bool) {
				t.Helper()
				for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
					if time.Now().After(deadline) {
						t.Fatalf("never came: %s; the host sees %q and the guest %q", what, host.Texts(), guest.Texts())
					}
					host.Run(50 * time.Millisecond)
					guest.Run(50 * time.Millisecond)
				}
			}
			notice := func(title string) func() bool {
				return func() bool { return len(phone.Last("online")) > 0 && phone.Last("online")[0] == title }
			}

			host.Go(route.Host{})
			await("the notice", notice(host.T("online.host")))
			host.Tap(host.T("invite.share"))
			host.Attended(false) // for the chat
			message := phone.Last("share-text")[0]
			if strings.Contains(message, "Tap this") {
				t.Errorf("no chat lets that link be tapped: %q", message)
			}
			arrive(guest, phone, "[29/12, 11:04] Asha: "+message)
			await("a seat", func() bool { return guest.Shows(guest.T("lobby.wait-for-host")) })
			host.Attended(true)
			await("the guest", func() bool { return host.Find(host.T("lobby.start")) != nil })
			host.Tap(host.T("lobby.start"))

			await("the striker", func() bool { return host.Asking() || guest.Asking() })
			breaker, other := host, guest
			if guest.Asking() {
				breaker, other = guest, host
			}
			breaker.Shoot(sim.Stroke{Power: 200_000})
			await("the first stroke on the other phone", func() bool { return len(other.Speaker.Films) > 0 })

			guest.Pages.Home()
			host.Pages.Home()
			await("the notice's end", notice(""))
		})
	}
}
