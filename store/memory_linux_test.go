package store

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

const listVariable = "CARROM_TEST_LIST"

// BenchmarkIndexMemory compares the peak memory of a process that rebuilds the
// index of 50,000 games with that of one that only reads it.
func BenchmarkIndexMemory(b *testing.B) {
	if dir := os.Getenv(listVariable); dir != "" {
		list(must(Open(dir)))
		b.Skip("only measured")
	}
	s, record := open(b), last(history("match")).Bytes()
	first := s.gamePath("game0")
	check(os.WriteFile(first, record, 0o600))
	for i := 1; i < 50_000; i++ {
		check(os.Link(first, s.gamePath(fmt.Sprint("game", i))))
	}
	peak := func() float64 {
		child := exec.Command(os.Args[0], "-test.run=^$", "-test.bench=^BenchmarkIndexMemory$")
		child.Env = append(os.Environ(), listVariable+"="+s.dir)
		check(child.Run())
		return float64(child.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	}
	for b.Loop() {
		_ = os.Remove(filepath.Join(s.dir, indexName))
		rebuild, read := peak(), peak()
		b.ReportMetric(rebuild, "MB-rebuild")
		b.ReportMetric(read, "MB-list")
		b.ReportMetric(rebuild/read, "x-list")
	}
}
