#!/bin/sh
# Usage: scripts/deps.sh GROUP...
# Installs the system packages that those groups of the table lack.
set -eu

# Each row: a group, a probe (see present), and the package for apt, dnf and pacman.
table='
run   cmd:gcc             gcc               gcc                   gcc
run   libc                libc6-dev         glibc-devel           glibc
run   cmd:pkg-config      pkg-config        pkgconf-pkg-config    pkgconf
run   pc:gl               libgl1-mesa-dev   mesa-libGL-devel      libglvnd
run   pc:x11              libx11-dev        libX11-devel          libx11
run   pc:xcursor          libxcursor-dev    libXcursor-devel      libxcursor
run   pc:xi               libxi-dev         libXi-devel           libxi
run   pc:xinerama         libxinerama-dev   libXinerama-devel     libxinerama
run   pc:xrandr           libxrandr-dev     libXrandr-devel       libxrandr
run   pc:xxf86vm          libxxf86vm-dev    libXxf86vm-devel      libxxf86vm
run   pc:wayland-client   libwayland-dev    wayland-devel         wayland
run   pc:wayland-cursor   libwayland-dev    wayland-devel         wayland
run   pc:wayland-egl      libwayland-dev    wayland-devel         wayland
run   pc:xkbcommon        libxkbcommon-dev  libxkbcommon-devel    libxkbcommon
run   pc:alsa             libasound2-dev    alsa-lib-devel        alsa-lib
test  pc:egl              libegl-dev        libglvnd-devel        libglvnd
test  pc:glesv2           libgles-dev       libglvnd-devel        libglvnd
test  cmd:Xvfb            xvfb              xorg-x11-server-Xvfb  xorg-server-xvfb
test  cmd:xdotool         xdotool           xdotool               xdotool
test  cmd:setxkbmap       x11-xkb-utils     setxkbmap             xorg-setxkbmap
test  mesa                libgl1-mesa-dri   mesa-dri-drivers      mesa
test  cmd:ip              iproute2          iproute               iproute2
test  cmd:unshare         util-linux        util-linux            util-linux
test  cmd:nsenter         util-linux        util-linux            util-linux
test  cmd:nft             nftables          nftables              nftables
test  cmd:qemu-aarch64    qemu-user         qemu-user             qemu-user
web   cmd:chromium        chromium          chromium              chromium
'
root=${CARROM_SYSROOT:-} # the tests of this script give it an empty system

fail() {
	printf '%s\n' "$@" >&2
	exit 1
}

have() { command -v "$1" >/dev/null 2>&1; }

exists() {
	for file; do
		[ -e "$file" ] && return 0
	done
	return 1
}

present() {
	case $1 in
	cmd:*) have "${1#*:}" || exists "$root/usr/sbin/${1#*:}" "$root/sbin/${1#*:}" ;;
	pc:*) pkg-config --exists "${1#*:}" 2>/dev/null ;;
	libc) printf '#include <stdlib.h>\nint main(void) { return 0; }\n' | gcc -x c -o /dev/null - >/dev/null 2>&1 ;;
	mesa) exists "$root"/usr/lib*/dri/swrast_dri.so "$root"/usr/lib/*/dri/swrast_dri.so "$root"/usr/lib*/libgallium*.so "$root"/usr/lib/*/libgallium*.so ;;
	*) fail "deps.sh: there is no probe $1" ;;
	esac
}

# find_missing sets $missing to the packages to install, as $manager names them.
find_missing() {
	missing=
	while read -r group probe apt dnf pacman; do
		case " $groups " in *" $group "*) ;; *) continue ;; esac
		present "$probe" </dev/null && continue
		case $manager in
		dnf) package=$dnf ;;
		pacman) package=$pacman ;;
		*) package=$apt ;;
		esac
		case "$missing " in *" $package "*) ;; *) missing="$missing $package" ;; esac
	done <<-END
		$table
	END
}

[ $# -gt 0 ] || fail 'Usage: scripts/deps.sh GROUP...'
groups=$*
for group; do
	case $table in *"
$group "*) ;; *) fail "deps.sh: there is no group $group" ;; esac
done

have go || fail 'Go is not installed. Get it from https://go.dev/dl/ and try again.'

case $(uname -s) in
Linux) ;;
Darwin)
	xcode-select -p >/dev/null 2>&1 || fail 'A C compiler is missing. Run: xcode-select --install'
	exit 0
	;;
MINGW* | MSYS* | CYGWIN*)
	have gcc || fail 'A C compiler is missing. Install MinGW-w64 and put its gcc on PATH.'
	exit 0
	;;
*) fail "Packages cannot be installed for you on $(uname -s)." 'Install a C compiler and the OpenGL, X11 and ALSA headers, then use: go run .' ;;
esac

manager=
for candidate in pacman dnf apt-get; do
	if have $candidate; then manager=$candidate; fi
done

find_missing
[ -n "$missing" ] || exit 0

case $manager in
apt-get) install='apt-get install -y --no-install-recommends' ;;
dnf) install='dnf install -y' ;;
pacman) install='pacman -S --needed --noconfirm' ;;
*) fail 'Some system packages are missing, and there is no apt, dnf or pacman to install them.' "Install what Debian calls:$missing" ;;
esac

sudo=
if [ "$(id -u)" != 0 ]; then
	have sudo || fail 'Some system packages are missing, and there is no sudo. As root, run:' "  $install$missing"
	sudo=sudo
fi

echo "Installing with $manager:$missing"
case $manager in
apt-get)
	# One broken source should not stop what the others can supply.
	$sudo apt-get update || true
	install="env DEBIAN_FRONTEND=noninteractive $install"
	;;
pacman)
	# Refreshing lists that exist would risk a partial upgrade.
	exists "$root"/var/lib/pacman/sync/*.db || $sudo pacman -Sy
	;;
esac
# shellcheck disable=SC2086 # each is a list of words
$sudo $install $missing || fail "$manager could not install:$missing"

find_missing
[ -z "$missing" ] || fail "These were installed, but still cannot be found:$missing"
