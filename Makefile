# Each target first installs the system packages that it lacks.
# Files named scripts/*.mk add their own targets, and prerequisites to these.

.DEFAULT_GOAL := help
.NOTPARALLEL:
.PHONY: help run test test-go test-race lint bench bench-base deps-run deps-test

help:
	@echo 'make run     start the app'
	@echo 'make test    run every test'
	@echo 'make lint    run go vet and golangci-lint'
	@echo 'make bench   measure speed'

run: deps-run
	go run .

test: deps-test test-go test-race

test-go: deps-test
	go test -timeout 20m ./...

# The search is what spreads over every core.
test-race: deps-run
	go test -race -short -timeout 10m ./ai

lint: deps-run
	go vet ./...
	scripts/golangci-lint.sh run ./...

bench: bench-base

bench-base: deps-run
	go test -run '^$$' -bench . ./match ./store ./ui/sound

deps-run:
	@scripts/deps.sh run

deps-test:
	@scripts/deps.sh run test

include $(wildcard scripts/*.mk)

ifneq ($(wildcard scripts/bots.mk),)
test: test-arm64
bench: bench-bots
endif
