package main

import (
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"carrom/match"
	"carrom/rules"
	"carrom/sim"
)

// request is a JSON object whose fields are read one by one. It keeps the first
// error, so an op reads all it needs and then looks at err once.
type request struct {
	prefix string // of its fields' names in messages
	fields map[string]json.RawMessage
	read   map[string]bool // the fields that the op has asked for
	inner  []string        // the paths of ignored fields inside those
	err    error
}

func parseObject(name string, text []byte) (*request, error) {
	r := &request{read: map[string]bool{}}
	if name != "" {
		r.prefix = name + "."
	}
	if err := json.Unmarshal(text, &r.fields); err != nil {
		return nil, explainJSON(cmp.Or(name, "a request"), err)
	}
	return r, nil
}

func (r *request) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *request) has(name string) bool {
	r.read[name] = true
	return r.fields[name] != nil && string(r.fields[name]) != "null"
}

// optional reads a field over its default.
func optional[T any](r *request, name string, value T) T {
	if r.has(name) {
		if err := json.Unmarshal(r.fields[name], &value); err != nil {
			r.fail(explainJSON(r.prefix+name, err))
		}
	}
	return value
}

// need reads a field that must be there.
func need[T any](r *request, name string) T {
	if !r.has(name) {
		r.fail(fmt.Errorf("%s%s is missing", r.prefix, name))
	}
	var zero T
	return optional(r, name, zero)
}

// position reads the position of a game that is not over.
func (r *request) position() *match.Position {
	p := need[match.Position](r, "position")
	if r.err == nil {
		r.inner = append(r.inner, positionShape.strangers("position", r.fields["position"])...)
	}
	if p.Over() {
		r.fail(match.ErrOver)
	}
	return &p
}

func (r *request) rules() rules.Rules {
	chosen, err := match.ParseRules(optional[json.RawMessage](r, "rules", nil))
	if err != nil {
		r.fail(explainJSON("rules", err))
	}
	return chosen
}

func (r *request) stroke() sim.Stroke {
	text := need[json.RawMessage](r, "stroke")
	fields, err := parseObject("stroke", text)
	if err != nil {
		r.fail(err)
		return sim.Stroke{}
	}
	s, err := sim.NewStroke(need[float64](fields, "place"), need[float64](fields, "angle"), need[float64](fields, "power"))
	r.fail(cmp.Or(fields.err, err))
	r.inner = append(r.inner, fields.ignored()...)
	return s
}

// placed reads the pieces of a place request, and returns a layout with them moved.
func (r *request) placed(l sim.Layout) sim.Layout {
	var named sim.Set
	for i, text := range need[[]json.RawMessage](r, "pieces") {
		piece, err := parseObject(fmt.Sprintf("pieces[%d]", i), text)
		if err != nil {
			r.fail(err)
			break
		}
		id, at := need[int](piece, "id"), sim.Vec{X: need[float64](piece, "x"), Y: need[float64](piece, "y")}
		r.inner = append(r.inner, piece.ignored()...)
		switch {
		case piece.err != nil:
			r.fail(piece.err)
		case id < 0 || id >= sim.Pieces || !l.On.Has(id):
			r.fail(fmt.Errorf("pieces: piece %d is not on the board", id))
		case named.Has(id):
			r.fail(fmt.Errorf("pieces: piece %d is named twice", id))
		case max(math.Abs(at.X), math.Abs(at.Y)) > sim.HalfSurface:
			r.fail(fmt.Errorf("pieces: piece %d is off the surface at (%v, %v)", id, at.X, at.Y))
		default:
			named |= 1 << id
			l.Put(id, at.Point())
		}
	}
	return l
}

// seed reads any whole number of 64 bits, signed or not. The default is 1.
func (r *request) seed() uint64 {
	text := string(optional(r, "seed", json.RawMessage("1")))
	if seed, err := strconv.ParseUint(text, 10, 64); err == nil {
		return seed
	}
	seed, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		r.fail(errors.New("seed must be a whole number of at most 64 bits"))
	}
	return uint64(seed)
}

// explainJSON rewords an error in the named value for someone who does not write Go.
func explainJSON(name string, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("the line is not valid JSON: %w, at byte %d", syntax, syntax.Offset)
	}
	if field, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return fmt.Errorf("%s: there is no field %.40s", name, field)
	}
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return fmt.Errorf("%s: %w", name, err)
	}
	if wrong.Field != "" {
		name += "." + wrong.Field
	}
	found := map[string]string{"string": "a string", "bool": "true or false", "array": "a list", "object": "an object", "number": "a number"}[wrong.Value]
	if number, ok := strings.CutPrefix(wrong.Value, "number "); ok {
		found = fmt.Sprintf("%.40s", number)
		if _, err := strconv.ParseFloat(number, 64); err != nil || !strings.ContainsAny(number, ".eE") {
			return fmt.Errorf("%s is out of range: %s", name, found)
		}
	}
	return fmt.Errorf("%s: expected %s, not %s", name, describeType(wrong.Type), found)
}

func describeType(t reflect.Type) string {
	if text := reflect.TypeFor[encoding.TextUnmarshaler](); t.Implements(text) || reflect.PointerTo(t).Implements(text) {
		return "a string"
	}
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "a string"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Float64:
		return "a number"
	}
	return "a whole number"
}
