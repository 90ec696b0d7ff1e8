package packaging

import (
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// withAndroid makes an SDK of Debian's tools, and an NDK that has only names in it.
func (r *rig) withAndroid() {
	const tools = "sdk/build-tools/36.0.0/"
	for _, old := range []string{"30.0.3", "9.0.0"} { // first and last by the alphabet
		for _, name := range []string{"aapt2", "apksigner", "zipalign"} {
			r.standIn("sdk/build-tools/"+old+"/"+name, "echo too old >&2; exit 1")
		}
	}
	r.write("sdk/platforms/android-9/android.jar", "too old")
	for _, name := range []string{"apksigner", "zipalign"} {
		r.standIn(tools+name, "exec "+need(r.t, name)+` "$@"`)
	}
	// Debian's framework is that of level 29, which lacks two attributes of the manifest.
	r.standIn(tools+"aapt2", `for a; do shift; case $a in *AndroidManifest.xml) grep -vE "enableOnBack|dataExtractionRules" "$a" >"$0.xml"; a=$0.xml;; esac; set -- "$@" "$a"; done
exec `+need(r.t, "aapt2")+` "$@"`)
	// Debian has no d8. This one lists the classes that it is given.
	r.standIn(tools+"d8", `while [ "$1" != --output ]; do shift; done; shift; ls "$@" >"$1/classes.dex"`)
	r.withPlatform()
	const bin = "sdk/ndk/1/toolchains/llvm/prebuilt/linux-x86_64/bin/"
	for _, triple := range []string{"aarch64-linux-android", "armv7a-linux-androideabi", "i686-linux-android", "x86_64-linux-android"} {
		r.standIn(bin+triple+"21-clang", "exit 1")
		r.standIn(bin+triple+"21-clang++", "exit 1")
	}
	r.standIn(bin+"llvm-nm", "echo 00000000 t fyne.io/fyne/v2/internal/driver/mobile/app.main")
	r.standIn(bin+"llvm-strip", `exec strip "$@"`)
	keys := filepath.Join(r.dir, "keys")
	run(r.t, nil, need(r.t, "keytool"), "-genkeypair", "-keystore", keys, "-storepass", "password", "-alias", "a", "-keyalg", "RSA", "-dname", "CN=Under test")
	r.env = append(r.env, "ANDROID_HOME="+filepath.Join(r.dir, "sdk"), "ANDROID_NDK_HOME=", "ANDROID_KEYSTORE="+keys, "ANDROID_KEYSTORE_PASSWORD=password")
}

// withPlatform makes an android.jar of Debian's resources and the stand-ins for Android's classes.
func (r *rig) withPlatform() {
	const platform = "sdk/platforms/android-29/android.jar"
	r.write(platform, read(r.t, need(r.t, "/usr/share/android-framework-res/framework-res.apk")))
	archive, err := txtar.ParseFile("../ui/native/testdata/android.txtar")
	check(r.t, err)
	arguments := []string{"-d", filepath.Join(r.dir, "classes")}
	for _, f := range archive.Files {
		if strings.HasPrefix(f.Name, "android/") {
			r.write(f.Name, string(f.Data))
			arguments = append(arguments, filepath.Join(r.dir, f.Name))
		}
	}
	run(r.t, nil, need(r.t, "javac"), arguments...)
	run(r.t, nil, "env", "-C", arguments[1], "zip", "-q", "-r", "../"+platform, ".")
}

func TestTheAndroidPackagesHaveTheLinkerFlagOurManifestAndOurKey(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("fyne package knows no NDK for this processor")
	}
	r := newRig(t)
	r.withAndroid()
	// Debian has no bundletool either. This one gives back its module.
	r.write("bundletool.jar", "")
	r.standIn("bin/java", `[ "$3" = build-bundle ] || exec `+need(t, "java")+` "$@"; cp "${4#--modules=}" "${5#--output=}"`)
	r.env = append(r.env, "BUNDLETOOL="+filepath.Join(r.dir, "bundletool.jar"))
	builds := strings.Split(strings.TrimSpace(r.pack("android")), "\n")
	if len(builds) != 2 {
		t.Fatalf("the builds were %q", builds)
	}
	for i, phone := range [][2]string{{"arm64", "arm64-v8a"}, {"arm", "armeabi-v7a"}} {
		// Of several -ldflags, go heeds the last.
		expect(t, builds[i][strings.LastIndex(builds[i], "[-ldflags"):], "[-ldflags] [-w -checklinkname=0]")
		expect(t, builds[i], "android/"+phone[0]+" ", "max-page-size=16384", "[-buildmode=c-shared]", "[release,migrated_fynedo]")

		apk := r.output("android-" + phone[0] + ".apk")
		expect(t, run(t, nil, "apksigner", "verify", "-v", "--print-certs", apk), "Scheme v2): true", "Number of signers: 1", "CN=Under test")
		run(t, nil, "zipalign", "-c", "4", apk)
		expect(t, run(t, nil, "unzip", "-l", apk), "lib/"+phone[1]+"/libcarrom.so", "classes.dex")
		expect(t, run(t, nil, "unzip", "-p", apk, "classes2.dex"), "/Phone.class", "/Inbox.class", "/Outbox.class", "/TableService.class", "/Hook.class")
		expect(t, run(t, nil, "unzip", "-v", apk, "resources.arsc"), " Stored ")
		expect(t, run(t, nil, "unzip", "-l", apk), "mipmap-xxxhdpi-v4/ic_launcher.png", "mipmap-anydpi-v26/ic_launcher.xml", "/notice.xml", "xml/backup_28.xml", "xml/backup_31.xml")
		badging := run(t, nil, "aapt", "dump", "badging", apk)
		expect(t, badging, "name='np.carrom.app'", "versionName='"+r.version+"'", "launchable-activity: name='org.golang.app.GoNativeActivity'", "ic_launcher",
			"sdkVersion:'21'", "targetSdkVersion:'36'")
		if strings.Contains(badging, "debuggable") {
			t.Error("the app is debuggable")
		}
		asked := regexp.MustCompile(`android\.permission\.\w+`).FindAllString(badging, -1)
		slices.Sort(asked)
		const want = "ACCESS_NETWORK_STATE CHANGE_WIFI_MULTICAST_STATE FOREGROUND_SERVICE FOREGROUND_SERVICE_CONNECTED_DEVICE INTERNET POST_NOTIFICATIONS WAKE_LOCK"
		if strings.ReplaceAll(strings.Join(slices.Compact(asked), " "), "android.permission.", "") != want {
			t.Errorf("the app asks for %q", asked)
		}
		expect(t, run(t, nil, "aapt", "dump", "xmltree", apk, "AndroidManifest.xml"), `android:scheme(0x01010027)="carrom"`, "BROWSABLE",
			"np.carrom.app.Inbox", "android.intent.action.SEND", "np.carrom.app.outbox",
			"np.carrom.app.TableService", "foregroundServiceType(0x01010599)=(type 0x11)0x10", "hasFragileUserData", "fullBackupContent")
	}
	expect(t, read(t, "../AndroidManifest.xml"), `android:enableOnBackInvokedCallback="false"`, `android:dataExtractionRules="@xml/backup_31"`)

	bundle := r.output("android.aab")
	expect(t, run(t, nil, "jarsigner", "-verify", "-verbose", bundle), "jar verified", "CN=Under test", " manifest/AndroidManifest.xml", " resources.pb",
		" dex/classes.dex", " dex/classes2.dex", " lib/arm64-v8a/libcarrom.so", " lib/armeabi-v7a/libcarrom.so")
}
