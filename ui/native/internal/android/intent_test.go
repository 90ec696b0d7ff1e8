package android

import "testing"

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
