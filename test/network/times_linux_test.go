package network

import (
	"testing"
	"time"
)

const never = "--pace=1h"

// worst reports the longest of the times it is given, in seconds.
type worst map[string]time.Duration

func (w worst) note(name string, from time.Time, to ...printed) {
	for _, line := range to {
		w[name] = max(w[name], line.at.Sub(from))
	}
}

func (w worst) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for name, d := range w {
		b.ReportMetric(d.Seconds(), "s-worst-"+name)
	}
}

// BenchmarkList times a table's appearing, from the start of whichever program starts last.
func BenchmarkList(b *testing.B) {
	_, m := newScene(b).home("asha", "bimal")
	times := worst{}
	for b.Loop() {
		early := m[1].start("join", "--list")
		time.Sleep(100 * time.Millisecond)
		host := m[0].host()
		times.note("list", host.started, early.await(`^table `))
		late := m[1].start("join", "--list")
		times.note("list", late.started, late.await(`^table `))
		for _, p := range []*process{early, late, host} {
			p.kill()
		}
	}
	times.report(b)
}

// BenchmarkCode times a guest's joining by code, from the end of 70 s in which the host had no network and did not know it.
func BenchmarkCode(b *testing.B) {
	wire, m := newScene(b).home("asha", "bimal")
	times := worst{}
	for round := 0; b.Loop(); round++ {
		host := m[0].secondCopy("asha").host("--open")
		code := host.code()
		time.Sleep(3 * time.Second)
		plugIn := wire.unplugged(m[0])
		guest := m[1].secondCopy("bimal").join(code)
		time.Sleep(70*time.Second + time.Duration(round)*700*time.Millisecond)
		back := time.Now()
		plugIn()
		times.note("joined", back, guest.await(`^seat 0`))
		host.kill()
		guest.kill()
	}
	times.report(b)
}

// BenchmarkVerdict times the lobby's saying whether a distant friend can come.
func BenchmarkVerdict(b *testing.B) {
	internet := newScene(b).bridge()
	_, address := internet.relay(1)
	asha := internet.behindNAT("asha", 2, keepingPorts)
	times := worst{}
	for b.Loop() {
		for name, flags := range map[string][]string{"yes": {"--internet", "--relay", address}, "no": {"--internet"}} {
			host := asha.secondCopy(name).host(flags...)
			times.note(name, host.started, host.await(`^reach: `))
			host.kill()
		}
	}
	times.report(b)
}

// BenchmarkCable times both ends' showing a pulled cable, and its mending.
func BenchmarkCable(b *testing.B) {
	b.Run("local", func(b *testing.B) {
		wire, m := newScene(b).home("asha", "bimal")
		host := m[0].host(never)
		pullCables(b, []bridge{wire, wire}, host, m[1].join(host.link(), never), m)
	})
	b.Run("relayed", acrossNATs(randomisingPorts, 0))
	b.Run("punched", acrossNATs(keepingPorts, 0))
	b.Run("relayed-far", acrossNATs(randomisingPorts, abroad))
	b.Run("punched-far", acrossNATs(keepingPorts, abroad))
}

func acrossNATs(translation string, oneWay time.Duration) func(*testing.B) {
	return func(b *testing.B) {
		internet := newScene(b).bridge()
		_, address := internet.relay(1)
		far := internet
		if oneWay > 0 {
			far = internet.beyond(oneWay)
		}
		asha, bimal := internet.behindNAT("asha", 2, translation), far.behindNAT("bimal", 3, translation)
		host := asha.host(never, "--internet", "--relay", address)
		pullCables(b, []bridge{internet, far}, host, bimal.join(host.link(), never, "--internet", "--relay", address), []*machine{asha.router, bimal.router})
	}
}

// pullCables pulls each end's cable in turn, for a different time in each round.
func pullCables(b *testing.B, wires []bridge, host, guest *process, ends []*machine) {
	const back = `: (direct|relayed)`
	host.await(`^seat 1` + back)
	guest.await(`^seat 0` + back)
	times := worst{}
	for round := 0; b.Loop(); round++ {
		time.Sleep(time.Second + time.Duration(round)*70*time.Millisecond)
		pulled := time.Now()
		wires[round%2].cable(ends[round%2], "down")
		times.note("shown", pulled, host.await(`^seat 1: away`), guest.await(`^seat 0: away`))
		time.Sleep(time.Duration(round) * 1300 * time.Millisecond)
		mended := time.Now()
		wires[round%2].cable(ends[round%2], "up")
		times.note("mended", mended, host.await(`^seat 1`+back), guest.await(`^seat 0`+back))
	}
	times.report(b)
}
