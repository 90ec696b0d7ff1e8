package sim

// Club is a match board, freshly powdered.
const Club Surface = "club"

var club = board{Club, Qualities{Deceleration: 420, DiscRestitution: 0.90, FrameRestitution: 0.78, DiscFriction: 0.05, FrameFriction: 0.08}}
