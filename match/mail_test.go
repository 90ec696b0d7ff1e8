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
	for app, stamp := range map[string]string{
		"Android": "29/12/26, 7:05\u202fpm - Asha: ", "iPhone": "\u200e[29/12/26, 19:05:12] Asha K.: ", "web": "[7:05 pm, 29/12/2026] +977 98-1234: ",
		"Nepali": "[२०८३/९/१४, ७:०५ अपराह्न] आशा: ", "above": "Asha, [29.12.26 19:05]\n", "name alone": "Asha 2: ", "time above": "Asha — Today at 19:05\n",
	} {
		forms[app+", one message"] = stamp + clean + stamp + "good game!\n"
		forms[app+", a message a line"] = stamp + strings.ReplaceAll(clean, "\n", "\n"+stamp) + "that is all"
		if app != "name alone" && app != "time above" {
			forms[app+", split inside entries"] = stamp + strings.ReplaceAll(clean, " moved=", "\n"+stamp+"moved=")
		}
	}
	forms["as code"] = "Asha: ```" + strings.TrimSpace(clean) + "```"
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
