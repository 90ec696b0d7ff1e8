#!/bin/sh
# Unpacks Avahi's programs into .tools/avahi, which the Makefile puts on PATH. They are never
# installed, since the package would start its daemon on every real interface, now and at each boot.
. "$(dirname "$0")/package-common.sh"

# Programs that were unpacked earlier still need the system's libraries.
scripts/package-deps.sh avahi
if have avahi-daemon && have avahi-browse; then exit 0; fi
if ! have apt-get; then
	echo 'The test against Avahi needs avahi-daemon, avahi-browse and dbus-daemon.'
	exit 0
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
download() { (cd "$work" && apt-get -qq download avahi-daemon avahi-utils); }
download || { $sudo apt-get update && download; }
mkdir -p .tools/avahi
for package in "$work"/*.deb; do dpkg-deb -x "$package" .tools/avahi; done
