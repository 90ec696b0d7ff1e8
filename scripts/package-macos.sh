#!/bin/sh
# Builds the app bundle for Apple's processors and for Intel's, each in a zip.
. "$(dirname "$0")/package-common.sh"

[ "$(uname -s)" = Darwin ] || fail "The macOS app is built on a Mac, since it needs Apple's SDK."
prepare
bundle=$work/source/Carrom.app

for arch in arm64 amd64; do
	rm -rf "$bundle"
	(export GOARCH=$arch && fyne_package --os darwin --icon "$work/icons/1024.png")
	# Fyne's own list has no room for links, files or the local network.
	fill packaging/macos/Info.plist >"$bundle/Contents/Info.plist"
	cp -R packaging/macos/*.lproj "$work/LICENCES.txt" "$bundle/Contents/Resources/"
	# macOS ties leave to use the local network to a signature, if only an ad hoc one.
	codesign --force --sign "${MACOS_IDENTITY:--}" "$bundle"
	zip=$work/carrom-$version-macos-$arch.zip
	ditto -c -k --keepParent "$bundle" "$zip"
	publish "$zip"
done
