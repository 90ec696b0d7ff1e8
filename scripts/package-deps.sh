#!/bin/sh
# Usage: scripts/package-deps.sh GROUP
# Installs with apt what a group of the table lacks, or else names it.
. "$(dirname "$0")/package-common.sh"

# Each row: a group, a command or a file, and its package in Debian.
table='
linux    xz                      xz-utils
linux    dpkg-shlibdeps          dpkg-dev
windows  x86_64-w64-mingw32-gcc  gcc-mingw-w64-x86-64-win32
windows  zip                     zip
test     xz                      xz-utils
test     dpkg-shlibdeps          dpkg-dev
test     zip                     zip
test     unzip                   unzip
test     desktop-file-validate   desktop-file-utils
test     update-mime-database    shared-mime-info
test     shellcheck              shellcheck
test     javac                   default-jdk-headless
test     aapt2                   aapt
test     apksigner               apksigner
test     zipalign                zipalign
test     /usr/share/android-framework-res/framework-res.apk  android-framework-res
test     /usr/lib/gcc/*/*/libobjc.so                         gobjc
avahi    dbus-daemon             dbus-daemon
avahi    /usr/lib/*/libavahi-core.so.7    libavahi-core7
avahi    /usr/lib/*/libavahi-client.so.3  libavahi-client3
avahi    /usr/lib/*/libdaemon.so.0        libdaemon0
avahi    /usr/lib/*/libgdbm.so.6          libgdbm6
'

missing=
while read -r group probe package; do
	# shellcheck disable=SC2086 # a probe may be a pattern
	[ "$group" != "$1" ] || have "$probe" || ls $probe >/dev/null 2>&1 || missing="$missing $package"
done <<END
$table
END
[ -n "$missing" ] || exit 0

if ! have apt-get; then
	echo "Some of this may fail or be skipped without what Debian calls:$missing"
	exit 0
fi
echo "Installing with apt-get:$missing"
$sudo apt-get update || true
# shellcheck disable=SC2086 # a list of words
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing
