package match

import (
	"strconv"
	"strings"
)

// newest is the version that every new game is written in.
const newest = 3

// headerWriters has the writer of each version, since reading a line writes it
// again. An entry is spelled the same in every version that has it.
var headerWriters = [newest + 1]func(*Header) string{1: formatHeader1, 2: formatHeader2, 3: formatHeader3}

func versionLine(version int) string { return magic + " " + strconv.Itoa(version) }

// seedOf returns what stands as the hash before a header. So an old game keeps
// its header and every hash when it goes on in a newer version.
func seedOf(version int) string { return hashOf(versionLine(version)) }

func versionOfHeader(line string) int {
	for version := 1; version < newest; version++ {
		if strings.Contains(line, " prev="+seedOf(version)) {
			return version
		}
	}
	return newest
}
