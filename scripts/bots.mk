.PHONY: bench-bots trials test-arm64

# The two-core figure needs an idle machine.
bench-bots:
	go test -run '^$$' -bench . -benchtime 3x ./sim
	go test -run '^$$' -bench . -benchtime 3x ./ai

# The figures in docs/bots.md and docs/physics.md: about half an hour of CPU.
trials:
	go test -v -timeout 3h ./sim -scale 30 -strokes 10000
	go test -v -timeout 3h -run Trial ./ai -full

STROKES = 1000

# Plays strokes from real games here, then again on arm64, which must give the same bits.
test-arm64: deps-test
	@set -e; \
	qemu=$$(command -v qemu-aarch64 || command -v qemu-aarch64-static || true); \
	if [ -z "$$qemu" ]; then echo 'test-arm64: skipped, since qemu-aarch64 is not installed'; exit 0; fi; \
	dir=$$(mktemp -d); trap 'rm -rf "$$dir"' EXIT; \
	go test -run InRealGames ./sim -strokes $(STROKES) -write-strokes "$$dir/strokes"; \
	export GOARCH=arm64 CGO_ENABLED=0; \
	go build -gcflags=-S ./sim 2>"$$dir/assembly"; \
	grep -q FMULD "$$dir/assembly"; \
	if grep -E 'FN?M(ADD|SUB)D' "$$dir/assembly"; then echo 'sim fuses a multiply with an add: see sim/exact.go'; exit 1; fi; \
	go test -v -exec "$$qemu" -run 'AnotherProcessor|Pinned' ./sim -read-strokes "$$dir/strokes"
