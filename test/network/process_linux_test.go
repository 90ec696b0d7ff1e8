package network

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"time"

	"carrom/match"
)

// patience is far more than any step needs, so that only a hang fails by it.
const patience = 3 * time.Minute

// process is a running carromctl, with all it has printed.
type process struct {
	*machine
	cmd     *exec.Cmd
	input   io.Writer
	started time.Time
	exited  chan struct{}

	mu    sync.Mutex
	lines []printed
	read  int // lines that await has passed
}

type printed struct {
	text string
	at   time.Time
}

func (m *machine) start(args ...string) *process {
	m.Helper()
	return m.run(append([]string{m.binary}, args...)...)
}

func (m *machine) run(args ...string) *process {
	m.Helper()
	p := &process{machine: m, cmd: m.command(args...), started: time.Now(), exited: make(chan struct{})}
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	output, err := p.cmd.StdoutPipe()
	p.cmd.Stderr = p.cmd.Stdout
	if err == nil {
		p.input, err = p.cmd.StdinPipe()
	}
	if err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		m.Fatal(err)
	}
	go func() {
		defer close(p.exited)
		for lines := bufio.NewScanner(output); lines.Scan(); {
			p.mu.Lock()
			p.lines = append(p.lines, printed{lines.Text(), time.Now()})
			p.mu.Unlock()
		}
		_ = p.cmd.Wait() // the state is looked at instead
	}()
	m.Cleanup(func() {
		if p.kill(); m.Failed() {
			m.Logf("%s: %v\n%s", m.name, args, p.transcript())
		}
	})
	return p
}

// sit plays with easy bots, which are cheap, and whose games are never over in a few strokes.
func (m *machine) sit(command string, args ...string) *process {
	return m.start(append([]string{command, "--bot", "easy", "--name", m.name, "--data", m.dir, "--out", m.record()}, args...)...)
}

func (m *machine) host(args ...string) *process {
	return m.sit("host", append([]string{"--length", "board"}, args...)...)
}

func (m *machine) join(invitation string, args ...string) *process {
	return m.sit("join", append([]string{invitation, "--wait", "0"}, args...)...)
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have ended
	<-p.exited
}

func (p *process) transcript() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	var text strings.Builder
	for _, line := range p.lines {
		fmt.Fprintf(&text, "%s %s\n", line.at.Format("04:05.000"), line.text)
	}
	return text.String()
}

// await returns the next line that matches, cut down to the pattern's last group.
func (p *process) await(pattern string) printed {
	p.Helper()
	wanted, deadline := regexp.MustCompile(pattern), time.After(patience)
	for alive := true; ; {
		p.mu.Lock()
		lines := p.lines[p.read:]
		p.mu.Unlock()
		for _, line := range lines {
			p.read++
			if groups := wanted.FindStringSubmatch(line.text); groups != nil {
				return printed{groups[len(groups)-1], line.at}
			}
		}
		if !alive {
			p.Fatalf("%s never printed %q", p.name, pattern)
		}
		select {
		case <-p.exited:
			alive = false
		case <-deadline:
			alive = false
		case <-time.After(5 * time.Millisecond):
		}
	}
}

func (p *process) code() string { return p.await(`^code: (.*)`).text }
func (p *process) link() string { return p.await(`^link: (.*)`).text }

func (p *process) exitsWith(status int) {
	p.Helper()
	select {
	case <-p.exited:
	case <-time.After(patience):
		p.Fatalf("%s did not end", p.name)
	}
	if got := p.cmd.ProcessState.ExitCode(); got != status {
		p.Fatalf("%s ended with status %d, want %d", p.name, got, status)
	}
}

func (m *machine) recordNow() []byte {
	m.Helper()
	record, err := os.ReadFile(m.record())
	if err != nil {
		m.Fatal(err)
	}
	return record
}

// finish waits for the players, and returns the record that all of them hold, of a game of strokes alone.
func (s scene) finish(players ...*process) []byte {
	s.Helper()
	game := s.end(players...)
	if game.Len() != game.Strokes() {
		s.Fatalf("the game was not played to its end:\n%s", game.Bytes())
	}
	return game.Bytes()
}

// end waits for the players, and returns the one finished game that all of them hold.
func (s scene) end(players ...*process) *match.Game {
	s.Helper()
	for _, p := range players {
		p.exitsWith(0)
	}
	record := players[0].recordNow()
	for _, p := range players[1:] {
		if !bytes.Equal(p.recordNow(), record) {
			s.Fatalf("the records of %s and %s differ", players[0].name, p.name)
		}
	}
	game, err := match.Read(bytes.NewReader(record))
	if err != nil || !game.Over() {
		s.Fatalf("the record is not of a finished game (%v):\n%s", err, record)
	}
	return game
}
