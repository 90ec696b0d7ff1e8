// Package translations holds every word that the app shows, and writes numbers
// and dates in each language. It knows nothing of the game or the toolkit.
//
// A language is one folder, CODE, of JSON files with flat keys. A message that
// depends on a count has a key for each plural form, such as KEY.one and KEY.other.
package translations

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed */*.json
var files embed.FS

const fallback = "en"

// Set is all the languages.
type Set struct {
	catalogs []*Catalog // the fallback first
	matcher  language.Matcher
}

var loadOnce = sync.OnceValues(func() (*Set, error) { return load(files) })

// Load returns the languages that are built in. Each is read when its words are first wanted.
func Load() (*Set, error) { return loadOnce() }

func load(dir fs.FS) (*Set, error) {
	names, err := fs.Glob(dir, "*/language.json")
	if err != nil {
		return nil, err
	}
	codes := []string{fallback}
	for _, name := range names {
		if code := path.Dir(name); code != fallback {
			codes = append(codes, code)
		}
	}
	var (
		set  Set
		tags []language.Tag
	)
	for _, code := range codes {
		tag, err := language.Parse(code)
		if err != nil {
			return nil, fmt.Errorf("language %q: %w", code, err)
		}
		c := &Catalog{Code: code, localizer: i18n.NewLocalizer(i18n.NewBundle(tag), code)}
		if c.about, err = read(dir, code+"/language.json"); err != nil {
			return nil, err
		}
		if c.digits = []rune(c.about["language.digits"]); len(c.digits) != 10 {
			return nil, fmt.Errorf("language %q: language.digits must list ten digits", code)
		}
		c.words = sync.OnceValue(func() map[string]string {
			words, _ := read(dir, code+"/*.json") // the tests read every file that is built in
			return words
		})
		if code != fallback {
			c.fallback = set.catalogs[0]
		}
		set.catalogs, tags = append(set.catalogs, c), append(tags, tag)
	}
	set.matcher = language.NewMatcher(tags)
	return &set, nil
}

// read returns the messages of the files that match a pattern.
func read(dir fs.FS, pattern string) (map[string]string, error) {
	names, err := fs.Glob(dir, pattern)
	words := map[string]string{}
	for _, name := range names {
		data, err := fs.ReadFile(dir, name)
		if err == nil {
			err = json.Unmarshal(data, &words)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return words, err
}

// All returns every language, English first.
func (s *Set) All() []*Catalog { return slices.Clone(s.catalogs) }

// For returns the first language that there is of a list of locales, such as "mai,ne-NP,en", or English.
func (s *Set) For(locales string) *Catalog {
	for locale := range strings.SplitSeq(locales, ",") {
		wanted, _, _ := language.Make(locale).Raw()
		_, index, confidence := s.matcher.Match(language.Make(locale))
		// The matcher offers English to the speakers of many languages, whose list may go on to a better one.
		if found, _, _ := language.Make(s.catalogs[index].Code).Raw(); confidence >= language.High && found == wanted {
			return s.catalogs[index]
		}
	}
	return s.catalogs[0]
}
