package club

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"carrom/store"
)

// An event is the document event-ID of the data folder. A long one goes on in
// event-ID.2, event-ID.3 and so on, so that a change writes only the last.
const (
	Prefix      = "event-"
	fileVersion = 2

	volumeSteps = 200
)

// volume is one document of an event. Only the first has the terms.
type volume struct {
	*Terms
	Log []*step `json:"log"`
}

// UnmarshalJSON reads either version, and refuses steps that no event could have.
func (v *volume) UnmarshalJSON(data []byte) (err error) {
	var read struct {
		*Terms
		version1
		Log []*step `json:"log"`
	}
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	if read.Terms == nil && read.Log == nil {
		return errors.New("the event has no id")
	}
	if read.Terms != nil {
		if err := read.check(); err != nil {
			return err
		}
	}
	if read.Log == nil {
		if read.Log, err = read.migrate(*read.Terms); err != nil {
			return err
		}
	}
	for i, s := range read.Log {
		if err := s.check(); err != nil {
			return fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	*v = volume{read.Terms, read.Log}
	return nil
}

// MarshalJSON writes the whole event as one document.
func (e *Event) MarshalJSON() ([]byte, error) {
	steps := slices.SortedFunc(slices.Values(e.steps), earlier)
	return json.Marshal(volume{&e.first, append([]*step{}, steps...)})
}

// UnmarshalJSON reads an event that is all in one document.
func (e *Event) UnmarshalJSON(data []byte) error {
	var v volume
	if err := json.Unmarshal(data, &v); err != nil {
		return err
	}
	if v.Terms == nil {
		return errors.New("the event has no id")
	}
	*e = *replay(*v.Terms, pool(v.Log), time.Now)
	return nil
}

var fileName = regexp.MustCompile(`^` + Prefix + `([a-z0-9]{8,32})(?:\.([1-9][0-9]{0,5}))?\.json$`)

// volumes returns the numbers of each event's documents, in order.
func (s Shelf) volumes() (map[string][]int, error) {
	entries, err := os.ReadDir(s.Dir)
	numbers := map[string][]int{}
	for _, entry := range entries {
		if parts := fileName.FindStringSubmatch(entry.Name()); parts != nil {
			number, _ := strconv.Atoi(parts[2])
			numbers[parts[1]] = append(numbers[parts[1]], max(number, 1))
		}
	}
	for _, list := range numbers {
		slices.Sort(list)
	}
	return numbers, err
}

func documentOf(id string, number int) string {
	if number == 1 {
		return Prefix + id
	}
	return Prefix + id + "." + strconv.Itoa(number)
}

// stored is an event as the disk has it.
type stored struct {
	event  *Event // never changed; nil if the first volume is missing
	number int    // of the last volume
	last   volume
	marks  [3]mark
}

// mark tells one state of a file from another. A volume only grows.
type mark struct{ size, modified int64 }

// marksOf is enough to notice another window's change, which is to the last volume or the next.
func (s Shelf) marksOf(id string, last int) (marks [3]mark) {
	for i, number := range []int{1, last, last + 1} {
		if info, err := os.Stat(filepath.Join(s.Dir, documentOf(id, number)+".json")); err == nil {
			marks[i] = mark{info.Size(), info.ModTime().UnixNano()}
		}
	}
	return marks
}

func (s Shelf) read(id string) (*stored, error) {
	if known := s.recall(id); known != nil && known.marks == s.marksOf(id, known.number) {
		return known, nil
	}
	all, err := s.volumes()
	if err != nil {
		return nil, err
	}
	read := &stored{number: slices.Max(append(all[id], 1))}
	read.marks = s.marksOf(id, read.number)
	var (
		terms *Terms
		steps []*step
	)
	for _, number := range all[id] {
		read.last = volume{}
		if err := store.Load(s.Store, documentOf(id, number), fileVersion, &read.last); err != nil {
			return nil, err
		}
		if number == 1 {
			terms = read.last.Terms
		}
		steps = append(steps, read.last.Log...)
	}
	if terms == nil || terms.ID != id {
		return read, fmt.Errorf("the event %s: %w", id, fs.ErrNotExist)
	}
	read.event = replay(*terms, pool(steps), s.clock())
	s.remember(id, read)
	return read, nil
}

// write adds steps to what is stored, which then is e.
func (s Shelf) write(before *stored, e *Event, fresh []*step) error {
	if len(e.steps) > maxStored {
		return ErrFull
	}
	now := *before
	if before.event == nil {
		first, n := volume{&e.first, []*step{}}, min(len(fresh), volumeSteps)
		first.Log, fresh = append(first.Log, fresh[:n]...), fresh[n:]
		if err := store.Save(s.Store, documentOf(e.ID, 1), fileVersion, first); err != nil {
			return err
		}
		if now.number == 1 {
			now.last = first
		}
	} else if now.number == 1 && len(now.last.Log) >= volumeSteps && len(fresh) > 0 {
		// It may still be of version 1, which an older release would take for the whole event.
		if err := store.Save(s.Store, documentOf(e.ID, 1), fileVersion, now.last); err != nil {
			return err
		}
	}
	for len(fresh) > 0 {
		if len(now.last.Log) >= volumeSteps {
			now.number, now.last = now.number+1, volume{}
		}
		n := min(len(fresh), volumeSteps-len(now.last.Log))
		now.last.Log, fresh = slices.Concat(now.last.Log, fresh[:n]), fresh[n:]
		if err := store.Save(s.Store, documentOf(e.ID, now.number), fileVersion, now.last); err != nil {
			return err
		}
	}
	now.event, now.marks = e.Clone(), s.marksOf(e.ID, now.number)
	if before.event != nil { // or else volumes that outlived the first may hold more
		s.remember(e.ID, &now)
	}
	return nil
}
