package translations

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// Catalog is one language.
type Catalog struct {
	Code      string
	about     map[string]string // language.json, which is all that naming it needs
	words     func() map[string]string
	digits    []rune
	localizer *i18n.Localizer
	fallback  *Catalog
}

// Name returns what the language calls itself.
func (c *Catalog) Name() string { return c.about["language.name"] }

// T returns a message. Its fields are given as name, value, name, value…
// A value is only ever text: nothing in it is interpreted.
func (c *Catalog) T(key string, fields ...string) string {
	switch text := c.words()[key]; {
	case text != "" && len(fields) == 0:
		return text
	case text != "":
		return c.fill(&i18n.LocalizeConfig{DefaultMessage: &i18n.Message{ID: key, Other: text}}, fields)
	case c.fallback != nil:
		return c.fallback.T(key, fields...)
	}
	return key
}

// N returns the form of a message that suits a count, which is its field N.
func (c *Catalog) N(key string, count int, fields ...string) string {
	w := c.words()
	m := i18n.Message{
		ID: key, Zero: w[key+".zero"], One: w[key+".one"], Two: w[key+".two"], Few: w[key+".few"], Many: w[key+".many"],
		Other: cmp.Or(w[key+".other"], w[key]),
	}
	if m.Other == "" && c.fallback != nil {
		return c.fallback.N(key, count, fields...)
	}
	return c.fill(&i18n.LocalizeConfig{DefaultMessage: &m, PluralCount: count}, append([]string{"N", c.Number(count)}, fields...))
}

func (c *Catalog) fill(config *i18n.LocalizeConfig, fields []string) string {
	data := map[string]string{}
	for i := 0; i+1 < len(fields); i += 2 {
		data[fields[i]] = fields[i+1]
	}
	config.TemplateData = data
	text, _ := c.localizer.Localize(config) // an error can come with usable text: another plural form
	return cmp.Or(text, config.DefaultMessage.ID)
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
