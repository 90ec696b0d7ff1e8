package words

import (
	"carrom/ai"
	"carrom/translations"
)

// Advice says how hard to make an advised stroke, and how likely it is to pocket.
func Advice(c *translations.Catalog, a ai.Advice) string {
	const hopeless = 0.05
	power := c.Percent(a.Stroke.Fraction())
	if a.Chance < hopeless {
		return c.T("hint.safe", "Power", power)
	}
	return c.T("hint.stroke", "Power", power, "Chance", Chance(c, a.Chance))
}

// Chance writes a sampled chance as a percentage. No sample shows that a stroke
// cannot miss, so it stops short of 100.
func Chance(c *translations.Catalog, chance float64) string { return c.Percent(min(chance, 0.99)) }
