package p2p

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/libp2p/go-libp2p/core/peer"

	"carrom/match"
	"carrom/p2p/internal/invite"
	"carrom/p2p/internal/wire"
)

// quantum is the step of the made-up clock.
const quantum = 50 * time.Millisecond

// world is some machines with a made-up clock, network and disk.
type world struct {
	dice    *rand.Rand
	now     time.Time
	table   hostState // as it is opened
	devices []*device // the host first
	links   []*link
	streams streamID
	lag     int  // the most quanta that a message or a write takes
	encoded bool // messages pass through JSON, which is slow
	bug     bug
	checks
}

// device is a phone, which outlasts the machines that run on it.
type device struct {
	*world
	name   string
	id     peer.ID
	person Person
	watch  Watching
	byCode bool

	machine *machine // nil unless the app is at the table
	out     output
	link    *link // a guest's
	fuse    int   // it is killed after so many more steps, if that is above zero
	offTill time.Time
	cutTill time.Time // it has no network before then

	job       *write
	result    *written // of the job, once the disk has done it
	saved     *file
	behind    bool
	fullTill  [2]time.Time // for tables, and for the history
	history   []Played
	nextVisit time.Time // when it next ticks or dials
	habits
	memory
}

// link is one stream. End 0 is the host's.
type link struct {
	id       streamID
	ends     [2]*device
	open     [2]bool
	queue    [2][]parcel // on its way to each end
	heard    [2]time.Time
	spoke    [2]time.Time
	saidBye  [2]bool
	hangedUp [2]bool
}

// parcel is a message or, with reset, word that the other end has gone.
type parcel struct {
	due     time.Time
	message wire.Message
	reset   bool
}

// plainKey signs with a checksum, since real signatures would take most of the time.
type plainKey peer.ID

func (k plainKey) Sign(text []byte) ([]byte, error) {
	return fmt.Append([]byte(k), crc32.ChecksumIEEE(text)), nil
}

func (k plainKey) Signed(text, signature []byte) bool {
	own, _ := k.Sign(text)
	return bytes.Equal(own, signature)
}

func newWorld(seed uint64, table hostState) *world {
	table.Code, table.Token = 123456751, make([]byte, invite.TokenSize)
	w := &world{dice: rand.New(rand.NewPCG(seed, 1)), now: time.Unix(1.8e9, 0), table: table}
	w.add("Asha", WatchNever)
	return w
}

func (w *world) add(name string, watch Watching) *device {
	n := len(w.devices)
	d := &device{world: w, name: name, watch: watch, id: peer.ID([]byte{0, 1, byte(n)})}
	d.person = Person{Device: fmt.Sprint("device", n), ID: name, Name: name, Face: n, Colour: n}
	w.devices = append(w.devices, d)
	return d
}

func (w *world) host() *device { return w.devices[0] }

func (d *device) hosting() bool { return d == d.host() }

// open starts the app at the table, from the device's file if it has one.
func (d *device) open() {
	s := setup{
		me: d.person, watch: d.watch, toss: true, idleAfter: 10 * time.Second,
		key: plainKey(d.id), dice: rand.New(rand.NewPCG(d.dice.Uint64(), 2)), verify: verifyByPower,
	}
	hosts, guests, token := d.table, guestState{Code: d.table.Code}, d.table.Token
	var game *match.Game
	if d.saved != nil {
		f := d.reread()
		game = f.game
		if d.hosting() {
			hosts = *f.head.Host
		} else {
			guests = *f.head.Guest
		}
	}
	if d.byCode {
		token = nil
	}
	if d.hosting() {
		d.machine = newHost(s, hosts, game, d.behind, d.now)
	} else {
		d.machine = newGuest(s, guests, game, token, d.behind && d.saved != nil, d.now)
	}
	if d.bug.role != nil {
		d.machine.role = d.bug.role(d.machine.role)
	}
	d.restarted()
	_ = d.step(tick{})
}

func (d *device) reread() *file {
	if !d.encoded {
		return d.saved
	}
	data, err := d.saved.bytes()
	f, parseErr := parseFile(data)
	if err := errors.Join(err, parseErr); err != nil {
		d.fail(unreadable, "%s cannot read its file: %v", d.name, err)
		return d.saved
	}
	return f
}

func (d *device) step(e event) error {
	if d.machine == nil {
		return ErrClosed
	}
	out := d.machine.step(d.now, e)
	if d.bug.output != nil {
		d.bug.output(d.machine, &out)
	}
	d.out = out
	d.inspect()
	if out.write != nil {
		d.job = out.write
	}
	for _, s := range out.sends {
		l, end := d.linkOf(s.stream)
		for _, m := range s.messages {
			l.send(end, m)
		}
	}
	for _, id := range out.hangUps {
		l, end := d.linkOf(id)
		l.hangedUp[end] = true
	}
	d.fuse--
	if d.fuse == 0 || out.putAway && out.offline {
		d.kill()
	}
	return out.err
}

func (d *device) do(a action) bool { return d.step(a) == nil }

// kill ends the app. What it has sent may or may not arrive, and its peers may or may not be told.
func (d *device) kill() {
	if d.machine == nil {
		return
	}
	d.killed()
	d.machine, d.job, d.result, d.link, d.fuse = nil, nil, nil, nil, 0
	for _, l := range d.links {
		if end := slices.Index(l.ends[:], d); end >= 0 && l.open[end] {
			l.open[end] = false
			l.queue[1-end] = l.queue[1-end][:d.dice.IntN(len(l.queue[1-end])+1)]
			if d.dice.IntN(2) == 0 {
				l.post(1-end, parcel{reset: true})
			}
		}
	}
}

var errFull = errors.New("no space left")

func (d *device) save(f *file) error {
	if d.now.Before(d.fullTill[0]) {
		return errFull
	}
	d.saved, d.behind = f, false
	return nil
}

func (d *device) drop() error {
	d.saved = nil
	return nil
}

func (d *device) keep(p Played) error {
	if d.now.Before(d.fullTill[1]) {
		return errFull
	}
	d.history = append(d.history, p)
	d.claim(d, p.Game, true)
	return nil
}

func (d *device) markBehind() { d.behind = !d.bug.noMark }

func (d *device) linkOf(id streamID) (*link, int) {
	l := d.links[slices.IndexFunc(d.links, func(l *link) bool { return l.id == id })]
	return l, slices.Index(l.ends[:], d)
}

func (l *link) send(from int, m wire.Message) {
	w := l.ends[0].world
	if m.Hello != nil || m.Bye != "" {
		m.Version = wire.Version
	}
	if w.encoded {
		line, err := json.Marshal(m)
		decoded, decodeErr := wire.Decode(line)
		if err := errors.Join(err, decodeErr); err != nil {
			w.fail(unreadable, "%s: %v", line, err)
		}
		m = decoded
	}
	l.spoke[from], l.saidBye[from] = w.now, m.Bye != ""
	l.post(1-from, parcel{message: m})
}

func (l *link) post(to int, p parcel) {
	w := l.ends[0].world
	p.due = w.now.Add(time.Duration(w.dice.IntN(w.lag+1)) * quantum)
	l.queue[to] = append(l.queue[to], p)
}

// close ends one end of a stream.
func (l *link) close(end int) {
	if l.open[end] {
		l.open[end] = false
		l.post(1-end, parcel{reset: true})
		if end == 1 {
			l.ends[1].link = nil
		}
		_ = l.ends[end].step(cut{stream: l.id})
	}
}

func (l *link) up() bool {
	now := l.ends[0].now
	return !now.Before(l.ends[0].cutTill) && !now.Before(l.ends[1].cutTill)
}

// run does for one end what wire.Talk does.
func (l *link) run(end int) {
	d := l.ends[end]
	for l.open[end] && !l.hangedUp[end] && l.up() && len(l.queue[end]) > 0 && !d.now.Before(l.queue[end][0].due) {
		p := l.queue[end][0]
		l.queue[end], l.heard[end] = l.queue[end][1:], d.now
		if !p.reset {
			_ = d.step(heard{l.id, p.message})
		}
		if p.reset || p.message.Bye != "" {
			l.close(end)
		}
	}
	switch {
	case !l.open[end]:
	case l.hangedUp[end] || d.now.Sub(l.heard[end]) >= wire.Silence:
		l.queue[1-end] = nil
		l.close(end)
	case !l.saidBye[end] && d.now.Sub(l.spoke[end]) >= wire.Heartbeat:
		l.send(end, wire.Message{})
	}
}

func (d *device) dial(relayed bool) {
	host := d.host()
	if d.link != nil || d.out.offline || host.machine == nil || host.out.offline || d.now.Before(d.cutTill) || d.now.Before(host.cutTill) {
		return
	}
	d.streams++
	now := [2]time.Time{d.now, d.now}
	l := &link{id: d.streams, ends: [2]*device{host, d}, open: [2]bool{true, true}, heard: now, spoke: now}
	d.link, d.links = l, append(d.links, l)
	_ = host.step(opened{stream: l.id, peer: d.id, relayed: relayed})
	_ = d.step(opened{stream: l.id, peer: host.id, relayed: relayed})
}

// useDisk takes a job one stage on, so that a kill can come before the write or before word of it.
func (d *device) useDisk() {
	switch {
	case d.job == nil || d.dice.IntN(d.lag+1) > 1:
	case d.result == nil:
		d.result = new(d.job.perform(d))
		d.wrote(*d.result)
	default:
		result := *d.result
		d.job, d.result = nil, nil
		_ = d.step(result)
	}
}

// pass lets one quantum go by. Each device that is due a tick is then visited.
func (w *world) pass(visit func(*device)) {
	w.now = w.now.Add(quantum)
	for _, l := range w.links {
		l.run(0)
		l.run(1)
	}
	w.links = slices.DeleteFunc(w.links, func(l *link) bool { return !l.open[0] && !l.open[1] })
	for _, d := range w.devices {
		d.useDisk()
		d.countTime()
		if w.now.Before(d.nextVisit) {
			continue
		}
		d.nextVisit = w.now.Add(time.Duration(8+w.dice.IntN(8)) * quantum)
		_ = d.step(tick{})
		if d.machine != nil && !d.hosting() {
			d.dial(d.relayed)
		}
		visit(d)
	}
}
