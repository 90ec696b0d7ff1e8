package translations

import (
	"strings"
	"time"
)

// Date writes a day and a time of day, in the zone that t carries.
func (c *Catalog) Date(t time.Time) string {
	return c.T("language.date", "Day", c.Day(t), "Time", c.Digits(t.Format("15:04")))
}

// Day writes a day alone.
func (c *Catalog) Day(t time.Time) string {
	year, month, day := c.Civil(t)
	return c.T("language.day", "Day", c.Number(day), "Month", month, "Year", c.Number(year))
}

// Civil returns a day in the language's calendar, with its month by name. A
// language that names the months of Bikram Sambat uses it, for the years that are published.
func (c *Catalog) Civil(t time.Time) (year int, month string, day int) {
	year, number, day, months := t.Year(), int(t.Month()), t.Day(), "language.months"
	if y, m, d, ok := bikramSambat(t); ok && strings.Contains(c.T("language.bikram-months"), ",") {
		year, number, day, months = y, m, d, "language.bikram-months"
	}
	if names := strings.Split(c.T(months), ","); len(names) == 12 {
		return year, names[number-1], day
	}
	return year, c.Number(number), day
}

const firstBikramYear = 2077 // which began on 13 April 2020

// bikramMonths is the days of each month from Baisakh. No rule gives them: Nepal's
// calendar committee publishes each year shortly before it begins, and tables that run further only guess.
var bikramMonths = [...][12]int{
	{31, 32, 31, 32, 31, 30, 30, 30, 29, 30, 29, 31},
	{31, 31, 31, 32, 31, 31, 30, 29, 30, 29, 30, 30},
	{31, 31, 32, 31, 31, 31, 30, 29, 30, 29, 30, 30},
	{31, 32, 31, 32, 31, 30, 30, 30, 29, 29, 30, 30}, // 2080
	{31, 32, 31, 32, 31, 30, 30, 30, 29, 30, 29, 31},
	{31, 31, 32, 31, 31, 31, 30, 29, 30, 29, 30, 30},
	{31, 31, 32, 31, 31, 31, 30, 29, 30, 29, 30, 30},
}

func bikramSambat(t time.Time) (year, month, day int, ok bool) {
	midnight := time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)
	days := int(midnight.Sub(time.Date(2020, 4, 13, 0, 0, 0, 0, time.UTC)) / (24 * time.Hour))
	for y, lengths := range bikramMonths {
		for m, length := range lengths {
			if 0 <= days && days < length {
				return firstBikramYear + y, m + 1, days + 1, true
			}
			days -= length
		}
	}
	return 0, 0, 0, false
}
