package native

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"golang.org/x/tools/txtar"
)

// These run the code for Android and macOS against stand-ins for their classes.

func need(t *testing.T, what string, found bool) {
	t.Helper()
	if !found && os.Getenv("CI") == "" {
		t.Skipf("there is no %s: make test installs it", what)
	} else if !found {
		t.Fatalf("there is no %s", what)
	}
}

func run(t *testing.T, env []string, name string, args ...string) string {
	t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", name, args, err, out)
	}
	return string(out)
}

// unpack writes out an archive, and returns where, and what its file "want" holds.
func unpack(t *testing.T, name string) (dir, want string) {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	files, err := txtar.FS(archive)
	if dir = t.TempDir(); err == nil {
		err = os.CopyFS(dir, files)
	}
	if err != nil {
		t.Fatal(err)
	}
	// go test keeps a result until a file changes that the test itself has looked at.
	_ = filepath.Walk("internal", func(string, os.FileInfo, error) error { return nil })
	return dir, string(archive.Files[len(archive.Files)-1].Data)
}

func TestTheJNICodeRunsInAJVM(t *testing.T) {
	headers, _ := filepath.Glob("/usr/lib/jvm/*/include/jni.h")
	need(t, "JDK", len(headers) > 0)
	include := filepath.Dir(headers[0])
	// CGO_CFLAGS would do too, but would make go compile every dependency afresh.
	bin, env := filepath.Join(include, "../bin"), []string{"CPATH=" + include + ":" + include + "/linux"}
	run(t, env, "go", "build", "-tags", "standin", "./internal/android")

	dir, want := unpack(t, "android.txtar")
	run(t, env, "gcc", "-Wall", "-Werror", "-shared", "-fPIC", "-Iinternal/android",
		"-o", dir+"/libphone.so", dir+"/phone.c", "internal/android/activity.c")
	run(t, nil, bin+"/javac", "-encoding", "UTF-8", "-d", dir, "-sourcepath", dir+":internal/android/java", dir+"/Trial.java",
		"internal/android/java/np/carrom/app/Phone.java")
	// The checks print a warning at any call made with an exception pending. Exceptions go to the standard error.
	got := run(t, nil, "sh", "-c", `unset JAVA_TOOL_OPTIONS; "$@" 2>"$0"`, dir+"/log",
		bin+"/java", "-Xcheck:jni", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Djava.library.path="+dir, "-Dcache="+dir, "-cp", dir, "Trial")
	if got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}

func TestTheDelegateHandsOnLinksAndFiles(t *testing.T) {
	runtime, _ := filepath.Glob("/usr/lib/gcc/*/*/libobjc.so")
	need(t, "Objective-C compiler", len(runtime) > 0)
	dir, want := unpack(t, "macos.txtar")
	run(t, nil, "go", "build", "-tags", "standin", "./internal/cocoa")
	run(t, nil, "gcc", "-Wall", "-Werror", "-I"+dir, "-o", dir+"/mac", dir+"/mac.m", "internal/cocoa/open.c", "-lobjc")
	got := run(t, nil, dir+"/mac")
	if got != want {
		t.Errorf("got:\n%swant:\n%s", got, want)
	}
}
