package shell

import "slices"

// Find returns the uppermost open page of a type, even one that others cover.
func Find[P Page](a *App) (page P, ok bool) {
	for _, l := range slices.Backward(a.Layers.pages) {
		if page, ok = l.page.(P); ok {
			break
		}
	}
	return page, ok
}
