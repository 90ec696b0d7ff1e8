#!/bin/sh
# Cross-builds the zip for Windows.
. "$(dirname "$0")/package-common.sh"

mingw=x86_64-w64-mingw32
have $mingw-gcc || fail "There is no $mingw-gcc. Install MinGW-w64."
name=carrom-$version-windows-amd64
prepare
# Unless it is linked statically, Fyne's stack protection needs libssp-0.dll.
CC=$mingw-gcc GOARCH=amd64 CGO_LDFLAGS=-static fyne_package --os windows

cd "$work"
mv source/Carrom.exe .
headers=$($mingw-objdump -p Carrom.exe)
echo "$headers" | grep -q 'Subsystem.*Windows GUI' || fail 'Carrom.exe would open a console window.'
echo "$headers" | grep -q 'Entry: ID: 0x00000e' || fail 'Carrom.exe has no icon.'
extra=$(echo "$headers" | sed -n 's/.*DLL Name: //p' |
	grep -viE '^(advapi32|gdi32|kernel32|msvcrt|ole32|opengl32|shell32|user32|api-ms-win-.*)\.dll$' || true)
[ -z "$extra" ] || fail 'Carrom.exe needs libraries that Windows may lack:' "$extra"

zip -q -9 -X "$name.zip" Carrom.exe LICENCES.txt
publish "$name.zip"
