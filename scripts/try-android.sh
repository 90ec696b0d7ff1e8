#!/bin/sh
# Usage: scripts/try-android.sh APK FOLDER
# Installs the app in a running emulator that allows root, follows a link while it runs, and
# plays a stroke. Screenshots and the system's log go to FOLDER.
set -eu
id=np.carrom.app
out=$2
# Its table has long gone, and the app only offers to join it.
link=carrom://join/afkacb23ztxqab4y7e5wuj54z23killcuounaktpbvzwkmqvo4o6eq5ghlaerimllhncs43jpb2gkzloebrhs5dfebvwk6iiatakqaikayh2ccyeycuaccuraih2dtidozxqrqq
# A new player's Play would lead to the first lesson, which saves no stroke.
settings='{"version": 2, "data": {"taught": true}}'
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

adb root
adb wait-for-device
adb install -r "$1"
adb shell "cd /data/data/$id && mkdir -p files/fyne && echo '$settings' >files/fyne/settings.json &&
	chown -R \$(stat -c %u:%g .) files && chcon -R \$(stat -c %C .) files"
# Demo mode stops the clock in the status bar, so that only the app changes the screen.
adb shell settings put global sysui_demo_allowed 1
adb shell am broadcast -a com.android.systemui.demo -e command clock -e hhmm 1200
adb shell am start -W -n $id/org.golang.app.GoNativeActivity
process=$(adb shell pidof $id) || fail 'The app did not start.'
look 1-starting
look 2-start-page

# The same link must arrive twice running.
for step in 3-invitation 4-invitation-again; do
	adb shell am start -a android.intent.action.VIEW -d $link
	look $step
	! cmp -s "$out/2-start-page.png" "$out/$step.png" || fail 'The link was dropped.'
	adb shell input keyevent KEYCODE_BACK
	look $step-closed
	! cmp -s "$out/$step.png" "$out/$step-closed.png" || fail 'Back did nothing.'
done

adb shell input keyevent KEYCODE_ENTER
look 5-board
adb shell dumpsys window windows | grep -q KEEP_SCREEN_ON || fail 'The screen would sleep in a game.'

# A pull may begin anywhere on the board, which lies across the middle of the screen.
size=$(adb shell wm size | sed -n '$s/.*: //p')
x=$((${size%x*} / 2)) y=$((${size#*x} / 2))
adb shell input swipe $x $((y - x / 2)) $x $((y + x / 8)) 800
look 6-stroke
adb shell "grep -r ' stroke seat=0 ' /data/data/$id/files" >"$out/strokes.txt" || fail 'No stroke was saved.'
echo "ok  	$1 follows a link and plays a stroke"
