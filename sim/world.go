package sim

import (
	"math"
	"sync"

	"github.com/ByteArena/box2d"
)

// Box2D's tolerances are fixed in its own units, so the units are chosen to
// suit. They are powers of two, which convert without rounding.
const (
	// A disc may move two units in a step, which is more than the board's diagonal.
	unit = 512.0 // mm

	// Box2D does not bounce below one unit a second, so a contact is solved
	// with all speeds this many times as great, in a step too short to move a disc.
	haste   = 0x1p40
	instant = 0x1p-120

	// skin fattens each shape, in mm, so that Box2D sees a contact in discs that
	// only just touch.
	skin = 0.01
)

// world is a motion in Box2D, which moves its discs and resolves their contacts.
type world struct {
	*motion
	box    box2d.B2World
	bodies [Discs]*box2d.B2Body
	frame  [4]*box2d.B2Body
	gate   gate
}

// Box2D fills its table of contact kinds on first use, without a lock.
var prepareBox2D = sync.OnceFunc(func() {
	w := world{motion: new(motion)}
	w.box = box2d.MakeB2World(box2d.B2Vec2{})
	w.addDisc(Queen, Vec{})
	w.addDisc(Striker, Vec{})
	w.box.M_contactManager.FindNewContacts()
})

func newWorld(m *motion) *world {
	prepareBox2D()
	w := &world{motion: m, box: box2d.MakeB2World(box2d.B2Vec2{})}
	w.box.M_continuousPhysics = false // it writes package variables, so worlds would race
	w.box.M_warmStarting = false
	w.box.SetAllowSleeping(false) // the motion says when a disc rests
	w.box.SetContactListener(&w.gate)
	for e := South; e <= West; e++ {
		w.addFrame(e)
	}
	for id := range m.on.All() {
		w.addDisc(id, m.discs[id].at)
	}
	return w
}

func toBox(v Vec) box2d.B2Vec2   { return box2d.B2Vec2(v.Scale(1 / unit)) }
func fromBox(v box2d.B2Vec2) Vec { return Vec(v).Scale(unit) }

func (w *world) addFrame(e Edge) {
	const halfWidth = 32.0
	def := box2d.MakeB2BodyDef()
	def.Position = toBox(e.ToBoard(Vec{0, -(HalfSurface - skin + halfWidth + box2d.B2_polygonRadius*unit)}))
	half := toBox(e.ToBoard(Vec{HalfSurface + halfWidth, halfWidth}))
	shape := box2d.MakeB2PolygonShape()
	shape.SetAsBox(math.Abs(half.X), math.Abs(half.Y))
	w.frame[e] = w.box.CreateBody(&def)
	w.frame[e].CreateFixture(&shape, 0)
}

func (w *world) addDisc(id int, at Vec) {
	def := box2d.MakeB2BodyDef()
	def.Type, def.Position, def.FixedRotation, def.Awake = box2d.B2BodyType.B2_dynamicBody, toBox(at), !w.Grips(), false
	radius := Radius(id) / unit
	shape := box2d.MakeB2CircleShape()
	shape.M_radius = (Radius(id) + skin) / unit
	body := w.box.CreateBody(&def)
	body.CreateFixture(&shape, 0)
	body.SetMassData(&box2d.B2MassData{Mass: mass(id), I: mass(id) * radius * radius / 2})
	w.bodies[id] = body
}

// slide moves every disc on by dt seconds in which none meets anything. Box2D
// knows no dry friction, so each disc is given its mean velocity, in distance a step.
func (w *world) slide(dt float64) {
	if dt == 0 {
		return
	}
	for id := range w.moving.All() {
		d := &w.discs[id]
		w.bodies[id].SetLinearVelocity(toBox(d.heading.Scale(w.travel(d, dt))))
	}
	w.box.Step(1, 0, 0)
	w.now += dt
	for id := range w.moving.All() {
		w.discs[id].at = fromBox(w.bodies[id].GetPosition())
		w.slow(&w.discs[id], dt)
		w.bodies[id].SetAwake(false)
	}
}

// collide resolves the contact of two discs, and returns their closing speed.
func (w *world) collide(a, b int) float64 {
	normal, closing := w.approach(a, b)
	impulse, share := w.solve(gate{a: w.bodies[a], b: w.bodies[b], restitution: w.restitution(closing), friction: w.DiscFriction}, a, b)
	if w.DiscFriction == 0 {
		w.push(a, normal.Scale(-1), impulse)
		w.push(b, normal, impulse)
		return closing
	}
	one, other := w.touching(a, b, normal)
	w.throw(one, impulse, share)
	w.throw(other, impulse, share)
	return closing
}

// rebound resolves a contact with the frame, and returns the closing speed.
func (w *world) rebound(id int, e Edge) float64 {
	closing := -w.discs[id].velocity().Dot(e.inward())
	impulse, share := w.solve(gate{a: w.bodies[id], b: w.frame[e], restitution: w.FrameRestitution, friction: w.FrameFriction}, id)
	if w.FrameFriction == 0 {
		w.push(id, e.inward(), impulse)
	} else {
		w.throw(w.touchingFrame(id, e), impulse, share)
	}
	return closing
}

// solve returns the impulse that Box2D finds in a contact of the given discs,
// and the sideways impulse as a share of it, anticlockwise along either rim.
func (w *world) solve(contact gate, ids ...int) (impulse, share float64) {
	for _, id := range ids {
		w.bodies[id].SetLinearVelocity(toBox(w.discs[id].velocity().Scale(haste)))
		w.bodies[id].SetAngularVelocity(w.spins[id].at(w.now) / Radius(id) * haste)
		// A sleeper's other contacts would not pass the gate again, and might still be open.
		w.bodies[id].SetAwake(true)
	}
	// Box2D limits friction by the normal impulse of the iteration before. For
	// discs neither direction disturbs the other, so the second is exact.
	iterations := 1
	if contact.friction > 0 {
		iterations = 2
	}
	w.gate = contact
	w.box.Step(instant, iterations, 0)
	contact, w.gate = w.gate, gate{}
	for _, id := range ids {
		w.bodies[id].SetAwake(false)
	}
	if contact.impulse > 0 {
		share = contact.sideways / contact.impulse
	}
	return mul(contact.impulse, unit/haste), share
}

func (w *world) drop(id int) {
	w.box.DestroyBody(w.bodies[id])
	w.motion.drop(id)
}

// gate lets Box2D solve the one contact that is due. Left to itself it would
// solve all contacts of touching discs at once, where real coins pass a blow along.
type gate struct {
	a, b              *box2d.B2Body
	restitution       float64
	friction          float64
	impulse, sideways float64 // what Box2D found
}

// PreSolve is called by Box2D for each pair of shapes that touch.
func (g *gate) PreSolve(c box2d.B2ContactInterface, _ box2d.B2Manifold) {
	a, b := c.GetFixtureA().GetBody(), c.GetFixtureB().GetBody()
	c.SetEnabled(a == g.a && b == g.b || a == g.b && b == g.a)
	c.SetRestitution(g.restitution)
	c.SetFriction(g.friction)
}

// PostSolve is called by Box2D for each contact that it has solved.
func (g *gate) PostSolve(_ box2d.B2ContactInterface, impulse *box2d.B2ContactImpulse) {
	g.impulse, g.sideways = impulse.NormalImpulses[0], impulse.TangentImpulses[0]
}

func (*gate) BeginContact(box2d.B2ContactInterface) {}
func (*gate) EndContact(box2d.B2ContactInterface)   {}
