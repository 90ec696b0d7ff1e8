package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// ignored returns the paths of the fields that no op asked for.
func (r *request) ignored() []string {
	var paths []string
	for _, name := range slices.Sorted(maps.Keys(r.fields)) {
		if !r.read[name] {
			paths = append(paths, r.prefix+name)
		}
	}
	return append(paths, r.inner...)
}

func (r *request) warnings() []string {
	var warnings []string
	for _, path := range r.ignored() {
		warnings = append(warnings, fmt.Sprintf("%.80s is ignored: this op has no such field", path))
	}
	return warnings
}

// withWarnings adds a last field to a reply, which is always an object with some.
func withWarnings(reply any, warnings []string) (any, error) {
	if len(warnings) == 0 {
		return reply, nil
	}
	object, err := json.Marshal(reply)
	if err != nil {
		return nil, err
	}
	list, err := json.Marshal(warnings)
	return json.RawMessage(fmt.Appendf(nil, `%s,"warnings":%s}`, object[:len(object)-1], list)), err
}

// shape has the fields of an object, or of each object in a list. They are in
// lower case, because encoding/json reads them in any.
type shape map[string]shape

var positionShape = shape{
	"board": nil, "breaker": nil, "turn": nil, "broken": nil, "misses": nil,
	"held": nil, "opened": nil, "dues": nil, "scores": nil, "winners": nil,
	"pieces":  {"id": nil, "x": nil, "y": nil},
	"queen":   {"state": nil, "side": nil},
	"placing": {"coins": nil, "after": nil},
	"rules": {
		"players": nil, "scoring": nil, "length": nil, "queen": nil, "foulendsturn": nil, "queenneedswin": nil,
		"variant": nil, "firstbreak": nil, "forwardonly": nil, "handicap": nil, "clock": nil, "surface": nil,
	},
}

// strangers returns the paths of the fields in a value that the shape lacks.
func (s shape) strangers(path string, value json.RawMessage) (paths []string) {
	var (
		items  []json.RawMessage
		fields map[string]json.RawMessage
	)
	switch {
	case s == nil:
	case json.Unmarshal(value, &fields) == nil:
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			if inner, known := s[strings.ToLower(name)]; known {
				paths = append(paths, inner.strangers(path+"."+name, fields[name])...)
			} else {
				paths = append(paths, path+"."+name)
			}
		}
	case json.Unmarshal(value, &items) == nil:
		for i, item := range items {
			paths = append(paths, s.strangers(fmt.Sprintf("%s[%d]", path, i), item)...)
		}
	}
	return paths
}
