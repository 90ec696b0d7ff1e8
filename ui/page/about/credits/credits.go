// Package credits holds the licences of what is linked into the app, on any
// system. "make licences" gathers them. It knows nothing of the toolkit.
package credits

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/json"
	"fmt"
)

//go:embed credits.json.gz
var packed []byte

// Part is a module or other work that the app includes.
type Part struct {
	Name    string   `json:"name"`
	Version string   `json:"version,omitempty"`
	Notices []Notice `json:"notices"`
}

// Notice is a licence file, as its authors wrote it.
type Notice struct {
	File string `json:"file"`
	Text string `json:"text"`
}

// Load unpacks the parts.
func Load() ([]Part, error) {
	var parts []Part
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		err = json.NewDecoder(r).Decode(&parts)
	}
	if err != nil {
		return nil, fmt.Errorf("the list of licences: %w", err)
	}
	return parts, nil
}
