package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"strings"
	"time"

	"carrom/club"
	"carrom/match"
	"carrom/player"
	"carrom/player/backup"
	"carrom/player/people"
	"carrom/store"
)

const librarySynopsis = `library --data DIR [--import FILE]... [--export FILE]

Brings records and backups into a data folder as the app does, writes a backup of it,
and prints its people and events as JSON. What came in, and what did not, goes to standard error.`

type libraryReport struct {
	Games  int            `json:"games"`
	People []personReport `json:"people"`
	Events []eventReport  `json:"events"`
}

type personReport struct {
	Name   string `json:"name"`
	Games  int    `json:"games"`
	Won    int    `json:"won"`
	Rating int    `json:"rating"`
}

type eventReport struct {
	Name    string   `json:"name"`
	Results int      `json:"results"`
	Table   []string `json:"table"`
}

func runLibrary(_ context.Context, c console, args []string) error {
	flags := flag.NewFlagSet("library", flag.ContinueOnError)
	dir := flags.String("data", "", "the data `folder`, which is made if need be")
	export := flags.String("export", "", "write a backup to this `file`, after any imports")
	var imports []string
	flags.Func("import", "a record or a backup to bring in; give it once for each `file`", func(path string) error {
		imports = append(imports, path)
		return nil
	})
	operands, err := parseFlags(c, flags, librarySynopsis, args)
	switch {
	case err != nil:
		return err
	case len(operands) > 0:
		return fmt.Errorf("%q needs --import before it; see carromctl library --help", operands[0])
	}
	l, err := openLibrary(*dir)
	if err != nil {
		return err
	}
	defer tellDamage(c, l)
	var refused error
	for _, path := range imports {
		if err := importFile(c, l, path); err != nil {
			refused = errors.Join(refused, fmt.Errorf("%s: %w", path, err))
		}
	}
	if refused != nil {
		return refused
	}
	if *export != "" {
		data, err := l.Export(time.Now())
		if err == nil {
			err = store.WriteFile(*export, data)
		}
		if err != nil {
			return err
		}
	}
	report, err := reportOn(l)
	if err != nil {
		return err
	}
	out := json.NewEncoder(c.out)
	out.SetEscapeHTML(false)
	return out.Encode(report)
}

func openLibrary(dir string) (*player.Library, error) {
	if dir == "" {
		return nil, errors.New("name the data folder with --data")
	}
	l, err := player.Open(dir)
	if err != nil {
		return nil, err
	}
	return l, l.Refresh()
}

func tellDamage(c console, l *player.Library) {
	told := map[string]bool{}
	for _, d := range l.Damage() {
		text := d.Error()
		if d.Restored {
			text += "; its last good copy has taken its place"
		}
		if !told[text] {
			_, _ = fmt.Fprintln(c.err, "carromctl:", text)
		}
		told[text] = true
	}
}

func importFile(c console, l *player.Library, path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	data, err := backup.Read(f)
	if err != nil {
		return err
	}
	if backup.Is(data) {
		r, err := l.Import(data)
		if r.Backups > 0 {
			_, _ = fmt.Fprintf(c.err, "%s: %d of %d games are new, with %d people, %d events and %d results; %d disagreements wait to be settled in the app\n",
				path, r.Added, r.Games, r.People, r.Events, r.Results, r.Disagreements)
		}
		for _, left := range r.LeftOut {
			_, _ = fmt.Fprintf(c.err, "%s: left out %.80q: %v\n", path, left.Name, left.Cause)
		}
		return err
	}
	g, err := match.Read(bytes.NewReader(data))
	if err != nil {
		return err
	}
	r, err := l.Receive(g)
	if err == nil && r.Outside {
		_, _ = fmt.Fprintf(c.err, "%s: the game counts for nobody until the app is told who played it\n", path)
	}
	return err
}

func reportOn(l *player.Library) (libraryReport, error) {
	standings, games, err := l.Standings(time.Now())
	if err != nil {
		return libraryReport{}, err
	}
	events, err := l.Events()
	report := libraryReport{Games: len(games), People: []personReport{}, Events: []eventReport{}}
	for _, p := range l.People().Known() {
		career := standings.Career(p.ID)
		report.People = append(report.People, personReport{p.Name, career.Played, career.Won, int(math.Round(standings.Strength(p.ID).Value))})
	}
	for _, e := range events {
		table := []string{}
		for _, entrant := range e.Ranking() {
			table = append(table, entrantName(e.Entrants[entrant], l.People()))
		}
		report.Events = append(report.Events, eventReport{e.Name, len(e.Played()), table})
	}
	return report, err
}

func entrantName(entrant club.Entrant, r *people.Roster) string {
	var names []string
	for _, m := range entrant {
		name := cmp.Or(r.ByID(m.Person).Name, m.Name)
		if m.IsBot() {
			name = string(m.Level) + " bot"
		}
		names = append(names, name)
	}
	return strings.Join(names, " & ")
}
