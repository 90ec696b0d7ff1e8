package shell

import (
	"errors"
	"io/fs"
	"runtime"
	"strings"
	"syscall"

	"carrom/match"
	"carrom/player"
	"carrom/store"
)

// Troubles tells the player what went wrong.
type Troubles struct {
	app          *App
	toldOfDamage map[string]bool // by path
}

// Complain shows what went wrong, in the player's language.
func (t *Troubles) Complain(title string, err error) { t.app.Sheets.Tell(title, t.Explain(err)) }

// Explain names the cause of an error in the player's language.
func (t *Troubles) Explain(err error) string {
	a := t.app
	if damage, ok := errors.AsType[*store.Damage](err); ok {
		return t.explainDamage(damage)
	}
	if fault, ok := errors.AsType[*match.RecordError](err); ok {
		return t.explainRecord(fault)
	}
	switch {
	case diskFull(err):
		return a.T("trouble.disk-full")
	case errors.Is(err, store.ErrInUse):
		return a.T("trouble.in-use")
	case errors.Is(err, player.ErrNotHere):
		return a.T("trouble.not-here")
	case errors.Is(err, store.ErrNewer):
		return a.T("record.newer")
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return a.T("trouble.forbidden")
	case errors.Is(err, fs.ErrNotExist):
		return a.T("trouble.missing")
	}
	return a.T("trouble.unknown", "Detail", err.Error())
}

func diskFull(err error) bool {
	const handleDiskFull, diskFull = 39, 112 // Windows error codes
	code, _ := errors.AsType[syscall.Errno](err)
	if runtime.GOOS == "windows" {
		return code == handleDiskFull || code == diskFull
	}
	return code == syscall.ENOSPC || code == syscall.EDQUOT
}

func (t *Troubles) explainRecord(fault *match.RecordError) string {
	a := t.app
	text := a.T(map[match.Cause]string{
		match.NotARecord: "record.not-a-record", match.Newer: "record.newer", match.TooLarge: "record.too-large",
		match.Cut: "record.cut", match.Altered: "record.altered", match.OutOfOrder: "record.out-of-order",
		match.Impossible: "record.impossible",
	}[fault.Cause], "Size", a.Number(match.MaxSize>>20), "Bytes", a.Number(match.MaxLine))
	if fault.Line == 0 {
		return text
	}
	return a.T("record.at-line", "N", a.Number(fault.Line), "Cause", text)
}

func (t *Troubles) explainDamage(d *store.Damage) string {
	a := t.app
	cause := a.T("trouble.unreadable")
	if _, ok := errors.AsType[*match.RecordError](d.Err); ok || d.Newer() {
		cause = t.Explain(d.Err)
	}
	parts := []string{cause, a.T("trouble.kept-at", "Path", d.Path)}
	if d.ID != "" {
		parts = append(parts, a.T("trouble.sound-part"))
	}
	if d.Restored {
		parts = append(parts, a.T("trouble.restored"))
	}
	return strings.Join(parts, "\n")
}

// ReportDamage tells of stored files that could not be read whole, each once.
func (t *Troubles) ReportDamage(damage []*store.Damage) {
	a := t.app
	const most = 3
	var texts []string
	for _, d := range damage {
		if !t.toldOfDamage[d.Path] {
			t.toldOfDamage[d.Path] = true
			texts = append(texts, t.Explain(d))
		}
	}
	if more := len(texts) - most; more > 0 {
		texts = append(texts[:most], a.N("trouble.more-damage", more))
	}
	if len(texts) > 0 {
		a.Sheets.Tell(a.T("trouble.damage"), strings.Join(texts, "\n\n"))
	}
}
