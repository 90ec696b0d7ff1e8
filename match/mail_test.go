package match

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestRecordsThatCameByMailReadAsTheCleanOne(t *testing.T) {
	clean := string(sure(os.ReadFile("testdata/mail/clean.carrom")))
	forms := map[string]string{}
	for _, path := range sure(filepath.Glob("testdata/mail/*")) {
		forms[path] = string(sure(os.ReadFile(path)))
	}
	folded := regexp.MustCompile(`.{71}`).ReplaceAllString(clean, "$0\n")
	forms["folded inside words"] = folded
	forms["folded, quoted twice, with words round it"] = "carrom 2 tonight?\n\nOn Friday, Sita <s@example.org> wrote:\n>> " +
		strings.ReplaceAll(folded, "\n", "\r\n> > ") + "\n-- \n2 Lake Side, पोखरा\nhttps://example.org/?hash=0123456789abcdef0123\n"
	forms["filled as one paragraph"] = strings.ReplaceAll(clean, "\n", " ")
	for name, text := range forms {
		if g, err := Read(strings.NewReader(text)); err != nil || string(g.Bytes()) != clean {
			t.Errorf("%s: %v", name, err)
		}
		end := strings.LastIndex(text, "fell=")
		for fault, spoilt := range map[string]string{
			"cut": text[:end], "cut above a signature": text[:end] + "\n\nSent from my phone\n",
			"altered": text[:end] + "fell=1;" + text[end+len("fell="):],
		} {
			if g, err := Read(strings.NewReader(spoilt)); err == nil || g == nil || g.Over() {
				t.Errorf("%s, %s: %v", name, fault, err)
			}
		}
	}
	if len(forms) < 8 {
		t.Errorf("only %d forms were read", len(forms))
	}
}

func TestNoKeyIsTheEndOfAnother(t *testing.T) {
	for _, key := range keys {
		for _, other := range keys {
			if key != other && strings.HasSuffix(other, key) {
				t.Errorf("%s ends in %s", other, key)
			}
		}
	}
}
