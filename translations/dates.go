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
	m := c.Month(t)
	return c.T("language.day", "Day", c.Number(m.Day), "Month", m.Name, "Year", c.Number(m.Year))
}

// Month is the month that some day is in.
type Month struct {
	Year int
	Name string
	Days int // how many it has
	Day  int // which of them that day is, from 1
}

// Month returns a day's month in the language's calendar. A language that names
// the months of Bikram Sambat uses it, for the years that the table has.
func (c *Catalog) Month(t time.Time) Month {
	m, number, names := Month{Year: t.Year(), Day: t.Day()}, int(t.Month()), "language.months"
	m.Days = time.Date(t.Year(), t.Month()+1, 0, 0, 0, 0, 0, time.UTC).Day()
	if year, month, day, ok := bikramSambat(t); ok && strings.Contains(c.T("language.bikram-months"), ",") {
		m, number, names = Month{Year: year, Day: day, Days: bikramMonths[year-firstBikramYear][month-1]}, month, "language.bikram-months"
	}
	m.Name = c.Number(number)
	if all := strings.Split(c.T(names), ","); len(all) == 12 {
		m.Name = all[number-1]
	}
	return m
}

const firstBikramYear = 2077 // which began on 13 April 2020

// bikramMonths is the days of each month from Baisakh. No rule gives them: Nepal's
// calendar committee publishes each year shortly before it begins.
// The years from 2084 are provisional: three public tables and a calculation agree on them, and one table does not.
var bikramMonths = [...][12]int{
	{31, 32, 31, 32, 31, 30, 30, 30, 29, 30, 29, 31},
	{31, 31, 31, 32, 31, 31, 30, 29, 30, 29, 30, 30},
	{31, 31, 32, 31, 31, 31, 30, 29, 30, 29, 30, 30},
	{31, 32, 31, 32, 31, 30, 30, 30, 29, 29, 30, 30}, // 2080
	{31, 32, 31, 32, 31, 30, 30, 30, 29, 30, 29, 31},
	{31, 31, 32, 31, 31, 31, 30, 29, 30, 29, 30, 30},
	{31, 31, 32, 31, 31, 31, 30, 29, 30, 29, 30, 30},
	{31, 32, 31, 32, 31, 30, 30, 30, 29, 29, 30, 31}, // 2084
	{30, 32, 31, 32, 31, 30, 30, 30, 29, 30, 29, 31},
	{31, 31, 32, 31, 31, 31, 30, 29, 30, 29, 30, 30},
	{31, 31, 32, 32, 31, 30, 30, 29, 30, 29, 30, 30},
	{31, 32, 31, 32, 31, 30, 30, 30, 29, 29, 30, 31},
	{30, 32, 31, 32, 31, 30, 30, 30, 29, 30, 29, 31}, // 2089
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
