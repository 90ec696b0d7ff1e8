package wire

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"golang.org/x/time/rate"
)

// Limits of time and rate. Transports notice a dead link only after a quarter
// of a minute or more, hence the heartbeat.
const (
	Silence   = 4 * time.Second // after which a link counts as lost
	Heartbeat = 500 * time.Millisecond
	aimGap    = 60 * time.Millisecond
	farewell  = 2 * time.Second // how long a Bye is given to arrive

	FromGuest rate.Limit = 50  // messages a second
	FromHost  rate.Limit = 500 // more, since it may send a whole record
)

// maxWrite is in bytes. A write is encrypted as one frame, which is of no use
// unless all of it arrives. If a relay cut the stream sooner than that every
// time, a guest would never catch up.
const maxWrite = 1024

// ErrSilent is returned when nothing has come for Silence.
var ErrSilent = errors.New("the peer fell silent")

// Stream is the part of a libp2p stream or a net.Conn that is needed here.
type Stream interface {
	io.ReadWriter
	SetDeadline(time.Time) error
}

// Talk is one side of a conversation.
type Talk struct {
	Outbox *Outbox
	// Heard gets each message, and a zero one for a heartbeat. It may refuse one, with ErrMalformed.
	Heard   func(Message) error
	Refusal string     // the Bye that answers an unreadable message, if any does
	Rate    rate.Limit // a peer that sends faster is made to wait
}

// Run talks until either side says Bye, when it returns nil, or the stream or
// the context ends. The caller then closes the stream. The time is when the
// peer was last heard.
func (t Talk) Run(ctx context.Context, s Stream) (time.Time, error) {
	heard := time.Now()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	silence := time.AfterFunc(Silence, func() { cancel(ErrSilent) })
	defer silence.Stop()
	context.AfterFunc(ctx, func() { _ = s.SetDeadline(time.Now()) })

	refusal, read := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(read)
		err := t.read(ctx, s, func() {
			heard = time.Now()
			silence.Reset(Silence)
		})
		if t.Refusal != "" && (errors.Is(err, ErrMalformed) || errors.Is(err, ErrNewer) || errors.Is(err, ErrOlder)) {
			close(refusal)
			_, _ = io.CopyN(io.Discard, s, MaxMessage*16) // until the peer hangs up
		}
		cancel(err)
	}()
	if err := t.write(ctx, s, refusal); err != nil {
		// The reader may yet find the Bye of a peer that has hung up.
		select {
		case <-read:
		case <-time.After(Heartbeat):
		}
		cancel(err)
	}
	// Closing at once could throw the Bye away unsent.
	select {
	case <-read:
	case <-time.After(farewell):
	}
	cancel(nil)
	<-read
	if err := context.Cause(ctx); !errors.Is(err, context.Canceled) {
		return heard, err
	}
	return heard, nil
}

func (t Talk) read(ctx context.Context, s Stream, alive func()) error {
	limiter := rate.NewLimiter(t.Rate, 2*int(t.Rate))
	lines := bufio.NewReaderSize(s, MaxMessage+1)
	for {
		line, err := lines.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			return fmt.Errorf("%w: over %d bytes", ErrMalformed, MaxMessage)
		}
		if err != nil {
			return err
		}
		alive()
		if err := limiter.Wait(ctx); err != nil {
			return err
		}
		m, err := Decode(line[:len(line)-1])
		if err != nil {
			return err
		}
		if err := t.Heard(m); err != nil || m.Bye != "" {
			return err
		}
	}
}

func (t Talk) write(ctx context.Context, s Stream, refusal <-chan struct{}) error {
	beat := time.NewTimer(Heartbeat)
	defer beat.Stop()
	for batch := t.Outbox.take(); ; {
		if len(batch) > 0 {
			last := batch[len(batch)-1]
			if err := send(s, batch); err != nil || last.Bye != "" {
				return err
			}
			beat.Reset(Heartbeat)
			if last.Aim != nil {
				time.Sleep(aimGap)
			}
		}
		select {
		case <-ctx.Done():
			return nil
		case <-refusal:
			batch = []Message{{Bye: t.Refusal}} // whose version tells a peer of another which of them must update
		case <-t.Outbox.wake:
			batch = t.Outbox.take()
		case <-beat.C:
			batch = []Message{{}}
		}
	}
}

func send(w io.Writer, batch []Message) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	for _, m := range batch {
		if m.Hello != nil || m.Bye != "" {
			m.Version = Version
		}
		if err := encoder.Encode(m); err != nil {
			return err
		}
	}
	for piece := range slices.Chunk(text.Bytes(), maxWrite) {
		if _, err := w.Write(piece); err != nil {
			return err
		}
	}
	return nil
}
