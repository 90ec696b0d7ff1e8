#!/bin/sh
# Usage: scripts/test-api.sh COMMIT
# Fails if a program that was written against that commit's exported names could stop compiling.
set -eu
cd "$(dirname "$0")/.."
if ! git cat-file -e "$1^{commit}" 2>/dev/null; then
	echo "This clone lacks the commit $1. Run: git fetch --unshallow" >&2
	exit 1
fi
apidiff=$(go tool -n apidiff)
dir=$(mktemp -d)
trap 'rm -rf "$dir"' EXIT
released=$PWD/.tools/api-$1-$(go env GOVERSION)
if [ ! -f "$released" ]; then
	git archive "$1" | tar -x -C "$dir"
	(cd "$dir" && "$apidiff" -m -w names carrom)
	mkdir -p .tools
	mv "$dir/names" "$released"
fi
# It succeeds whatever it finds, and names each internal package that it passes over.
"$apidiff" -m -incompatible "$released" carrom >"$dir/changes" 2>"$dir/log" || {
	cat "$dir/log" >&2
	exit 1
}
if grep . "$dir/changes"; then
	echo "These changes would break a program that was written against $1." >&2
	exit 1
fi
echo "ok  	the exported names of $1"
