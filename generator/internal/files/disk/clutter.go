package disk

import (
	"slices"
	"strings"
)

// clutter is what systems and file managers put in folders.
var clutter = []string{
	"desktop.ini", "Thumbs.db", "ehthumbs.db", "ehthumbs_vista.db", "$RECYCLE.BIN", "System Volume Information", // Windows
	".DS_Store", "Icon\r", "__MACOSX", // macOS
	"lost+found", "@eaDir", // Linux, and network drives
}

// IsClutter reports whether a file or folder is the system's own, which the GM never made and may not see.
func IsClutter(name string) bool {
	return slices.ContainsFunc(clutter, func(known string) bool { return len(name) == len(known) && strings.EqualFold(name, known) })
}
