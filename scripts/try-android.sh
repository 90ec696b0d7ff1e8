#!/bin/sh
# Usage: scripts/try-android.sh APK FOLDER
# Installs the app in a running emulator that allows root, hosts a table from the background,
# takes a link and a shared message while it runs, and plays a stroke.
# Screenshots and the system's log go to FOLDER. emulator_test.go follows the same steps through the pages.
set -eu
id=np.carrom.app
out=$2
# Its table has long gone, and the app only offers to join it.
link=carrom://join/afkacb23ztxqab4y7e5wuj54z23killcuounaktpbvzwkmqvo4o6eq5ghlaerimllhncs43jpb2gkzloebrhs5dfebvwk6iiatakqaikayh2ccyeycuaccuraih2dtidozxqrqq
# A new player's Play would lead to the first lesson, which saves no stroke.
settings='{"version": 2, "data": {"taught": true}}'
# The keys from home to an open table, and from there back home.
host='TAB TAB TAB TAB TAB TAB TAB ENTER TAB TAB ENTER'
leave='BACK BACK'
mkdir -p "$out"
trap 'adb logcat -d >"$out/log.txt"' EXIT

fail() {
	echo "$1" >&2
	exit 1
}

# look waits for the app, takes a screenshot, and checks that the first process is still there.
look() {
	sleep "${PAUSE:-10}"
	adb exec-out screencap -p >"$out/$1.png"
	[ "$(adb shell pidof $id)" = "$process" ] || fail "The app ended before $1."
}

press() {
	for key; do
		adb shell input keyevent "KEYCODE_$key"
		sleep 1
	done
}

# invited checks that an invitation is on the screen, and that Back closes it.
invited() {
	look "$1"
	! cmp -s "$out/4-home.png" "$out/$1.png" || fail "Nothing arrived at $1."
	press BACK
	look "$1-closed"
	! cmp -s "$out/$1.png" "$out/$1-closed.png" || fail 'Back did nothing.'
}

serving() { adb shell dumpsys activity services $id | grep -q 'isForeground=true'; }

adb root
adb wait-for-device
adb install -r -g "$1"
adb shell "cd /data/data/$id && mkdir -p files/fyne && echo '$settings' >files/fyne/settings.json &&
	chown -R \$(stat -c %u:%g .) files && chcon -R \$(stat -c %C .) files"
# Demo mode stops the clock in the status bar, so that only the app changes the screen.
adb shell settings put global sysui_demo_allowed 1
adb shell am broadcast -a com.android.systemui.demo -e command clock -e hhmm 1200
adb shell am start -W -n $id/org.golang.app.GoNativeActivity
process=$(adb shell pidof $id) || fail 'The app did not start.'
look 1-starting

# shellcheck disable=SC2086 # a list of words
press $host
look 2-hosting
press HOME
sleep 60
serving || fail 'No service keeps the table open.'
adb shell dumpsys notification | grep -q "NotificationRecord.*pkg=$id" || fail 'The service has no notice.'
uid=$(adb shell stat -c %u /data/data/$id)
adb shell dumpsys netpolicy >"$out/network.txt"
grep -q "UID=$uid .*effective=NONE" "$out/network.txt" || fail 'Android has taken the network from the table.'
adb shell am start -W -n $id/org.golang.app.GoNativeActivity
look 3-back-at-the-table
# shellcheck disable=SC2086
press $leave
look 4-home
! serving || fail 'The service outlasts the table.'

# The same link must arrive twice running.
for step in 5-link 6-link-again; do
	adb shell am start -a android.intent.action.VIEW -d $link
	invited $step
done
adb shell "am start -a android.intent.action.SEND -t text/plain -p $id --es android.intent.extra.TEXT 'Come and play! $link'"
invited 7-message

press ENTER
look 8-board
adb shell dumpsys window windows | grep -q KEEP_SCREEN_ON || fail 'The screen would sleep in a game.'

# A pull may begin anywhere on the board, which lies across the middle of the screen.
size=$(adb shell wm size | sed -n '$s/.*: //p')
x=$((${size%x*} / 2)) y=$((${size#*x} / 2))
adb shell input swipe $x $((y - x / 2)) $x $((y + x / 8)) 800
look 9-stroke
adb shell "grep -r ' stroke seat=0 ' /data/data/$id/files" >"$out/strokes.txt" || fail 'No stroke was saved.'
echo "ok  	$1 hosts from the background, takes invitations and plays a stroke"
