package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const samples = "../../player/testdata/"

func TestTheLibraryImportsExportsAndReports(t *testing.T) {
	const want = `{"games":12,"people":[{"name":"Sita","games":9,"won":6,"rating":1650},{"name":"राम","games":4,"won":1,"rating":1440},` +
		`{"name":"Ram","games":2,"won":2,"rating":1686},{"name":"माया","games":1,"won":0,"rating":1350}],` +
		`"events":[{"name":"Tihar","results":1,"table":["Ram","राम","Sita"]}]}` + "\n"
	saved := filepath.Join(t.TempDir(), "all.zip")
	for _, args := range [][]string{
		{"--import", samples + "release-1.1.0.zip", "--import", samples + "brought/friends-win.carrom", "--export", saved},
		{"--import", saved, "--import", saved},
	} {
		if out, err := invoke(t, "", append([]string{"library", "--data", t.TempDir()}, args...)...); err != nil || out != want {
			t.Errorf("%v: %v\n%s", args, err, out)
		}
	}
}

func TestAnEmptyLibraryHasEmptyListsAndABadFileIsNamed(t *testing.T) {
	dir, bad := t.TempDir(), filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(bad, []byte("hello"), 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := invoke(t, "", "library", "--data", dir, "--import", bad); err == nil || out != "" || !strings.Contains(err.Error(), "notes.txt: line 1: this is not a carrom record") {
		t.Errorf("%v\n%s", err, out)
	}
	if out, err := invoke(t, "", "library", "--data", dir); err != nil || out != `{"games":0,"people":[],"events":[]}`+"\n" {
		t.Errorf("%v\n%s", err, out)
	}
	if _, err := invoke(t, "", "library"); err == nil || !strings.Contains(err.Error(), "--data") {
		t.Error(err)
	}
}
