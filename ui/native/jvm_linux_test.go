package native

import (
	"bufio"
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// jvm is the app's C and Java in a real JVM, over the stand-ins for Android.
type jvm struct {
	t       *testing.T
	cache   string
	send    func(line string)
	replies sync.Map // a channel for each request's number

	installs atomic.Int32
	mu       sync.Mutex
	requests int
	heard    []string // by Go: what arrived, what was answered and what failed
}

// method matches the start of a stand-in's method. Those that Android calls, finish and the log do not throw.
var method, cannotThrow = regexp.MustCompile(`(?m)^\t+public [^=;(]*\([^)]*\)( throws [\w., ]+)? \{`), regexp.MustCompile(` (on[A-Z]\w+|finish|w|record \w+)\(`)

func withTraps(source []byte) []byte {
	return method.ReplaceAllFunc(source, func(start []byte) []byte {
		if cannotThrow.Match(start) {
			return start
		}
		return fmt.Appendf(nil, "%s trial.Trap.spring();", start)
	})
}

func startJVM(t *testing.T) *jvm {
	javac, err := exec.LookPath("javac")
	need(t, "JDK", err == nil)
	javac, err = filepath.EvalSymlinks(javac)
	must(t, err)
	jdk, dir := filepath.Dir(filepath.Dir(javac)), t.TempDir()
	// CGO_CFLAGS would do too, but would make go compile every dependency afresh.
	env := []string{"CPATH=" + jdk + "/include:" + jdk + "/include/linux"}
	run(t, env, "go", "build", "-tags", "standin", "./internal/android")
	unpack(t, "android.txtar", dir, withTraps)
	unpack(t, "jvm.txtar", dir, bytes.Clone)
	run(t, env, "gcc", "-Wall", "-Werror", "-shared", "-fPIC", "-Iinternal/android", "-o", dir+"/libphone.so", dir+"/phone.c", "internal/android/activity.c")
	sources, err := filepath.Glob("internal/android/java/np/carrom/app/*.java")
	must(t, err)
	run(t, nil, javac, append([]string{"-encoding", "UTF-8", "-d", dir, "-sourcepath", dir, dir + "/Trial.java"}, sources...)...)
	must(t, os.Mkdir(dir+"/app", 0o700))
	must(t, os.Rename(dir+"/np", dir+"/app/np"))

	j := &jvm{t: t, cache: t.TempDir()}
	t.Setenv("TMPDIR", j.cache)
	// -Xcheck:jni prints a warning at any call made with an exception pending.
	cmd := exec.Command(jdk+"/bin/java", "-Xcheck:jni", "-XX:TieredStopAtLevel=1", "-Djava.library.path="+dir, "-Dcache="+j.cache, "-Dapp="+dir+"/app",
		"-Dres=../../packaging/android/res", "-cp", dir, "Trial")
	cmd.Env = []string{"LC_ALL=C.UTF-8"}
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	j.send = func(line string) { _, _ = fmt.Fprintln(in, line) }
	var reading sync.WaitGroup
	reading.Go(func() {
		for lines := bufio.NewScanner(out); lines.Scan(); {
			id, reply, _ := strings.Cut(lines.Text(), " ")
			if waiting, ok := j.replies.LoadAndDelete(id); ok {
				waiting.(chan string) <- reply
			} else {
				t.Errorf("the JVM says: %s", lines.Text())
			}
		}
	})
	t.Cleanup(func() {
		connected.Store(nil)
		j.mu.Lock()
		j.installs.Add(1)
		j.mu.Unlock()
		_ = in.Close()
		reading.Wait()
		for _, waiting := range j.replies.Range { // the listener, which would otherwise disturb a later test
			waiting.(chan string) <- "-"
		}
		must(t, cmd.Wait())
	})
	Watch(func(uri string) { j.hear("uri " + uri) })
	WatchText(func(text string) { j.hear("text " + text) })
	return j
}

// request is the bridge of one install. What an earlier one has left running gets nowhere.
func (j *jvm) request(install int32, request string) (string, error) {
	j.mu.Lock()
	if install != j.installs.Load() {
		j.mu.Unlock()
		return "", errors.ErrUnsupported
	}
	j.requests++
	id, waiting := strconv.Itoa(j.requests), make(chan string, 1)
	j.replies.Store(id, waiting)
	j.send(id + " " + hex.EncodeToString([]byte(request)))
	j.mu.Unlock()
	select {
	case reply := <-waiting:
		text, err := hex.DecodeString(reply) // "-", where C returned NULL, is an error too
		return string(text), err
	case <-time.After(time.Minute):
		return "ok\x00HUNG", nil
	}
}

// control works the phone from outside the app: see Trial.java.
func (j *jvm) control(words ...string) string {
	reply, err := j.request(j.installs.Load(), "!"+strings.Join(words, "\x00"))
	must(j.t, err)
	return reply
}

// install starts afresh on a phone of some level.
func (j *jvm) install(level int) {
	connected.Store(nil)
	this := j.installs.Add(1)
	j.control("install", strconv.Itoa(level))
	WatchFailures(func(a Ability) { j.hear("failed " + string(a)) })
	Connect(func(request string) (string, error) { return j.request(this, request) })
	p := connected.Load()
	p.listening.Store(true)
	go p.listen()
	j.idle()
}

// idle waits until the listener is inside Java, so that no trap springs on its way there.
func (j *jvm) idle() {
	j.await("the listener", func(string) bool { return j.control("waiting") == "true" })
	j.forget()
}

func (j *jvm) forget() {
	j.control("forget")
	j.mu.Lock()
	defer j.mu.Unlock()
	j.heard = nil
}

func (j *jvm) hear(what string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.heard = append(j.heard, what)
}

var outboxFolder = regexp.MustCompile(`outbox/\d+/`)

// await waits until what Android has done, and then what Go has heard, pass a test.
func (j *jvm) await(what string, passes func(got string) bool) string {
	j.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(time.Millisecond) {
		j.mu.Lock()
		heard := slices.Clone(j.heard)
		j.mu.Unlock()
		got := strings.TrimSpace(j.control("effects") + "\n" + strings.Join(heard, "\n"))
		got = outboxFolder.ReplaceAllString(got, "outbox/N/")
		switch {
		case strings.Contains(got, "CRASH"), strings.Contains(got, "HUNG"), time.Now().After(deadline):
			j.t.Fatalf("awaiting %s, with %q thrown, got:\n%s", what, j.control("thrown"), got)
		case passes(got):
			return got
		}
	}
}
