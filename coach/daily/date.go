package daily

import "time"

// Date is a day on the calendar, wherever one is: the days since Sunday
// 4 January 1970. It has no hour and no zone, so neither can move it.
type Date int

const (
	secondsInDay = 24 * 60 * 60
	firstSunday  = 3 // days after Unix time begins
)

// DateOf returns the date that a clock shows, in its own time zone.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix()/secondsInDay - firstSunday)
}

// Time returns the date's first moment in UTC.
func (d Date) Time() time.Time { return time.Unix((int64(d)+firstSunday)*secondsInDay, 0).UTC() }

// Weekday returns the day of the week.
func (d Date) Weekday() time.Weekday { return d.Time().Weekday() }

// String gives the date as 2026-12-25.
func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// MarshalText implements encoding.TextMarshaler.
func (d Date) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Date) UnmarshalText(text []byte) error {
	t, err := time.Parse(time.DateOnly, string(text))
	*d = DateOf(t)
	return err
}
