#!/bin/sh
# Usage: ./install.sh [--remove]
# Installs Carrom for this user, or under $PREFIX. Removing it leaves the saved games.
set -eu
prefix=${PREFIX:-$HOME/.local}
share=$prefix/share
[ -n "${PREFIX:-}" ] || share=${XDG_DATA_HOME:-$share}
program=$prefix/bin/carrom
entry=$share/applications/@ID@.desktop

fail() {
	printf '%s\n' "$1" >&2
	exit 1
}

case $prefix in
*[\"\`\$\\%]*) fail "A desktop entry cannot name a folder with any of \" \` \$ \\ % in it: $prefix" ;;
/*) ;;
*) fail "PREFIX must be a full path: $prefix" ;;
esac

cd "$(dirname "$0")/share"
case $* in
'')
	install -D -m 755 ../bin/carrom "$program"
	find . -type f | while read -r file; do install -D -m 644 "$file" "$share/$file"; done
	# A desktop's PATH often lacks ~/.local/bin. Quotes go in only if needed, as xdg-open misreads them.
	case $program in *[!A-Za-z0-9/._-]*) command=\"$program\" ;; *) command=$program ;; esac
	{ grep -v '^Exec=' applications/@ID@.desktop && printf 'Exec=%s %%u\n' "$command"; } >"$entry"
	echo "Installed $program"
	;;
--remove)
	rm -f "$program"
	find . -type f | while read -r file; do rm -f "$share/$file"; done
	echo "Removed $program"
	;;
*) fail 'Usage: ./install.sh [--remove]' ;;
esac

if ! { update-mime-database "$share/mime" && update-desktop-database "$share/applications"; } >/dev/null 2>&1; then
	echo 'Links and .carrom files may not open the app: that needs shared-mime-info and desktop-file-utils.'
fi
