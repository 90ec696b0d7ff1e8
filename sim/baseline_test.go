package sim_test

import (
	"math"
	"testing"

	"github.com/ByteArena/box2d"

	"carrom/sim"
)

// baseline plays a stroke with Box2D used in the usual way: centimetres, a
// fixed 240 steps a second, bullets. It is the yardstick of the benchmarks.
func baseline(l *sim.Layout, e sim.Edge, s sim.Stroke) (rest map[int]sim.Vec) {
	const dt = 1.0 / 240
	world := box2d.MakeB2World(box2d.B2Vec2{})
	world.SetContactListener(discBounce{})
	for edge := sim.South; edge <= sim.West; edge++ {
		def, shape := box2d.MakeB2BodyDef(), box2d.MakeB2PolygonShape()
		def.Position = centimetres(edge.ToBoard(sim.Vec{Y: -(sim.HalfSurface + 50.1)}))
		half := centimetres(edge.ToBoard(sim.Vec{X: sim.HalfSurface + 100, Y: 50}))
		shape.SetAsBox(math.Abs(half.X), math.Abs(half.Y))
		world.CreateBody(&def).CreateFixtureFromDef(fixture(&shape, 0))
	}
	var bodies [sim.Discs]*box2d.B2Body
	for id := range l.On.All() {
		bodies[id] = addBullet(&world, l.At[id].Vec(), sim.CoinRadius, sim.CoinMass)
	}
	bodies[sim.Striker] = addBullet(&world, s.Start(e), sim.StrikerRadius, sim.StrikerMass)
	bodies[sim.Striker].SetLinearVelocity(centimetres(s.Direction(e).Scale(s.Fraction() * sim.TopSpeed)))

	rest = map[int]sim.Vec{}
	for moving := true; moving; {
		world.Step(dt, 8, 3)
		moving = false
		for id, body := range bodies {
			if body == nil {
				continue
			}
			at, v := sim.Vec(body.GetPosition()).Scale(10), sim.Vec(body.GetLinearVelocity()).Scale(10)
			if (sim.Vec{X: math.Abs(at.X), Y: math.Abs(at.Y)}).Sub(sim.Pockets()[2]).Len() < sim.PocketRadius {
				world.DestroyBody(body)
				bodies[id] = nil
				continue
			}
			speed := max(0, v.Len()-sim.Deceleration*dt)
			body.SetLinearVelocity(centimetres(v.Unit().Scale(speed)))
			moving = moving || speed > 0
		}
	}
	for id, body := range bodies {
		if body != nil {
			rest[id] = sim.Vec(body.GetPosition()).Scale(10)
		}
	}
	return rest
}

func centimetres(v sim.Vec) box2d.B2Vec2 { return box2d.B2Vec2(v.Scale(0.1)) }

func fixture(shape box2d.B2ShapeInterface, density float64) *box2d.B2FixtureDef {
	def := box2d.MakeB2FixtureDef()
	def.Shape, def.Density, def.Friction, def.Restitution = shape, density, 0, sim.FrameRestitution
	return &def
}

func addBullet(world *box2d.B2World, at sim.Vec, radius, mass float64) *box2d.B2Body {
	def, shape := box2d.MakeB2BodyDef(), box2d.MakeB2CircleShape()
	def.Type, def.Position, def.Bullet, def.FixedRotation = box2d.B2BodyType.B2_dynamicBody, centimetres(at), true, true
	shape.M_radius = radius / 10
	body := world.CreateBody(&def)
	body.CreateFixtureFromDef(fixture(&shape, mass/(math.Pi*shape.M_radius*shape.M_radius)))
	return body
}

type discBounce struct{}

func (discBounce) PreSolve(c box2d.B2ContactInterface, _ box2d.B2Manifold) {
	if c.GetFixtureA().GetType() == c.GetFixtureB().GetType() {
		c.SetRestitution(sim.DiscRestitution)
	}
}
func (discBounce) BeginContact(box2d.B2ContactInterface)                       {}
func (discBounce) EndContact(box2d.B2ContactInterface)                         {}
func (discBounce) PostSolve(box2d.B2ContactInterface, *box2d.B2ContactImpulse) {}

func TestTheBaselinePlaysTheSameGame(t *testing.T) {
	var l sim.Layout
	l.Put(sim.Queen, sim.Vec{X: 10, Y: -100}.Point())
	s := sim.Stroke{Power: 300_000}
	want, _ := sim.Play(&l, sim.South, s)
	got := baseline(&l, sim.South, s)
	if got[sim.Queen].Sub(want.Rest.At[sim.Queen].Vec()).Len() > 15 || got[sim.Striker].Sub(want.Striker.Vec()).Len() > 15 {
		t.Errorf("the baseline gives %v, and Play %v and %v", got, want.Rest.At[sim.Queen].Vec(), want.Striker.Vec())
	}
}
