#!/bin/sh
# Runs the pinned golangci-lint with these arguments, and installs it into .tools/ if need be.
set -eu
version=2.12.2
tools=$(cd "$(dirname "$0")/.." && pwd)/.tools
conda=$tools/conda-golangci-lint-$version
built=$tools/golangci-lint-$version

pinned() {
	path=$(command -v "$1") || return 1
	[ "$("$path" version --short 2>/dev/null)" = $version ] && return 0
	# The build from conda-forge calls itself "(devel)", so ask its package record.
	ls "$(dirname "$(readlink -f "$path")")/../conda-meta/golangci-lint-$version-"*.json >/dev/null 2>&1
}

for linter in golangci-lint "$conda/bin/golangci-lint" "$built/golangci-lint"; do
	if pinned "$linter"; then exec "$linter" "$@"; fi
done

echo "Installing golangci-lint $version into $tools"
# A ready-made build saves several minutes of compiling.
if command -v micromamba >/dev/null 2>&1 &&
	micromamba create -q -y -p "$conda" --override-channels -c conda-forge "golangci-lint=$version" &&
	pinned "$conda/bin/golangci-lint"; then
	exec "$conda/bin/golangci-lint" "$@"
fi
GOBIN=$built go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$version"
exec "$built/golangci-lint" "$@"
