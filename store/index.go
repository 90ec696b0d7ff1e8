package store

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

// The index only saves time: one that is missing, damaged or of another version is made again.
const (
	indexName    = "history.index"
	indexVersion = 3
)

func (s *Store) loadIndex() map[string]*indexed {
	var doc envelope[[]*indexed]
	data, err := os.ReadFile(filepath.Join(s.dir, indexName))
	if err != nil || json.Unmarshal(data, &doc) != nil || doc.Version != indexVersion {
		return nil
	}
	index := make(map[string]*indexed, len(doc.Data))
	for _, entry := range doc.Data {
		if entry != nil && entry.Summary.plausible() {
			index[entry.Summary.ID] = entry
		}
	}
	return index
}

// saveIndex writes one entry at a time, so that a long history is never in memory twice.
func (s *Store) saveIndex() {
	_ = streamVia(filepath.Join(s.dir, tempDir), filepath.Join(s.dir, indexName), func(file io.Writer) error {
		// A bufio.Writer keeps its first error for Flush.
		w := bufio.NewWriter(file)
		_, _ = fmt.Fprintf(w, `{"version":%d,"data":[`, indexVersion)
		entries, comma := json.NewEncoder(w), ""
		for _, entry := range s.index {
			_, _ = w.WriteString(comma)
			if err := entries.Encode(entry); err != nil {
				return err
			}
			comma = ","
		}
		_, _ = w.WriteString("]}")
		return w.Flush()
	})
}
