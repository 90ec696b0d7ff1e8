package node

import "time"

const (
	shortDial  = 1500 * time.Millisecond
	longOutage = 30 * time.Second
)

// Pacing says how long to give each dial to one peer. A dial that began while
// the network was down backs off by itself, so short ones catch the network's
// return sooner. The zero value is ready for use.
type Pacing struct {
	tries int
	began time.Time     // the latest try
	took  time.Duration // the last that succeeded
	lost  time.Time
}

// Next returns the limit for a try that begins now. Across the internet, where
// the way may be slow, every fourth is long unless the peer was reached lately.
func (p *Pacing) Next(internet bool) time.Duration {
	p.tries++
	p.began = time.Now()
	if internet && p.tries%4 == 1 && time.Since(p.lost) > longOutage {
		return patience
	}
	return min(max(shortDial, 2*p.took), patience)
}

// Reached notes that the latest try succeeded.
func (p *Pacing) Reached() { p.took = time.Since(p.began) }

// Lost notes that the connection has ended.
func (p *Pacing) Lost() { p.tries, p.lost = 0, time.Now() }
