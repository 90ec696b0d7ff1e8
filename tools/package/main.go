// Tool does the parts of packaging that a shell cannot. Run it from the top of
// the repository.
package main

import (
	"errors"
	"fmt"
	"os"
)

const usage = `usage: go run ./tools/package COMMAND
  icons FOLDER    draw the icon in every size and shape
  licences        gather the licences of what is linked into the app
  check-licences  fail if they are out of date
  notices         print them
  typecheck       check the source for Android, macOS and Windows`

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) == 2 && args[0] == "icons" {
		return writeIcons(args[1])
	}
	command := map[string]func() error{
		"licences": refreshLicences, "check-licences": checkLicences, "notices": printNotices, "typecheck": checkTypes,
	}
	if len(args) != 1 || command[args[0]] == nil {
		return errors.New(usage)
	}
	return command[args[0]]()
}
