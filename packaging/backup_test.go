package packaging

import (
	"bytes"
	"encoding/xml"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"carrom/match"
	"carrom/p2p"
	"carrom/player"
	"carrom/player/people"
	"carrom/rules"
	"carrom/sim"
)

type backupRule struct {
	Domain string `xml:"domain,attr"`
	Path   string `xml:"path,attr"`
	Flags  string `xml:"requireFlags,attr"`
}

type backupRules struct {
	Include   []backupRule `xml:"include"`
	Exclude   []backupRule `xml:"exclude"`
	Encrypted bool         `xml:"disableIfNoEncryptionCapabilities,attr"`
	Cloud     *backupRules `xml:"cloud-backup"`
	Transfer  *backupRules `xml:"device-transfer"`
}

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readRules(t *testing.T, name string) (r backupRules) {
	data, err := os.ReadFile(filepath.Join("android/res/xml", name))
	succeed(t, err)
	succeed(t, xml.Unmarshal(data, &r))
	return r
}

// restore copies an app's files as BackupAgent.onFullBackup and fullBackupFileTree choose them, for a transport with one flag or none.
func (r backupRules) restore(t *testing.T, files, flag string) string {
	to := t.TempDir()
	for _, include := range r.Include {
		if include.Domain != "file" || include.Flags != "" && include.Flags != flag || r.Encrypted && flag != "clientSideEncryption" {
			continue
		}
		succeed(t, fs.WalkDir(os.DirFS(files), include.Path, func(path string, d fs.DirEntry, err error) error {
			switch left := slices.Contains(r.Exclude, backupRule{Domain: "file", Path: path}); {
			case err != nil:
				return err
			case left && d.IsDir():
				return fs.SkipDir
			case left:
				return nil
			case d.IsDir():
				return os.MkdirAll(filepath.Join(to, path), 0o700)
			}
			data, err := os.ReadFile(filepath.Join(files, path))
			succeed(t, err)
			return os.WriteFile(filepath.Join(to, path), data, 0o600)
		}))
	}
	return filepath.Join(to, "fyne")
}

// keyAtATable opens a table on the loopback, and returns the file of the key that it used.
func keyAtATable(t *testing.T, dir string) []byte {
	table, err := p2p.Host(p2p.Options{Dir: dir, Loopback: t.TempDir()}, rules.Default())
	succeed(t, err)
	table.Close()
	<-table.Done()
	key, err := os.ReadFile(filepath.Join(dir, "friends", "identity"))
	succeed(t, err)
	return key
}

func TestAndroidsBackupRestoresEveryGameWithAFreshKey(t *testing.T) {
	files := t.TempDir()
	old, err := player.Open(filepath.Join(files, "fyne")) // Fyne's rootConfigDir on Android
	succeed(t, err)
	var asha people.Person
	succeed(t, old.ChangePeople(func(r *people.Roster) (err error) {
		asha, err = r.Add("Asha")
		return err
	}))
	play := func(move func(*match.Game) (*match.Game, error)) {
		g, err := match.New(match.NewHeader(rules.Default(), []match.Player{{Name: "Asha"}, {Name: "Bimal"}}))
		succeed(t, err)
		g, err = move(g)
		succeed(t, err)
		slot := old.Begin(g.Header(), people.Seating{asha.ID})
		t.Cleanup(slot.Close) // it is still open when the phone is lost
		succeed(t, slot.Save(g))
	}
	play(func(g *match.Game) (*match.Game, error) { return g.Resign(1) })
	play(func(g *match.Game) (*match.Game, error) { return g.Play(sim.Stroke{Power: 130_000}) })
	before, err := old.Settings()
	succeed(t, err)
	after := before
	after.Language, after.Internet = "ne", true
	succeed(t, old.ChangeSettings(before, after))
	key := keyAtATable(t, old.Dir())

	earlier, later := readRules(t, "backup_28.xml"), readRules(t, "backup_31.xml")
	for name, dir := range map[string]string{
		"Android 9's cloud": earlier.restore(t, files, "clientSideEncryption"), "Android 9's transfer": earlier.restore(t, files, "deviceToDeviceTransfer"),
		"Android 12's cloud": later.Cloud.restore(t, files, "clientSideEncryption"), "Android 12's transfer": later.Transfer.restore(t, files, ""),
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := os.Stat(filepath.Join(dir, "friends")); err == nil {
				t.Error("the key has travelled")
			}
			l, err := player.Open(dir)
			succeed(t, err)
			games, err := l.Games()
			if len(games) != 2 || err != nil || l.People().ByID(asha.ID).Name != "Asha" || len(l.Damage()) > 0 {
				t.Errorf("there are %d games and %v: %v", len(games), l.People().All(), err)
			}
			if latest, err := l.Latest(false); latest == nil || latest.Full.Strokes() != 1 {
				t.Errorf("the game to continue is %v: %v", latest, err)
			}
			if s, err := l.Settings(); s.Language != "ne" || s.Internet {
				t.Errorf("the settings are %+v: %v", s, err)
			}
			if bytes.Equal(keyAtATable(t, dir), key) {
				t.Error("two phones have one key")
			}
		})
	}
	for _, dir := range []string{earlier.restore(t, files, ""), later.Cloud.restore(t, files, "")} {
		if _, err := os.Stat(dir); err == nil {
			t.Error("something goes to a cloud that the phone does not encrypt for")
		}
	}
}
