#!/bin/sh
# Builds an APK for 64-bit phones and one for 32-bit. Together they would be over the size limit.
. "$(dirname "$0")/package-common.sh"

advise() {
	fail "$1" \
		"Install a JDK and Android's command-line tools (https://developer.android.com/studio), then:" \
		'  sdkmanager "ndk;27.3.13750724" "build-tools;35.0.0" "platforms;android-35"' \
		'Set ANDROID_HOME to the folder of the SDK, and ANDROID_NDK_HOME if the NDK is elsewhere.'
}

# last prints the last of its arguments, if that exists.
last() {
	for path; do :; done
	[ -e "$path" ] && echo "$path"
}

sdk=${ANDROID_HOME:-/nonexistent}
ndk=${ANDROID_NDK_HOME:-$(last "$sdk"/ndk/* || echo "$sdk/ndk-bundle")}
strip=$(last "$ndk"/toolchains/llvm/prebuilt/*/bin/llvm-strip) || advise 'The Android NDK was not found.'
signer=$(last "$sdk"/build-tools/*/apksigner) || advise "The Android SDK's build tools were not found."
last "$sdk"/platforms/*/android.jar >/dev/null || advise 'The Android SDK has no platform.'
have keytool || advise 'There is no JDK.'
export ANDROID_NDK_HOME="$ndk"

if [ -n "${ANDROID_KEYSTORE:-}" ]; then
	[ -f "$ANDROID_KEYSTORE" ] || fail "ANDROID_KEYSTORE names no file: $ANDROID_KEYSTORE"
	[ -n "${ANDROID_KEYSTORE_PASSWORD:-}" ] || fail 'ANDROID_KEYSTORE is set, but ANDROID_KEYSTORE_PASSWORD is not.'
else
	ANDROID_KEYSTORE=$root/.tools/trial.keystore
	export ANDROID_KEYSTORE_PASSWORD=carrom-trial
	echo 'ANDROID_KEYSTORE is not set, so a trial key signs. Do not release these packages.'
	mkdir -p .tools
	[ -f "$ANDROID_KEYSTORE" ] || keytool -genkeypair -keystore "$ANDROID_KEYSTORE" -storepass:env ANDROID_KEYSTORE_PASSWORD \
		-alias trial -keyalg RSA -keysize 3072 -validity 10000 -dname 'CN=Carrom trial'
fi

prepare
cp "$work/icons/foreground.png" "$work/source/Icon-foreground.png"
cp "$work/icons/background.png" "$work/source/Icon-background.png"
CARROM_GO=$(command -v go)
# Newer phones have pages of 16 KiB, and load no library that is aligned to less.
export CARROM_GO PATH="$root/packaging/android:$PATH" CGO_LDFLAGS=-Wl,-z,max-page-size=16384

for arch in arm64 arm; do
	fyne_package --os android/$arch --tags release,migrated_fynedo

	# Fyne neither strips nor compresses, and signs with a key that is public.
	apk=$work/carrom-$version-android-$arch.apk
	unzip -q "$work/source/Carrom.apk" -x 'META-INF/*' -d "$work/$arch"
	"$strip" --strip-unneeded "$work/$arch"/lib/*/*.so
	(cd "$work/$arch" && zip -q -9 -X -D -r -n .arsc:.png "../$arch.zip" .)
	"${signer%/*}/zipalign" 4 "$work/$arch.zip" "$apk"
	"$signer" sign --ks "$ANDROID_KEYSTORE" --ks-pass env:ANDROID_KEYSTORE_PASSWORD "$apk"
	publish "$apk"
done
