// Book makes the bots' opening book. It gives the same file every time.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"carrom/ai"
	"carrom/coach"
)

func main() {
	out := flag.String("out", "ai/book.json", "the file to write")
	flag.Parse()
	data, err := ai.MakeBook(context.Background(), coach.HumanHand())
	if err == nil {
		err = os.WriteFile(*out, data, 0o644)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "book:", err)
		os.Exit(1)
	}
}
