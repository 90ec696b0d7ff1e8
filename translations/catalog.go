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
	"maps"
	"path"
	"slices"
	"strconv"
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

// Load returns the languages that are built in. Only the first call, on any goroutine, reads them.
func Load() (*Set, error) { return loadOnce() }

func load(dir fs.FS) (*Set, error) {
	texts, err := readAll(dir)
	if err != nil {
		return nil, err
	}
	codes := slices.DeleteFunc(slices.Sorted(maps.Keys(texts)), func(code string) bool { return code == fallback })
	bundle := i18n.NewBundle(language.English)
	var (
		set  Set
		tags []language.Tag
	)
	for _, code := range slices.Insert(codes, 0, fallback) {
		tag, err := language.Parse(code)
		if err == nil {
			err = bundle.AddMessages(tag, messages(texts[code])...)
		}
		if err != nil {
			return nil, fmt.Errorf("language %q: %w", code, err)
		}
		c := &Catalog{Code: code, localizer: i18n.NewLocalizer(bundle, code), digits: []rune(texts[code]["language.digits"])}
		if len(c.digits) != 10 {
			return nil, fmt.Errorf("language %q: language.digits must list ten digits", code)
		}
		set.catalogs, tags = append(set.catalogs, c), append(tags, tag)
	}
	set.matcher = language.NewMatcher(tags)
	return &set, nil
}

// readAll returns the messages of each language, by code.
func readAll(dir fs.FS) (map[string]map[string]string, error) {
	names, err := fs.Glob(dir, "*/*.json")
	if err != nil {
		return nil, err
	}
	texts := map[string]map[string]string{}
	for _, name := range names {
		var text map[string]string
		data, err := fs.ReadFile(dir, name)
		if err == nil {
			err = json.Unmarshal(data, &text)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		code := path.Dir(name)
		if texts[code] == nil {
			texts[code] = map[string]string{}
		}
		for key, value := range text {
			if _, taken := texts[code][key]; taken {
				return nil, fmt.Errorf("%s: another file has the key %s too", name, key)
			}
			texts[code][key] = value
		}
	}
	return texts, nil
}

// splitForm separates a key from its plural form, which is "other" if it names none.
func splitForm(key string) (id, form string) {
	for _, form := range []string{"zero", "one", "two", "few", "many", "other"} {
		if id, ok := strings.CutSuffix(key, "."+form); ok {
			return id, form
		}
	}
	return key, "other"
}

func messages(text map[string]string) []*i18n.Message {
	byID := map[string]*i18n.Message{}
	for key, value := range text {
		id, form := splitForm(key)
		if byID[id] == nil {
			byID[id] = &i18n.Message{ID: id}
		}
		m := byID[id]
		*map[string]*string{"zero": &m.Zero, "one": &m.One, "two": &m.Two, "few": &m.Few, "many": &m.Many, "other": &m.Other}[form] = value
	}
	return slices.Collect(maps.Values(byID))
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

// Catalog is one language.
type Catalog struct {
	Code      string
	localizer *i18n.Localizer
	digits    []rune
}

// Name returns what the language calls itself.
func (c *Catalog) Name() string { return c.T("language.name") }

// T returns a message. Its fields are given as name, value, name, value…
// A value is only ever text: nothing in it is interpreted.
func (c *Catalog) T(key string, fields ...string) string {
	return c.localize(&i18n.LocalizeConfig{MessageID: key}, fields)
}

// N returns the form of a message that suits a count, which is its field N.
func (c *Catalog) N(key string, count int, fields ...string) string {
	return c.localize(&i18n.LocalizeConfig{MessageID: key, PluralCount: count}, append([]string{"N", c.Number(count)}, fields...))
}

func (c *Catalog) localize(config *i18n.LocalizeConfig, fields []string) string {
	data := map[string]string{}
	for i := 0; i+1 < len(fields); i += 2 {
		data[fields[i]] = fields[i+1]
	}
	config.TemplateData = data
	// An error can come with usable text: English, or another plural form.
	if text, _ := c.localizer.Localize(config); text != "" {
		return text
	}
	return config.MessageID
}

// Digits rewrites the digits of a text in the language's own.
func (c *Catalog) Digits(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return c.digits[r-'0']
		}
		return r
	}, text)
}

// Number writes a whole number.
func (c *Catalog) Number(n int) string { return c.Digits(strconv.Itoa(n)) }

// Decimal writes a number with at most so many places after the point.
func (c *Catalog) Decimal(x float64, places int) string {
	text := strconv.FormatFloat(x, 'f', places, 64)
	if places > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return c.Digits(strings.Replace(text, ".", c.T("language.point"), 1))
}

// Percent writes a fraction as a whole percentage.
func (c *Catalog) Percent(fraction float64) string {
	return c.T("language.percent", "N", c.Decimal(100*fraction, 0))
}

// List joins names as a sentence would.
func (c *Catalog) List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return c.T("language.and", "A", strings.Join(items[:last], ", "), "B", items[last])
}
