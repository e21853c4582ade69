#!/bin/sh
# Opens the fightsheet desk in your browser. If this text is all that you see, close it,
# right-click the file, and choose "Run as a Program".

cd "$(dirname "$0")" || exit 1

# Some file managers give a script no window, and then nothing would show an error or stop the desk.
if [ ! -t 1 ] && [ "$1" != in-a-window ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
	for terminal in "x-terminal-emulator -e" "ptyxis --" "gnome-terminal --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
		if command -v "${terminal% *}" >/dev/null; then
			exec $terminal sh "$PWD/$(basename "$0")" in-a-window
		fi
	done
fi

if [ -f fightsheet ]; then
	[ -x fightsheet ] || chmod +x fightsheet
	# Whoever has allowed this launcher on a Mac would otherwise have to allow the program as well.
	[ "$(uname)" != Darwin ] || xattr -d com.apple.quarantine fightsheet 2>/dev/null
	./fightsheet --double-clicked && exit
else
	echo "fightsheet is not beside this file. Unpack the whole archive, and open the desk from its folder."
fi
echo "Press Enter to close this window."
read -r _
exit 1
