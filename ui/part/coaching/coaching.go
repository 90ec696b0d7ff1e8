// Package coaching puts what the coach makes of a stroke into words. It judges nothing.
package coaching

import (
	"slices"
	"strings"

	"carrom/coach"
	"carrom/rules"
	"carrom/sim"
	"carrom/translations"
)

// Paragraph joins the sentences that are not empty.
func Paragraph(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

// Fault says how a stroke missed.
func Fault(c *translations.Catalog, m coach.Miss) string {
	aim := map[coach.Aim]string{coach.Thin: "miss.thin", coach.Thick: "miss.thick", coach.Left: "miss.left", coach.Right: "miss.right"}[m.Aim]
	pace := map[coach.Pace]string{coach.Soft: "miss.soft", coach.Hard: "miss.hard", coach.Followed: "miss.followed", coach.RanOn: "miss.ran-on"}[m.Pace]
	switch {
	case aim == "" && pace == "":
		return c.T("miss.hair")
	case aim == "":
		return c.T("miss.sentence", "Text", c.T(pace))
	case pace == "":
		return c.T("miss.sentence", "Text", c.T(aim))
	}
	return c.T("miss.both", "Aim", c.T(aim), "Pace", c.T(pace))
}

// Remedy says what to change on the next try at a stroke that missed.
func Remedy(c *translations.Catalog, played sim.Stroke, m coach.Miss) string {
	var aim, pace string
	switch {
	case m.Aim == coach.OnLine:
	case coach.Vary(m.Meant, -played.Degrees(), 1).Angle > 0:
		aim = c.T("miss.go-left")
	default:
		aim = c.T("miss.go-right")
	}
	if m.Pace != coach.GoodPace {
		pace = c.T("miss.go-power", "Power", c.Percent(m.Meant.Fraction()), "Played", c.Percent(played.Fraction()))
	}
	if m.Thrown {
		aim = Paragraph(c.T("miss.thrown"), aim)
	}
	return Paragraph(aim, pace)
}

// WhatFell says what a stroke pocketed, where there is no referee.
func WhatFell(c *translations.Catalog, o *sim.Outcome) string {
	var fell []string
	if o.Pocketed.Has(sim.Queen) {
		fell = append(fell, c.T("fell.queen"))
	}
	if n := (o.Pocketed & rules.Whites).Len(); n > 0 {
		fell = append(fell, c.N("fell.white", n))
	}
	if n := (o.Pocketed & rules.Blacks).Len(); n > 0 {
		fell = append(fell, c.N("fell.black", n))
	}
	var text string
	if len(fell) > 0 {
		text = c.T("fell.some", "Text", c.List(fell))
	}
	switch {
	case o.StrikerPocketed:
		return Paragraph(text, c.T("fell.striker"))
	case !o.Touched:
		return c.T("fell.untouched")
	case text == "":
		return c.T("fell.nothing")
	}
	return text
}
