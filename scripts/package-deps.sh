#!/bin/sh
# Usage: scripts/package-deps.sh GROUP
# Installs with apt what a group of the table lacks, or else names it.
. "$(dirname "$0")/package-common.sh"

# Each row: a group, a probe (see present), and its package in Debian.
table='
linux    cmd:xz                      xz-utils
linux    cmd:dpkg-shlibdeps          dpkg-dev
windows  cmd:x86_64-w64-mingw32-gcc  gcc-mingw-w64-x86-64-win32
windows  cmd:zip                     zip
test     cmd:xz                      xz-utils
test     cmd:dpkg-shlibdeps          dpkg-dev
test     cmd:zip                     zip
test     cmd:unzip                   unzip
test     cmd:desktop-file-validate   desktop-file-utils
test     cmd:update-mime-database    shared-mime-info
test     cmd:shellcheck              shellcheck
test     jdk                         default-jdk-headless
test     cmd:aapt                    aapt
test     cmd:aapt2                   aapt
test     cmd:apksigner               apksigner
test     cmd:zipalign                zipalign
test     file:/usr/share/android-framework-res/framework-res.apk  android-framework-res
test     objc                        gobjc
avahi    cmd:dbus-daemon             dbus-daemon
avahi    lib:libavahi-core.so.7      libavahi-core7
avahi    lib:libavahi-client.so.3    libavahi-client3
avahi    lib:libdaemon.so.0          libdaemon0
avahi    lib:libgdbm.so.6            libgdbm6
'

# Each probe tries what will be used. A file that usually comes with it may have come with something else.
present() {
	case $1 in
	cmd:*) have "${1#*:}" ;;
	file:*) [ -f "${1#*:}" ] ;;
	lib:*) PATH=$PATH:/sbin ldconfig -p | grep -qF "${1#*:} " ;;
	jdk) javac --release 17 -version && [ -f "$(dirname "$(readlink -f "$(command -v javac)")")/../include/jni.h" ] ;;
	objc) gcc -fsyntax-only -x objective-c -include objc/runtime.h /dev/null ;;
	esac
}

find_missing() {
	missing=
	while read -r group probe package; do
		[ "$group" != "$1" ] || present "$probe" </dev/null >/dev/null 2>&1 || missing="${missing%" $package"} $package"
	done <<-END
		$table
	END
}

find_missing "$1"
[ -n "$missing" ] || exit 0

if ! have apt-get; then
	echo "Some of this may fail or be skipped without what Debian calls:$missing"
	exit 0
fi
echo "Installing with apt-get:$missing"
$sudo apt-get update || true
# shellcheck disable=SC2086 # a list of words
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing

find_missing "$1"
[ -z "$missing" ] || fail "These were installed, but do not work, or something older on PATH hides them:$missing"
