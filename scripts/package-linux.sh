#!/bin/sh
# Builds the .tar.xz and the .deb for this machine's processor.
. "$(dirname "$0")/package-common.sh"

[ "$(uname -s)" = Linux ] || fail 'The Linux packages are built on Linux.'
arch=$(go env GOARCH)
name=carrom-$version-linux-$arch
prepare
XZ_OPT=-0 fyne_package --os linux

# Only the program is kept from Fyne's archive, whose installer registers no link or file type.
mkdir "$work/fyne"
tar -xf "$work/source/Carrom.tar.xz" -C "$work/fyne"
tree=$work/$name
install -D -m 755 "$(find "$work/fyne" -type f -path '*/bin/carrom')" "$tree/bin/carrom"
install -D -m 644 "$work/LICENCES.txt" "$tree/share/doc/carrom/LICENCES.txt"
install -D -m 644 packaging/linux/mime.xml "$tree/share/mime/packages/$id.xml"
mkdir "$tree/share/applications"
fill packaging/linux/entry.desktop >"$tree/share/applications/$id.desktop"
for size in 32 48 64 128 256 512; do
	install -D -m 644 "$work/icons/$size.png" "$tree/share/icons/hicolor/${size}x$size/apps/$id.png"
done
fill packaging/linux/install.sh >"$tree/install.sh"
chmod 755 "$tree/install.sh"
tar -cJf "$work/$name.tar.xz" --sort=name --owner=0 --group=0 --numeric-owner -C "$work" "$name"
publish "$work/$name.tar.xz"

if ! have dpkg-shlibdeps; then
	echo 'There is no .deb, which can only be built on Debian or one of its kin.'
	exit 0
fi
deb=$work/debian/carrom
mkdir -p "$deb/DEBIAN" "$deb/usr"
cp -R "$tree/bin" "$tree/share" "$deb/usr/"
cd "$work"
echo 'Source: carrom' >debian/control
linked=$(dpkg-shlibdeps -O "$deb/usr/bin/carrom")
fill "$root/packaging/linux/control" |
	sed "s/@ARCH@/$(dpkg --print-architecture)/; s/@SIZE@/$(du -sk "$deb/usr" | cut -f1)/; s/@LINKED@/${linked#*=}/" >"$deb/DEBIAN/control"
(cd "$deb" && find usr -type f -exec md5sum {} + | sort -k2 >DEBIAN/md5sums)
dpkg-deb --root-owner-group -Zxz --build "$deb" "$work/$name.deb" >/dev/null
publish "$work/$name.deb"
