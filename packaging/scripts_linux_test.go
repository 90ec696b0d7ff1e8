package packaging

import (
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func TestTheLinuxPackagesInstallAndClaimLinksAndFiles(t *testing.T) {
	for _, program := range []string{"xz", "dpkg-shlibdeps", "desktop-file-validate", "update-mime-database"} {
		need(t, program)
	}
	r := newRig(t)
	expect(t, r.pack("linux"), "[-trimpath]", "[-s -w]", "[release,migrated_fynedo]")
	name := r.output("linux-" + runtime.GOARCH)
	expect(t, run(t, nil, "dpkg-deb", "--field", name+".deb"), "Version: "+r.version, "Depends: libc6 (>= ", "libxcursor1")
	expect(t, run(t, nil, "dpkg-deb", "--contents", name+".deb"),
		"./usr/bin/carrom", "./usr/share/applications/np.carrom.app.desktop", "./usr/share/doc/carrom/LICENCES.txt", "256x256/apps/np.carrom.app.png")

	run(t, nil, "tar", "-xf", name+".tar.xz", "-C", r.dir)
	installer := filepath.Join(r.dir, filepath.Base(name), "install.sh")
	home := filepath.Join(r.dir, "मेरो घर")
	env, share := []string{"HOME=" + home, "XDG_DATA_HOME=", "PREFIX="}, filepath.Join(home, ".local/share")
	run(t, env, installer)
	entry := filepath.Join(share, "applications/np.carrom.app.desktop")
	if faults := run(t, nil, "desktop-file-validate", entry); faults != "" {
		t.Error(faults)
	}
	expect(t, read(t, entry), `Exec="`+home+`/.local/bin/carrom" %u`)
	expect(t, read(t, filepath.Join(share, "mime/globs2")), "application/x-carrom:*.carrom")
	expect(t, read(t, filepath.Join(share, "applications/mimeinfo.cache")),
		"application/x-carrom=np.carrom.app.desktop", "x-scheme-handler/carrom=np.carrom.app.desktop")

	run(t, env, installer, "--remove")
	check(t, filepath.WalkDir(home, func(path string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && strings.Contains(path[len(home):], "carrom") {
			t.Errorf("%s is left", path)
		}
		return err
	}))
	for prefix, cause := range map[string]string{"here": "full path", r.dir + "/100%": "cannot name a folder"} {
		out, err := try([]string{"PREFIX=" + prefix}, installer)
		if err == nil || !strings.Contains(out, cause) {
			t.Errorf("PREFIX=%s gave %v: %s", prefix, err, out)
		}
	}
}

func TestAMissingToolchainIsNamed(t *testing.T) {
	for system, advice := range map[string]string{"android": `sdkmanager "ndk;`, "macos": "built on a Mac"} {
		out, err := try([]string{"ANDROID_HOME=", "ANDROID_NDK_HOME="}, "scripts/package-"+system+".sh")
		if err == nil || !strings.Contains(out, advice) {
			t.Errorf("%s gave %v: %s", system, err, out)
		}
	}
}

func TestTheMacBundlesDeclareTheLocalNetworkLinksAndFiles(t *testing.T) {
	need(t, "zip")
	r := newRig(t)
	r.standIn("bin/uname", "echo Darwin")
	r.standIn("bin/codesign", `cp "$4/Contents/Info.plist" "$4/Contents/signed"`)
	r.standIn("bin/ditto", `cd "${4%/*}" && zip -q -r "$5" "${4##*/}"`)
	expect(t, r.pack("macos"), "darwin/arm64 ", "darwin/amd64 ")

	run(t, nil, "unzip", "-q", r.output("macos-arm64.zip"), "-d", r.dir)
	contents := filepath.Join(r.dir, "Carrom.app/Contents")
	for _, file := range []string{"MacOS/carrom", "Resources/icon.icns", "Resources/LICENCES.txt", "Resources/ne.lproj/InfoPlist.strings"} {
		_, err := os.Stat(filepath.Join(contents, file))
		check(t, err)
	}
	list := read(t, filepath.Join(contents, "Info.plist"))
	if list != read(t, filepath.Join(contents, "signed")) {
		t.Error("Info.plist changed after it was signed")
	}
	service := regexp.MustCompile(`"(_\w+\._udp)\.local\."`).FindStringSubmatch(read(t, "../p2p/internal/lan/records.go"))
	if service == nil {
		t.Fatal("records.go no longer names the service that tables announce")
	}
	expect(t, words(t, list), "CFBundleIdentifier np.carrom.app ", "CFBundleShortVersionString "+r.version+" ", "CFBundleExecutable carrom ",
		"NSBonjourServices "+service[1]+" ", "NSLocalNetworkUsageDescription Carrom ", "CFBundleURLSchemes carrom ", "public.filename-extension carrom ")
}

// words returns the text of an XML document, which must be well formed.
func words(t *testing.T, document string) string {
	var all []string
	for d := xml.NewDecoder(strings.NewReader(document)); ; {
		token, err := d.Token()
		if errors.Is(err, io.EOF) {
			return strings.Join(all, " ")
		}
		check(t, err)
		if text, ok := token.(xml.CharData); ok {
			all = append(all, strings.Fields(string(text))...)
		}
	}
}
