package android

import (
	"io"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage/repository"

	"carrom/match"
)

func TestAnIntentIsActedOnOnce(t *testing.T) {
	type step struct {
		intent Intent
		want   string
	}
	for name, steps := range map[string][]step{
		"a link starts the app":    {{Intent{URI: "a"}, "a"}, {Intent{URI: "a"}, ""}, {Intent{URI: "b"}, "b"}},
		"the launcher starts it":   {{Intent{}, ""}, {Intent{URI: "a"}, "a"}, {Intent{}, ""}, {Intent{URI: "a"}, "a"}},
		"the recent apps start it": {{Intent{"old", true}, ""}, {Intent{"old", true}, ""}, {Intent{"new", true}, "new"}},
	} {
		var intents Intents
		for i, s := range steps {
			if got := intents.Fresh(s.intent); got != s.want {
				t.Errorf("%s: step %d gave %q, want %q", name, i, got, s.want)
			}
		}
	}
}

// provider is another app's content, by path.
type provider struct {
	repository.Repository
	files map[string]string
}

type stream struct {
	io.ReadCloser
	uri fyne.URI
}

func (s stream) URI() fyne.URI { return s.uri }

func (p provider) Reader(uri fyne.URI) (fyne.URIReadCloser, error) {
	text, ok := p.files[uri.Path()]
	if !ok {
		return nil, os.ErrNotExist
	}
	return stream{io.NopCloser(strings.NewReader(text)), uri}, nil
}

func TestContentBecomesAFileAndALinkStaysALink(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	huge := strings.Repeat("x", match.MaxSize+99)
	repository.Register("content", provider{files: map[string]string{"/game": "carrom 1\n", "/huge": huge}})
	for uri, want := range map[string]string{"content://chat.files/game": "carrom 1\n", "content://chat.files/huge": huge[:match.MaxSize+1]} {
		if got, err := os.ReadFile(Argument(uri)); err != nil || string(got) != want {
			t.Errorf("%s gave %d bytes, want %d: %v", uri, len(got), len(want), err)
		}
	}
	for _, uri := range []string{"carrom://join/abc", "content://chat.files/gone"} {
		if got := Argument(uri); got != uri {
			t.Errorf("%s became %s", uri, got)
		}
	}
}
