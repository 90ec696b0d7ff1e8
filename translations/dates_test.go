package translations

import (
	"testing"
	"time"
)

func TestNepaliDatesAreThePublishedOnes(t *testing.T) {
	set, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	nepal := time.FixedZone("", 5*3600+45*60)
	// New years, and days from the lists of public holidays.
	for gregorian, want := range map[string]string{
		"2020-04-13": "१ वैशाख २०७७", "2020-10-26": "१० कात्तिक २०७७", "2020-11-16": "१ मंसिर २०७७",
		"2021-04-14": "१ वैशाख २०७८", "2022-04-14": "१ वैशाख २०७९", "2023-04-14": "१ वैशाख २०८०",
		"2023-05-01": "१८ वैशाख २०८०", "2023-08-31": "१४ भदौ २०८०", "2023-09-20": "३ असोज २०८०",
		"2023-10-22": "५ कात्तिक २०८०", "2024-01-12": "२७ पुस २०८०", "2024-01-15": "१ माघ २०८०",
		"2024-02-13": "१ फागुन २०८०", "2024-04-13": "१ वैशाख २०८१", "2024-10-12": "२६ असोज २०८१",
		"2024-11-03": "१८ कात्तिक २०८१", "2025-04-14": "१ वैशाख २०८२", "2025-09-19": "३ असोज २०८२",
		"2026-04-14": "१ वैशाख २०८३",
		// Outside the table.
		"2020-04-12": "१२ अप्रिल २०२०", "2040-01-01": "१ जनवरी २०४०", "0001-01-01": "१ जनवरी १",
	} {
		midnight, err := time.ParseInLocation(time.DateOnly, gregorian, nepal)
		if err != nil {
			t.Fatal(err)
		}
		for _, at := range []time.Time{midnight, midnight.Add(24*time.Hour - time.Second)} {
			if got := set.For("ne").Day(at); got != want {
				t.Errorf("%v is %s, want %s", at, got, want)
			}
		}
	}
	if got := set.For("en").Day(time.Date(2026, 4, 14, 0, 0, 0, 0, nepal)); got != "14 April 2026" {
		t.Errorf("in English it is %s", got)
	}
}
