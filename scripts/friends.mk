# Play between friends. docs/friends.md says what these show.

.PHONY: test-friends-notice bench-friends fuzz-friends

# `go test ./...` hides what a passing package prints, and so would hide a skip.
test: test-friends-notice
test-friends-notice: deps-test
	@cd p2p/scenarios && go test -run '^$$' | grep SKIPPED || true

bench-friends: deps-test
	go test -run '^$$' -bench . -benchtime 10x -timeout 20m ./p2p/scenarios

fuzz-friends:
	go test -run '^$$' -fuzz . -fuzztime 1m -fuzzminimizetime 2s ./p2p/internal/invite
	go test -run '^$$' -fuzz . -fuzztime 1m -fuzzminimizetime 2s ./p2p/internal/wire
	go test -run '^$$' -fuzz . -fuzztime 1m -fuzzminimizetime 2s ./p2p/internal/lan
