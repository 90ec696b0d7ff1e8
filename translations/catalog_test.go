package translations

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"carrom/club"
	"carrom/rules"
	"carrom/sim"
)

func builtIn(t *testing.T) (*Set, map[string]map[string]string) {
	t.Helper()
	set, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	texts := map[string]map[string]string{}
	names, _ := fs.Glob(files, "*/*.json")
	for _, name := range names {
		words, err := read(files, name)
		if err != nil {
			t.Fatal(err)
		}
		code := filepath.Dir(name)
		if texts[code] == nil {
			texts[code] = map[string]string{}
		}
		for key, value := range words {
			if texts[code][key] != "" {
				t.Errorf("%s: another file has the key %s too", name, key)
			}
			texts[code][key] = value
		}
	}
	return set, texts
}

var pluralForm = regexp.MustCompile(`\.(zero|one|two|few|many|other)$`)

var field = regexp.MustCompile(`{{\.\w+}}`)

// fieldsByID returns the fields that each message uses, in any of its forms.
func fieldsByID(text map[string]string) map[string][]string {
	fields := map[string][]string{}
	for key, value := range text {
		id := pluralForm.ReplaceAllString(key, "")
		all := append(fields[id], field.FindAllString(value, -1)...)
		slices.Sort(all)
		fields[id] = slices.Compact(all)
	}
	return fields
}

func TestEveryLanguageHasEveryMessageWithTheSameFields(t *testing.T) {
	_, texts := builtIn(t)
	english := fieldsByID(texts[fallback])
	for code, text := range texts {
		fields := fieldsByID(text)
		for id, want := range english {
			if got, ok := fields[id]; !ok {
				t.Errorf("%s lacks %s", code, id)
			} else if !slices.Equal(got, want) {
				t.Errorf("%s: %s has the fields %v, and English has %v", code, id, got, want)
			}
		}
		for id := range fields {
			if _, ok := english[id]; !ok {
				t.Errorf("%s has %s, which English lacks", code, id)
			}
		}
	}
}

// literals returns every string in the app's source, tests aside.
func literals(t *testing.T) map[string]bool {
	t.Helper()
	found := map[string]bool{}
	for _, root := range []string{".", "../ui"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			source, err := os.ReadFile(path)
			var s scanner.Scanner
			s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
			for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
				if value, err := strconv.Unquote(text); kind == token.STRING && err == nil {
					found[value] = true
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return found
}

// listed returns the keys that go by a name in one of the core's lists.
func listed() (keys []string) {
	for _, v := range rules.Variants() {
		keys = append(keys, "game."+v.String(), "game."+v.String()+"-about")
	}
	for _, f := range append(club.Formats(), club.BestOfThree) {
		keys = append(keys, "format."+string(f), "format."+string(f)+"-about")
	}
	for _, s := range sim.Surfaces() {
		keys = append(keys, "surface."+string(s), "surface."+string(s)+"-about")
	}
	return keys
}

// This works because the source spells every other key out in full.
func TestNoMessageIsMissingOrUnused(t *testing.T) {
	_, texts := builtIn(t)
	ids, used := fieldsByID(texts[fallback]), literals(t)
	for _, key := range listed() {
		used[key] = true
	}
	for id := range ids {
		if !used[id] {
			t.Errorf("nothing uses %s", id)
		}
	}
	looksLikeKey := regexp.MustCompile(`^[a-z]+(\.[a-z0-9-]+)+$`)
	fileName := regexp.MustCompile(`\.(json|png|gif|svg|txt|carrom|exe|dll|app|desktop|xml|lock)$`)
	for text := range used {
		if _, ok := ids[text]; !ok && looksLikeKey.MatchString(text) && !fileName.MatchString(text) {
			t.Errorf("there is no message %s", text)
		}
	}
}

func TestNepaliIsWrittenInDevanagariDigitsAndAll(t *testing.T) {
	_, texts := builtIn(t)
	devanagari, digit, word := regexp.MustCompile(`\p{Devanagari}`), regexp.MustCompile(`[0-9]`), regexp.MustCompile(`[A-Za-z]{2}`)
	for key, value := range texts["ne"] {
		text := field.ReplaceAllString(value, "")
		if digit.MatchString(strings.ReplaceAll(text, "libp2p", "")) || word.MatchString(text) && !devanagari.MatchString(text) {
			t.Errorf("%s is not all in Nepali: %q", key, value)
		}
	}
}

func TestNumbersDatesAndCountsFollowTheLanguage(t *testing.T) {
	set, _ := builtIn(t)
	en, ne := set.For("en-US"), set.For("ne-NP")
	day := time.Date(2027, 3, 9, 7, 5, 0, 0, time.UTC)
	for _, c := range [][2]string{
		{ne.Number(25), "२५"}, {ne.Decimal(1.5, 1), "१.५"}, {en.Decimal(2, 1), "2"}, {en.Decimal(100, 0), "100"},
		{ne.Percent(0.804), "८०%"}, {ne.Date(day), "२५ फागुन २०८३, ०७:०५"}, {en.Date(day), "9 March 2027, 07:05"},
		{en.N("play.dues", 1), "1 due"}, {en.N("play.dues", 2), "2 dues"}, {ne.N("play.dues", 2), "२ ड्यु"},
		{en.List([]string{"a", "b", "c"}), "a, b and c"}, {ne.List([]string{"क", "ख"}), "क र ख"},
		{set.For("ne").Code, "ne"}, {set.For("ne-IN").Code, "ne"}, {set.For("hi-IN").Code, "en"}, {set.For("C").Code, "en"},
		{set.For("mai,ne,en").Code, "ne"}, {set.For("hi-IN,mr,,C,new,ne-NP").Code, "ne"}, {set.For("mai,en-IN,ne").Code, "en"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestANameStaysText(t *testing.T) {
	set, _ := builtIn(t)
	const name = "{{.N}} %s <b>*x*"
	if got := set.For("en").T("turn.theirs", "Name", name); got != name+"’s turn" {
		t.Errorf("got %q", got)
	}
}

func TestAFolderIsAllThatANewLanguageNeeds(t *testing.T) {
	dir := fstest.MapFS{
		"en/language.json": {Data: []byte(`{"language.digits":"0123456789","language.name":"English","a":"A","b":"B"}`)},
		"bn/language.json": {Data: []byte(`{"language.digits":"০১২৩৪৫৬৭৮৯","language.name":"বাংলা","a":"ক"}`)},
	}
	set, err := load(dir)
	if err != nil {
		t.Fatal(err)
	}
	bn := set.For("bn-BD")
	if got, want := []string{bn.Name(), bn.Number(12), bn.T("a"), bn.T("b")}, []string{"বাংলা", "১২", "ক", "B"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	broken := maps.Clone(dir)
	broken["bn/language.json"] = &fstest.MapFile{Data: []byte(`{"a":`)}
	if _, err := load(broken); err == nil || !strings.Contains(err.Error(), "bn/language.json") {
		t.Errorf("a broken file gave %v", err)
	}
}
