package native

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// deed is something that the app asks of a phone, and all that comes of it.
type deed struct {
	name       string
	from, upTo int          // levels of Android, or 0
	player     string       // what they do when they are asked
	before     func(j *jvm) // no trap is set for this
	do         func(j *jvm)
	want       string
}

// answer notes the outcome of a call that waits.
func (j *jvm) answer(text string, err error) {
	for name, kind := range map[string]error{"cancelled": ErrCancelled, "no room": syscall.ENOSPC, "forbidden": fs.ErrPermission, "missing": fs.ErrNotExist} {
		if errors.Is(err, kind) {
			j.hear(name)
			return
		}
	}
	if err != nil {
		text = "failed: " + err.Error()
	}
	j.hear("answer " + text)
}

// until waits for the last effect of a step, and forgets it.
func (j *jvm) until(effect string) {
	j.await(effect, func(got string) bool { return strings.Contains(got, effect) })
	j.forget()
}

func (j *jvm) provide(uri, content string) string {
	path := filepath.Join(j.cache, strings.TrimPrefix(uri, "content://"))
	must(j.t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(j.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func reading(uri string, most int64) func(*jvm) {
	return func(j *jvm) {
		var data []byte
		r, err := ReadFile(uri, most)
		if err == nil {
			data, err = io.ReadAll(r)
			must(j.t, r.Close())
		}
		j.answer(string(data), err)
	}
}

func savingTo(uri string) deed {
	return deed{name: "saving to " + uri, player: uri, do: func(j *jvm) {
		path := j.provide(uri, "an older and longer file")
		err := SaveFile("carrom.zip", []byte("backup"))
		kept, _ := os.ReadFile(path)
		j.answer(string(kept), err)
	}, want: "pick [CREATE_DOCUMENT, application/octet-stream, carrom.zip]\nanswer backup"}
}

func launching(how, what string) func(*jvm) { return func(j *jvm) { j.control("launch", how, what) } }

// descriptor is a socket that is never opened.
type descriptor struct{ syscall.RawConn }

func (descriptor) Control(f func(uintptr)) error {
	f(7)
	return nil
}

func dialling(address string) func(*jvm) {
	return func(j *jvm) { j.answer("", BindToWiFi("tcp", address, descriptor{})) }
}

func deeds() []deed {
	const (
		game    = "[MAIN, org.golang.app.GoNativeActivity]"
		notice  = "notice टेबल खुला छ|Tap to go back to " + game + "\nawake for 30 min"
		shared  = "start [CHOOSER, [SEND, text/plain, जित 🏆\n%s]]\nanswer"
		dialog  = "dialog light|Name||ठीक छ|Cancel over a keyboard for words\ndismissed\n"
		viber   = "content://com.viber.voip.provider.internal_files/7"
		dropbox = "content://com.dropbox.product.android.dbapp.document_provider.documents/a"
	)
	var release func()
	open := func(*jvm) { release = StayOnline(Notice{"टेबल खुला छ", "Tap to go back"}) }
	opened := func(j *jvm) {
		open(j)
		j.until("awake for")
	}
	share := func(j *jvm) { j.answer("", ShareText("जित 🏆\n%s\x00")) }
	askName := func(j *jvm) { j.answer(AskText(Question{Title: "Name", OK: "ठीक छ", Cancel: "Cancel"})) }
	light := func(j *jvm) {
		SetDark(false)
		j.until("icons")
	}
	return []deed{
		{name: "a tick", from: 23, do: func(*jvm) { Haptic() }, want: "feedback 6"},
		{name: "a tick on Android 5", upTo: 22, do: func(*jvm) { Haptic() }, want: "feedback 3"},
		{name: "a lit screen", do: func(*jvm) { KeepAwake(true) }, want: "flags 129"},
		{name: "a screen that may sleep", before: func(j *jvm) { KeepAwake(true); j.until("flags") }, do: func(*jvm) { KeepAwake(false) }, want: "flags 1"},
		{name: "a light page under the bars", from: 35, do: func(*jvm) { SetDark(false) }, want: "dark icons"},
		{name: "a light page between black bars", upTo: 34, do: func(*jvm) { SetDark(false) }, want: "light icons"},
		{name: "a dark page", do: func(*jvm) { SetDark(true) }, want: "light icons"},
		{name: "a turn of the phone", from: 35, before: light, do: func(j *jvm) { j.control("turn") }, want: "Fyne's icons\ndark icons"},
		{name: "the first foreground", do: func(*jvm) { Poll() }, want: "clipboard made"},
		{name: "multicast", do: func(*jvm) { HoldMulticast()() }, want: "acquire\nrelease"},
		{name: "a neighbour", from: 23, do: dialling("[::ffff:192.168.1.0]:4001"), want: "bound to Wi-Fi\nclosed the copy\nanswer"},
		{name: "a neighbour on Android 5", upTo: 22, do: dialling("192.168.1.0:4001"), want: "answer"},
		{name: "someone far away", do: dialling("192.0.2.1:4001"), want: "answer"},

		{name: "a table", upTo: 32, do: open, want: notice},
		{name: "a table before notices are allowed", from: 33, do: open, want: "hidden " + notice},
		{name: "a table that Android refuses", player: "away", do: open, want: "failed online"},
		{name: "a table's end", before: opened, do: func(*jvm) { release() }, want: "notice gone\nmay sleep"},
		{name: "sharing with no table", do: share, want: shared},
		{name: "an invitation", upTo: 32, before: opened, do: share, want: shared},
		{name: "a first invitation", from: 33, player: "allow", before: opened, do: share, want: "asked to notify\n" + notice + "\n" + shared},
		{name: "an invitation after a refusal", from: 33, before: func(j *jvm) { opened(j); share(j); j.until("answer") }, do: share, want: shared},
		{
			name: "sharing a file", do: func(j *jvm) { j.answer("", ShareFile("खेल १.gif", nil)) },
			want: "start [CHOOSER, granting, [SEND, image/gif, granting, content://np.carrom.app.outbox/N/%E0%A4%96%E0%A5%87%E0%A4%B2%20%E0%A5%A7.gif]]\nanswer",
		},

		{name: "a name and OK", player: "ok आचार्\u200dय", do: askName, want: dialog + "answer आचार्\u200dय"},
		{name: "a list and Done", player: "done Asha\nBimal", do: askName, want: dialog + "answer Asha\nBimal"},
		{name: "no name and OK", player: "ok", do: askName, want: dialog + "answer"},
		{name: "Cancel", player: "cancel Asha", do: askName, want: dialog + "cancelled"},
		{name: "a dialog whose activity ends", player: "wait", before: func(j *jvm) { go askName(j); j.until("dialog") }, do: func(j *jvm) { j.control("destroy") }, want: "dismissed\ncancelled"},

		{name: "a choice", player: dropbox, do: func(j *jvm) { j.answer(ChooseFile()) }, want: "pick [OPEN_DOCUMENT, */*]\nanswer " + dropbox},
		{name: "no choice", do: func(j *jvm) { j.answer(ChooseFile()) }, want: "pick [OPEN_DOCUMENT, */*]\ncancelled"},
		{name: "reading", before: func(j *jvm) { j.provide(viber, "record") }, do: reading(viber, 100), want: "answer record"},
		{name: "reading too much", before: func(j *jvm) { j.provide(viber, "record") }, do: reading(viber, 3), want: "answer rec"},
		{name: "reading what has gone", do: reading("content://chat/gone", 9), want: "missing"},
		{name: "reading without leave", do: reading("content://chat/forbidden", 9), want: "forbidden"},
		{name: "reading from an app that crashed", do: reading("content://crashed/1", 9), want: "answer failed: IOException: The app that holds the file has stopped"},
		savingTo(dropbox),
		savingTo("content://drive/1"),
		{name: "saving with no room", player: "content://full/1", do: savingTo("content://full/1").do, want: "pick [CREATE_DOCUMENT, application/octet-stream, carrom.zip]\nno room"},

		{name: "a link", do: launching("view", "carrom://join/a"), want: "start " + game + "\nuri carrom://join/a"},
		{name: "a shared message", do: launching("send-text", "आऊ 🙂\ncarrom://join/b"), want: "start " + game + "\ntext आऊ 🙂\ncarrom://join/b"},
		{name: "a shared file", do: launching("send-file", viber), want: "start [MAIN, org.golang.app.GoNativeActivity, granting]\nuri " + viber},
		{name: "a file that was not the sender's", do: launching("view", "content://chat/forbidden"), want: "start " + game + "\nfailed arrivals"},
		{name: "a path", do: launching("view", "file:///data/data/np.carrom.app/files/identity"), want: "start " + game + "\nfailed arrivals"},
		{name: "a link from the recent apps", do: launching("from-history", "carrom://join/old")},
		{name: "a link that is restored", do: launching("restored", "carrom://join/old")},
	}
}

// try does a deed on a new phone whose nth call throws, and returns what came of it and what threw.
func (j *jvm) try(d deed, level, n int) (got, thrown string) {
	j.t.Helper()
	j.install(level)
	j.control("player", d.player)
	if d.before != nil {
		d.before(j)
	}
	j.control("throw", strconv.Itoa(n))
	d.do(j)
	got = j.await(d.name+" at level "+strconv.Itoa(level), func(got string) bool {
		return got == d.want || n > 0 && strings.Contains(got, "failed") && j.control("thrown") != ""
	})
	return got, j.control("thrown")
}

func TestOnAPhone(t *testing.T) {
	j := startJVM(t)
	fits := func(d deed, level int) bool { return level >= d.from && (d.upTo == 0 || level <= d.upTo) }

	t.Run("every deed is done at every level that differs", func(t *testing.T) {
		j.t = t
		for _, level := range []int{21, 23, 26, 30, 33, 35} {
			for _, d := range deeds() {
				if fits(d, level) {
					j.try(d, level, 0)
				}
			}
		}
	})

	t.Run("each call throws in turn, and the player is told unless the deed is done anyway", func(t *testing.T) {
		j.t = t
		threw := map[string]bool{}
		for _, d := range deeds() {
			for _, level := range []int{35, 23} {
				for n := 1; fits(d, level); n++ {
					_, thrown := j.try(d, level, n)
					if thrown == "" {
						break
					}
					threw[thrown] = true
				}
			}
		}
		for _, name := range []string{
			"content.Context.getClassLoader", "app.Service.startForeground", "app.AlertDialog.show", "view.View.performHapticFeedback",
			"content.ContentResolver.openOutputStream", "os.PowerManager$WakeLock.release", "view.View.post", "app.Fragment.requestPermissions",
		} {
			if !threw["android."+name] {
				t.Errorf("%s never threw", name)
			}
		}
		t.Logf("%d methods threw", len(threw))
	})

	t.Run("a table that was refused is kept online at the next foreground, and told of once", func(t *testing.T) {
		j.t = t
		j.install(30)
		j.control("player", "away")
		StayOnline(Notice{"A", "B"})
		j.until("failed online")
		connected.Load().try(Online, "A", "B")
		j.control("player", "")
		Poll()
		if got := j.await("the notice", func(got string) bool { return strings.Contains(got, "notice A|B") }); strings.Contains(got, "failed") {
			t.Errorf("got:\n%s", got)
		}
	})

	t.Run("the outbox gives what was shared and nothing else", func(t *testing.T) {
		j.t = t
		j.install(35)
		must(t, ShareFile("a b.carrom", []byte("record")))
		shared := regexp.MustCompile(`content://[^\]]*`).FindString(j.control("effects"))
		j.provide("private", "private")
		const outbox, refused = "content://np.carrom.app.outbox/", "application/octet-stream [] refused"
		for uri, want := range map[string]string{
			shared: "application/octet-stream [[6, null, a b.carrom]] record", outbox + "1/gone": refused, outbox + "../private": refused, outbox + "..%2Fprivate": refused,
		} {
			if got := j.control("fetch", uri); got != want {
				t.Errorf("%s gives %q", uri, got)
			}
		}
	})
	if left, _ := filepath.Glob(filepath.Join(j.cache, "[rw][er][ai]*")); len(left) > 0 {
		t.Errorf("the cache still has %q", left)
	}
}
