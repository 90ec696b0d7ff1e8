package native

import (
	"strings"
	"sync"
)

var (
	arrivals, texts inbox[string]
	failures        inbox[Ability]
)

// Watch calls open, on any goroutine, with each invitation link, path or
// content URI that reaches the app other than as an argument.
func Watch(open func(argument string)) { arrivals.watch(open) }

// WatchText calls read, on any goroutine, with each text that another app shares with this one.
func WatchText(read func(text string)) { texts.watch(read) }

// WatchFailures calls tell, on any goroutine, with what the phone would not do. The game goes on without it.
func WatchFailures(tell func(Ability)) { failures.watch(tell) }

// listen makes each wait a call of its own, since Fyne replaces its reference to the activity whenever that resumes.
func (p *phone) listen() {
	for {
		arrival, err := p.call(string(Arrivals))
		switch kind, text, _ := strings.Cut(arrival, " "); {
		case err != nil:
			p.listening.Store(false) // until the next Poll
			p.fail(Arrivals)
			return
		case kind == "failed":
			p.fail(Ability(text))
		case kind == "text":
			texts.deliver(text)
		default:
			arrivals.deliver(text)
		}
	}
}

// inbox keeps what arrives before anyone is watching.
type inbox[T any] struct {
	mu      sync.Mutex
	take    func(T)
	waiting []T
}

func (b *inbox[T]) watch(take func(T)) {
	b.mu.Lock()
	waiting := b.waiting
	b.take, b.waiting = take, nil
	b.mu.Unlock()
	for _, item := range waiting {
		take(item)
	}
}

func (b *inbox[T]) deliver(item T) {
	b.mu.Lock()
	take := b.take
	if take == nil {
		b.waiting = append(b.waiting, item)
	}
	b.mu.Unlock()
	if take != nil {
		take(item)
	}
}
