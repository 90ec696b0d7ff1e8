package task_test

import (
	"context"
	"slices"
	"testing"

	"carrom/ui/loop/task"
	"carrom/ui/uitest"
)

func TestOnlyTheLatestWorkEnds(t *testing.T) {
	var (
		clock uitest.Clock
		job   task.Latest
		ended []string
	)
	for _, name := range []string{"first", "second"} {
		job.Start(&clock, func(context.Context) func() { return func() { ended = append(ended, name) } })
	}
	if clock.Finish(); !slices.Equal(ended, []string{"second"}) || job.Busy() {
		t.Errorf("%q ended; busy: %v", ended, job.Busy())
	}
	job.Start(&clock, func(ctx context.Context) func() {
		<-ctx.Done()
		return func() { t.Error("work that was stopped ended") }
	})
	job.Stop()
	clock.Finish()
}

func TestAQueueKeepsItsOrderAndDoesNotHoldTheCaller(t *testing.T) {
	var (
		clock         uitest.Clock
		worked, ended []int
	)
	q, slowDisk := task.NewQueue(&clock), make(chan struct{})
	for i := range 50 {
		q.Do(func() func() {
			<-slowDisk
			worked = append(worked, i)
			return func() { ended = append(ended, i) }
		})
	}
	close(slowDisk)
	q.Wait()
	if clock.Finish(); len(worked) != 50 || !slices.IsSorted(worked) || !slices.Equal(ended, worked) {
		t.Errorf("worked %v, ended %v", worked, ended)
	}
}
