package stage

import (
	"fyne.io/fyne/v2"

	"carrom/rules"
	"carrom/sim"
	"carrom/ui/art"
	"carrom/ui/kit"
)

// Colour shows the colour of some coins, or is nil if they are of both.
func Colour(k *kit.Kit, coins sim.Set, size float32) fyne.CanvasObject {
	switch {
	case coins&rules.Blacks == 0:
		return k.Disc(art.White, size)
	case coins&rules.Whites == 0:
		return k.Disc(art.Black, size)
	}
	return nil
}
