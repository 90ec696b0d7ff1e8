package sim

// Outcome is how a stroke ended.
type Outcome struct {
	Rest            Layout // the pieces as they stopped
	Pocketed        Set
	StrikerPocketed bool
	Striker         Point // where it stopped; zero if it fell
	Touched         bool  // whether the striker met any piece
}

// Agrees reports whether the same discs fell in both outcomes and the rest
// stopped within Tolerance of each other.
func (o *Outcome) Agrees(other *Outcome) bool {
	if o.Pocketed != other.Pocketed || o.StrikerPocketed != other.StrikerPocketed ||
		o.Touched != other.Touched || o.Rest.On != other.Rest.On {
		return false
	}
	for id := range o.Rest.On.All() {
		if !o.Rest.At[id].within(other.Rest.At[id], Tolerance+1) {
			return false
		}
	}
	return o.Striker.within(other.Striker, Tolerance+1)
}
