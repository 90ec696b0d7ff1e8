# Each target first installs the system packages that it lacks.
# `make help` prints what follows ## here: a heading, or what a target does.

.DEFAULT_GOAL := help
.NOTPARALLEL:
.PHONY: $(shell sed -n 's/^\([a-z0-9-]*\):.*/\1/p' Makefile)

STROKES = 1000
export PATH := $(PATH):$(CURDIR)/.tools/avahi/usr/bin:$(CURDIR)/.tools/avahi/usr/sbin
BENCH = go test -run '^$$' -bench

## Everyday

help: ## list the targets
	@awk -F ':.*## ' '/^## / { print "\n" substr($$0, 4) } /^[a-z0-9-]+:/ { printf "  %-18s%s\n", $$1, $$2 }' Makefile

run: deps-run ## start the app
	go run .

test: test-go test-race test-arm64 test-licences test-platforms test-workflows ## run every test below

lint: deps-run ## run go vet and golangci-lint
	go vet ./...
	scripts/golangci-lint.sh run ./...

dead-code: deps-run ## list what nothing calls, not even a test
	go tool deadcode -test ./...

bench: bench-base bench-bots bench-coach bench-club bench-window bench-start ## measure speed: all below but friends

## Tests. With CI=true, one that the machine cannot run fails.

# `go test ./...` hides what a passing package prints, and so would hide a skip.
test-go: deps-test ## each package's own
	go test -timeout 20m ./...
	@cd test/network && go test -run '^$$' | grep SKIPPED || true

# The tests that are left out watch other processes, which are built without the detector.
test-race: deps-run ## the short ones of ai, p2p, store and ui, with the race detector
	go test -race -short -timeout 20m ./ai ./p2p/... ./store/... ./player/... ./ui/...

test-arm64: deps-test ## strokes from real games give the same bits on arm64
	scripts/test-arm64.sh $(STROKES)

test-licences: ## the About page has the licence of all that is linked
	go run ./tools/package check-licences

# Only the linking is in question, so the compiler is spared from optimising.
test-platforms: ## the source's types hold on Android, macOS and Windows
	go run ./tools/package typecheck
	GOOS=android GOARCH=arm64 CGO_ENABLED=0 go build -gcflags='all=-N -l -dwarf=false' -ldflags='-w -checklinkname=0' -o /dev/null ./cmd/carromctl

test-workflows: deps-test ## actionlint and shellcheck
	scripts/package-actionlint.sh
	shellcheck -x -P scripts scripts/package*.sh scripts/test-*.sh scripts/try-*.sh packaging/linux/install.sh packaging/android/go

## Measures and long trials, for an idle machine

bench-base: deps-run ## records, the store, sound and messages
	$(BENCH) . ./match ./store ./ui/sound
	$(BENCH) Word -benchtime 1x ./post

bench-bots: ## physics and search
	$(BENCH) . -benchtime 3x ./sim
	$(BENCH) . -benchtime 3x ./ai

bench-coach: ## reviews and clips
	$(BENCH) . -benchtime 1x -cpu 1 ./coach ./ui/part/clip

bench-club: deps-run ## pairing, and entering results
	$(BENCH) . -benchtime 1x ./club ./ui/page/club/hall

bench-window: deps-test ## frames and memory beside a bare scene
	$(BENCH) . -benchtime 1x ./test/xvfb
	$(BENCH) . ./ui/page/history ./ui/page/profile
	$(BENCH) Theme -benchtime 1x ./ui

bench-start: deps-test ## starting, beside an empty window
	$(BENCH) Start -benchtime 30x -timeout 30m ./packaging

bench-friends: deps-test ## joining and playing over a network
	$(BENCH) . -benchtime 10x -timeout 45m ./test/network
	$(BENCH) Simulation ./p2p
	$(BENCH) Watchers -benchtime 1000x -timeout 20m ./p2p

fuzz-friends: ## what a peer or a chat can send, for a minute a parser
	for package in p2p/internal/invite p2p/internal/wire p2p/internal/lan post; do go test -run '^$$' -fuzz . -fuzztime 1m -fuzzminimizetime 2s ./$$package || exit; done

trials: ## the long trials of docs/measurements.md
	go test -v -timeout 3h ./sim -scale 20 -strokes 5000
	go test -v -timeout 3h -run Trial ./ai -full
	GOGC=800 go test -v -timeout 3h -run 'TestSimulation$$' ./p2p -seeds 100000

ratings: ## each rung against the one below, and each level against a rung, in the arena
	for pair in $$(seq 2 12 | while read n; do echo rung-$$n,rung-$$((n-1)); done) easy,rung-3 medium,rung-5 hard,rung-8; do \
		go run ./cmd/carromctl arena --games 400 --length board $$(echo $$pair | tr , ' ') || exit; \
	done

## Packages for players, in dist/

package-linux: deps-run test-licences ## a .deb and an archive
	@scripts/package-deps.sh linux
	scripts/package-linux.sh

package-windows: test-licences ## a zip
	@scripts/package-deps.sh windows
	scripts/package-windows.sh

package-android: test-licences ## APKs, and a bundle for Google Play
	scripts/package-android.sh

package-macos: deps-run test-licences ## a zip for each processor
	scripts/package-macos.sh

## Files that are made and then committed

puzzles: ## the coach's puzzles
	go run ./tools/puzzles -out coach/puzzle/puzzles.json

daily: ## the daily puzzles
	go run ./tools/puzzles -daily -out coach/daily/puzzles.json

book: ## the bots' opening book
	go run ./tools/book -out ai/book.json

licences: ## the licences on the About page
	go run ./tools/package licences

icon: ## Icon.png
	go run ./tools/package icons .tools/icons
	cp .tools/icons/256.png Icon.png

screenshot: deps-test ## docs/screenshot.png
	go run ./tools/screenshot docs/screenshot.png

## System packages

deps-run: ## install what building needs
	@scripts/deps.sh run

# Ubuntu has Chromium only as a snap, which a container cannot run.
deps-test: ## install what the tests need
	@scripts/deps.sh run test
	@scripts/deps.sh web || echo 'The test in a browser cannot run.'
	@scripts/package-deps.sh test
	@scripts/test-avahi.sh
