#!/bin/sh
# Runs the classic board beside the first release's, in one process: the same
# bits, and the predictor's time against that one's. The argument is its commit.
set -eu
cd "$(dirname "$0")/.."
dir=$(mktemp -d)
trap 'rm -rf "$dir"' EXIT
git archive "$1" go.mod sim | tar -x -C "$dir"
rm "$dir"/sim/*_test.go
{
	printf '{"Replace":{"sim/released_test.go":"sim/testdata/released_test.go"'
	for file in "$dir"/sim/*.go; do
		printf ',"sim/released/%s":"%s"' "${file##*/}" "$file"
	done
	printf '}}'
} >"$dir/overlay.json"
go test -overlay "$dir/overlay.json" -vet off -v -run Released -bench Released -benchtime 100x ./sim
