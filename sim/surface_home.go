package sim

// Home is a well-used board, short of powder.
const Home Surface = "home"

var home = board{Home, Qualities{Deceleration: 800, DiscRestitution: 0.85, FrameRestitution: 0.70, DiscFriction: 0.10, FrameFriction: 0.15}}
