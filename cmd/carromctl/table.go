package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"carrom/ai"
	"carrom/match"
	"carrom/p2p"
	"carrom/store"
)

const patientRetakes = 3 // after which a dispute ends the game

var errAbandoned = errors.New("the game was ended with no winner")

// sitting is a bot at a table, as its host or as a guest.
type sitting struct {
	*tableSettings
	table  *p2p.Table
	report tableReport
	linger time.Duration            // how long the others are given to confirm the end
	attend func(p2p.Snapshot) error // does what only a host or only a guest does
	record recordFile

	thinking *match.Game
	retakes  int // a retake wants another stroke in the same position
	stop     context.CancelFunc
	failed   chan error
}

// play returns when the game is over. An unfinished table stays in the data folder.
func (s *sitting) play(ctx context.Context) error {
	s.stop, s.failed = func() {}, make(chan error, 1)
	s.report.last.Game = s.table.Snapshot().Game
	defer func() {
		s.stop()
		s.table.Close()
		<-s.table.Done()
	}()
	overSince := time.Now()
	for {
		now := s.table.Snapshot()
		if err := errors.Join(s.record.write(now.Game), s.report.tell(now)); err != nil {
			return err
		}
		if now.Phase != p2p.Over {
			overSince = time.Now()
		}
		if now.Settled || now.Phase == p2p.Ended || time.Since(overSince) > s.linger {
			return s.finish(now)
		}
		if err := s.attend(now); err != nil {
			return err
		}
		s.place(now)
		s.answerDispute(now)
		s.think(ctx, now)
		select {
		case <-ctx.Done():
			return errors.New("stopped before the game ended")
		case err := <-s.failed:
			return err
		case <-s.table.Changed():
		case <-time.After(250 * time.Millisecond):
		}
	}
}

func (s *sitting) finish(now p2p.Snapshot) error {
	switch {
	case now.Abandoned:
		return errAbandoned
	case now.Game == nil || !now.Game.Over():
		return now.Ended
	}
	if !now.Hosting {
		s.table.Leave()
	}
	return s.report.result(now.Game)
}

// recordFile is where --out goes. The table writes it too, before it forgets a game.
type recordFile struct {
	path string

	mu      sync.Mutex
	written *match.Game
}

// write never puts a beginning of a finished game in its place, as a snapshot that was overtaken would.
func (f *recordFile) write(game *match.Game) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.path == "" || game == nil || game == f.written || f.written != nil && f.written.Over() && slices.Contains(f.written.History(), game) {
		return nil
	}
	err := store.WriteFile(f.path, game.Bytes())
	if err == nil {
		f.written = game
	}
	return err
}

// tableOptions ties the table to the record's file.
func (s *sitting) tableOptions() p2p.Options {
	o := s.options
	s.record.path, o.Keep = s.out, func(p p2p.Played) error { return s.record.write(p.Game) }
	return o
}

// place can fail only if the table has moved on.
func (s *sitting) place(now p2p.Snapshot) {
	if now.Can.Place {
		_ = s.table.Place(now.Game, ai.Place(now.Game.Position()))
	}
}

// answerDispute can fail only if the table has moved on, which the next snapshot shows.
func (s *sitting) answerDispute(now p2p.Snapshot) {
	switch {
	case !now.Can.Retake:
	case now.Retakes < patientRetakes:
		_ = s.table.Retake()
	default:
		_ = s.table.Abandon()
	}
}

// think keeps one search going for as long as a stroke is wanted in the position.
func (s *sitting) think(ctx context.Context, now p2p.Snapshot) {
	var wanted *match.Game
	if now.Can.Shoot {
		wanted = now.Game
	}
	if wanted == s.thinking && now.Retakes == s.retakes {
		return
	}
	s.stop()
	s.thinking, s.retakes = wanted, now.Retakes
	if wanted == nil {
		return
	}
	s.table.Ready(wanted)
	level := s.level
	if player := now.Seats[wanted.Position().Turn].Player; player.IsBot() {
		level = player.Level
	}
	ctx, s.stop = context.WithCancel(ctx)
	go func() {
		if err := s.shoot(ctx, wanted, level); err != nil && ctx.Err() == nil && !errors.Is(err, p2p.ErrNotNow) && !errors.Is(err, p2p.ErrClosed) {
			select {
			case s.failed <- err:
			default:
			}
		}
	}()
}

func (s *sitting) shoot(ctx context.Context, game *match.Game, level match.Level) error {
	decision, err := ai.Think(ctx, game.Position(), level, rand.Uint64())
	if err != nil {
		return err
	}
	if s.pace > 0 {
		s.table.Aim(decision.Intended)
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(s.pace):
		}
	}
	return s.table.Shoot(game, decision.Played)
}
