# shellcheck shell=sh disable=SC2034 # the scripts that source this use what it sets
# What the script for each package starts with.
set -eu
umask 022
cd "$(dirname "$0")/.."
root=$PWD
dist=${CARROM_DIST:-$root/dist} # the tests give another folder
limit=30000000                  # bytes in one download
sudo=
[ "$(id -u)" = 0 ] || sudo=sudo

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

detail() { sed -n "s/^$1 = \"\(.*\)\"\$/\1/p" FyneApp.toml; }
id=$(detail ID)
version=$(detail Version)
# Android and macOS want a number that only grows: 1.2.3 gives 1002003.
build=$(echo "$version" | awk -F. '{ print ($1 * 1000 + $2) * 1000 + $3 }')

# fill copies a template to the standard output, with the app's details in it.
fill() { sed "s/@ID@/$id/g; s/@VERSION@/$version/g; s/@BUILD@/$build/g" "$1"; }

# prepare makes $work, with the icons, the licences and a copy of the source.
# fyne package works on the copy, since it rewrites FyneApp.toml.
prepare() {
	work=$(mktemp -d)
	trap 'rm -rf "$work"' EXIT
	trap 'exit 1' HUP INT TERM
	fyne=$(go tool -n fyne)
	go run ./tools/package icons "$work/icons"
	go run ./tools/package notices >"$work/LICENCES.txt"
	mkdir -p "$work/source" "$dist"
	for entry in *; do
		case $entry in dist | carrom | carrom.exe | carromctl) ;; *) cp -R "$entry" "$work/source/" ;; esac
	done
}

fyne_package() {
	(cd "$work/source" && "$fyne" package --release --app-build "$build" "$@")
}

sha256() {
	if have sha256sum; then sha256sum "$@"; else shasum -a 256 "$@"; fi
}

# publish moves finished packages into dist/, and renews the checksums of all that is there.
publish() {
	for file; do
		size=$(($(wc -c <"$file")))
		[ $size -le $limit ] || fail "${file##*/} is $size bytes, over the limit of $limit."
		mv -f "$file" "$dist/"
		echo "dist/${file##*/}: $size bytes"
	done
	cp "$work/LICENCES.txt" "$dist/"
	(cd "$dist" && sha256 carrom* LICENCES.txt >SHA256SUMS)
}
