package sim

// Classic is a board on which nothing grips, so nothing is thrown or spins.
const Classic Surface = "classic"

var classic = board{Classic, Qualities{Deceleration: Deceleration, DiscRestitution: DiscRestitution, FrameRestitution: FrameRestitution}}
