package packaging

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// screen is an X server whose pixels can be read without asking it.
type screen struct {
	display string
	pixels  []byte
}

func newScreen(b *testing.B) screen {
	const width, height = 1100, 740
	dir := b.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height),
		"-fbdir", dir, "-nolisten", "tcp", "-nocursor", "-noreset")
	out, err := server.StdoutPipe()
	check(b, err)
	check(b, server.Start())
	b.Cleanup(func() {
		_ = server.Process.Signal(unix.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	check(b, err)
	f, err := os.Open(filepath.Join(dir, "Xvfb_screen0"))
	check(b, err)
	defer func() { _ = f.Close() }()
	info, err := f.Stat()
	check(b, err)
	file, err := unix.Mmap(int(f.Fd()), 0, int(info.Size()), unix.PROT_READ, unix.MAP_SHARED)
	check(b, err)
	b.Cleanup(func() { _ = unix.Munmap(file) })
	return screen{":" + strings.TrimSpace(number), file[len(file)-4*width*height:]}
}

// look sums the green of a sample of pixels. An empty screen gives 0.
func (s screen) look() (sum int) {
	for i := 1; i < len(s.pixels); i += 4 * 101 {
		sum += int(s.pixels[i])
	}
	return sum
}

// cpuTime reads the clock that counts the time that a process has run, on all its threads.
func cpuTime(b *testing.B, pid int) time.Duration {
	const scheduled = 2
	var t unix.Timespec
	check(b, unix.ClockGettime(int32(^pid<<3|scheduled), &t))
	return time.Duration(t.Nano())
}

// start runs a program, and returns the time to its first frame and to its last, by the clock and in CPU time.
func (s screen) start(b *testing.B, program, home, language string) map[string]time.Duration {
	const settled, patience = 1500 * time.Millisecond, time.Minute
	for s.look() != 0 {
		time.Sleep(time.Millisecond)
	}
	cmd := exec.Command(program)
	cmd.Env = []string{"DISPLAY=" + s.display, "HOME=" + home, "LANG=" + language, "PATH=" + os.Getenv("PATH")}
	began := time.Now()
	check(b, cmd.Start())
	defer func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	}()
	times := map[string]time.Duration{}
	for seen := 0; seen == 0 || time.Since(began) < times["last"]+settled; time.Sleep(2 * time.Millisecond) {
		if time.Since(began) > patience {
			b.Fatalf("%s showed no steady picture", program)
		}
		if now := s.look(); now != seen {
			times["last"], times["last-cpu"] = time.Since(began), cpuTime(b, cmd.Process.Pid)
			if seen == 0 {
				times["first"], times["first-cpu"] = times["last"], times["last-cpu"]
			}
			seen = now
		}
	}
	return times
}

// BenchmarkStart starts the app and an empty Fyne window by turns, and reports
// the medians as ratios. The last frame is the one that completes the start page.
func BenchmarkStart(b *testing.B) {
	dir := b.TempDir()
	run(b, nil, "go", "build", "-o", dir, ".", "./packaging/testdata/empty")
	s := newScreen(b)
	for _, language := range []string{"en_GB", "ne_NP"} {
		b.Run(language, func(b *testing.B) {
			home := b.TempDir()
			samples := map[[2]string][]time.Duration{}
			round := func() {
				for _, program := range []string{"empty", "carrom"} {
					for measure, d := range s.start(b, filepath.Join(dir, program), home, language+".UTF-8") {
						samples[[2]string{program, measure}] = append(samples[[2]string{program, measure}], d)
					}
				}
			}
			round() // fills the caches of fonts and shaders
			clear(samples)
			for b.Loop() {
				round()
			}
			median := func(program, measure string) float64 {
				sorted := slices.Sorted(slices.Values(samples[[2]string{program, measure}]))
				return sorted[len(sorted)/2].Seconds()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*median("empty", "first"), "empty-ms")
			b.ReportMetric(1000*median("empty", "first-cpu"), "empty-cpu-ms")
			for _, measure := range []string{"first", "first-cpu", "last", "last-cpu"} {
				b.ReportMetric(median("carrom", measure)/median("empty", measure), measure+"/empty")
			}
		})
	}
}
