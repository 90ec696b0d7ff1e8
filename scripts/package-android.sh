#!/bin/sh
# Builds an APK for each processor, since together they would be over the size limit,
# and with BUNDLETOOL one bundle of them all for Google Play.
. "$(dirname "$0")/package-common.sh"

advise() {
	fail "$1" \
		"Install a JDK and Android's command-line tools (https://developer.android.com/studio), then:" \
		'  sdkmanager "ndk;27.3.13750724" "build-tools;36.0.0" "platforms;android-36"' \
		'Set ANDROID_HOME to the folder of the SDK, and ANDROID_NDK_HOME if the NDK is elsewhere.'
}

# last prints the argument with the highest version in it, if that exists.
last() {
	path=$(printf '%s\n' "$@" | sort -V | tail -n 1)
	[ -e "$path" ] && echo "$path"
}

sdk=$(cd "${ANDROID_HOME:-/nonexistent}" 2>/dev/null && pwd || echo /nonexistent)
ndk=${ANDROID_NDK_HOME:-$(last "$sdk"/ndk/* || echo "$sdk/ndk-bundle")}
strip=$(last "$ndk"/toolchains/llvm/prebuilt/*/bin/llvm-strip) || advise 'The Android NDK was not found.'
signer=$(last "$sdk"/build-tools/*/apksigner) || advise "The Android SDK's build tools were not found."
platform=$(last "$sdk"/platforms/*/android.jar) || advise 'The Android SDK has no platform.'
have javac || advise 'There is no JDK.'
[ -z "${BUNDLETOOL:-}" ] || [ -f "$BUNDLETOOL" ] || fail "BUNDLETOOL names no file: $BUNDLETOOL"
tools=${signer%/*}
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

# Fyne takes the oldest build tools with the newest platform, so it is shown only the chosen ones.
export ANDROID_HOME="$work/sdk"
mkdir -p "$ANDROID_HOME/platforms"
ln -s "${platform%/*}" "$ANDROID_HOME/platforms/"
ln -s "$tools" "$ANDROID_HOME/build-tools"

cp "$work/icons/background.png" "$work/source/Icon-background.png"

# Only the library and the activity are taken from Fyne's APK: it accepts no second activity, and
# has no icon for Android 5 to 7. With a foreground it leaves its own resources to aapt2.
rm "$work/source/AndroidManifest.xml"
cp "$work/icons/foreground.png" "$work/source/Icon-foreground.png"
cp -R packaging/android/res "$work/"
pictures=$work/res/mipmap-xxxhdpi
mkdir "$pictures" "$work/classes" "$work/dex"
cp "$work/icons/256.png" "$pictures/ic_launcher.png"
cp "$work/icons/foreground.png" "$work/icons/background.png" "$pictures/"
"$tools/aapt2" compile --dir "$work/res" -o "$work/res.zip"

# link writes the manifest and the resources to an archive.
link() {
	"$tools/aapt2" link -I "$platform" --manifest AndroidManifest.xml --version-code "$build" --version-name "$version" "$@" "$work/res.zip"
}
link -o "$work/resources.apk"

javac -encoding UTF-8 -source 8 -target 8 -Xlint:-options -classpath "$platform" -d "$work/classes" ui/native/internal/android/java/np/carrom/app/*.java
"$tools/d8" --release --min-api 21 --lib "$platform" --output "$work/dex" "$work"/classes/np/carrom/app/*.class
mv "$work/dex/classes.dex" "$work/dex/classes2.dex" # the first is Fyne's

CARROM_GO=$(command -v go)
# Newer phones have pages of 16 KiB, and load no library that is aligned to less.
export CARROM_GO PATH="$root/packaging/android:$PATH" CGO_LDFLAGS=-Wl,-z,max-page-size=16384

for arch in ${ANDROID_ARCHS:-arm64 arm}; do
	fyne_package --os "android/$arch" --tags release,migrated_fynedo

	# Fyne neither strips nor compresses, and signs with a key that is public.
	apk=$work/carrom-$version-android-$arch.apk
	unzip -q "$work/source/Carrom.apk" classes.dex 'lib/*' -d "$work/$arch"
	unzip -q "$work/resources.apk" -d "$work/$arch"
	cp "$work/dex/classes2.dex" "$work/$arch/"
	for library in "$work/$arch"/lib/*/*.so; do
		"$strip" --strip-unneeded -o "$work/stripped" "$library"
		rm "$library"
		mv "$work/stripped" "${library%/*}/libcarrom.so" # as the manifest names it
	done
	# Android 11 refuses a compressed resources.arsc, and -9 would override -n.
	(cd "$work/$arch" && zip -q -8 -X -D -r -n .arsc:.png "../$arch.zip" .)
	"$tools/zipalign" 4 "$work/$arch.zip" "$apk"
	"$signer" sign --ks "$ANDROID_KEYSTORE" --ks-pass env:ANDROID_KEYSTORE_PASSWORD "$apk"
	publish "$apk"

	mkdir -p "$work/base"
	cp -R "$work/$arch/lib" "$work/base/"
	cp "$work/$arch/classes.dex" "$work/dex/"
done

if [ -z "${BUNDLETOOL:-}" ]; then
	echo 'BUNDLETOOL is not set, so there is no bundle for Google Play.'
	exit 0
fi
link --proto-format -o "$work/resources.proto"
unzip -q "$work/resources.proto" -d "$work/base"
mkdir "$work/base/manifest"
mv "$work/base/AndroidManifest.xml" "$work/base/manifest/"
mv "$work/dex" "$work/base/"
(cd "$work/base" && zip -q -X -D -r ../base.zip .)
bundle=$work/carrom-$version-android.aab
java -jar "$BUNDLETOOL" build-bundle --modules="$work/base.zip" --output="$bundle"
key=$(keytool -J-Duser.language=en -list -v -keystore "$ANDROID_KEYSTORE" -storepass:env ANDROID_KEYSTORE_PASSWORD | sed -n 's/^Alias name: //p')
jarsigner -keystore "$ANDROID_KEYSTORE" -storepass:env ANDROID_KEYSTORE_PASSWORD "$bundle" "$key"
limit=$((2 * limit)) # nobody downloads it: Google Play cuts an APK for each phone
publish "$bundle"
