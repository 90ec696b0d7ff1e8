#!/bin/sh
# Usage: scripts/test-arm64.sh STROKES
# Plays strokes from real games here, then again on arm64, which must give the same bits.
# Then the two processors play each other by message.
set -eu
cd "$(dirname "$0")/.."
if ! qemu=$(command -v qemu-aarch64 || command -v qemu-aarch64-static); then
	echo 'The arm64 test cannot run, since qemu-aarch64 is not installed.' >&2
	[ -z "${CI:-}" ]
	exit
fi
dir=$(mktemp -d)
trap 'rm -rf "$dir"' EXIT
go test -run InRealGames ./sim -strokes "$1" -write-strokes "$dir/strokes"
export GOARCH=arm64 CGO_ENABLED=0
go build -gcflags=-S ./sim 2>"$dir/assembly"
grep -q FMULD "$dir/assembly"
if grep -E 'FN?M(ADD|SUB)D' "$dir/assembly"; then
	echo 'sim fuses a multiply with an add: see sim/exact.go' >&2
	exit 1
fi
go test -v -exec "$qemu" -run 'AnotherProcessor|Pinned' ./sim -read-strokes "$dir/strokes"
go build -o "$dir/carromctl" ./cmd/carromctl
unset GOARCH CGO_ENABLED
CARROM_OTHER="$qemu $dir/carromctl" go test -count=1 -run OutlastsABadChat ./cmd/carromctl
