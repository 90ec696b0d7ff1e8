package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
)

const maxRequest = 1 << 20 // bytes, without the line ending

func runEngine(ctx context.Context, c console, args []string) error {
	synopsis := "engine\n\nReads one JSON request a line from standard input, and answers each with one line.\n" +
		`Try {"op":"new"}. The ops are ` + opNames() + "; docs/engine.md describes them."
	operands, err := parseFlags(c, flag.NewFlagSet("engine", flag.ContinueOnError), synopsis, args)
	if err != nil {
		return err
	}
	if len(operands) > 0 {
		return errors.New("engine takes no arguments: it reads standard input")
	}
	// A read cannot be interrupted, so it is left behind in a goroutine.
	done := make(chan error, 1)
	go func() { done <- serveEngine(ctx, c) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return errors.New("interrupted")
	}
}

func serveEngine(ctx context.Context, c console) error {
	in := bufio.NewReader(c.in)
	out := json.NewEncoder(c.out)
	out.SetEscapeHTML(false)
	for {
		line, tooLong, readErr := readRequest(in)
		if readErr != nil && !errors.Is(readErr, io.EOF) {
			return readErr
		}
		if tooLong || len(line) > 0 {
			reply, err := answerLine(ctx, line, tooLong)
			if ctx.Err() != nil {
				return errors.New("interrupted")
			}
			if err != nil {
				reply = map[string]string{"error": strings.ReplaceAll(err.Error(), "\n", "; ")}
			}
			if err := out.Encode(reply); err != nil {
				return err
			}
		}
		if errors.Is(readErr, io.EOF) {
			return nil
		}
	}
}

// readRequest consumes a whole line, however long, and keeps little more than the limit.
func readRequest(in *bufio.Reader) (line []byte, tooLong bool, err error) {
	const mark = "\ufeff"
	for err = bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull); {
		var part []byte
		part, err = in.ReadSlice('\n')
		if len(line) <= maxRequest+len(mark+"\r\n") {
			line = append(line, part...)
		}
	}
	line = bytes.TrimPrefix(line, []byte(mark))
	line = bytes.TrimSuffix(bytes.TrimSuffix(line, []byte("\n")), []byte("\r"))
	return bytes.TrimSpace(line), len(line) > maxRequest, err
}

func answerLine(ctx context.Context, line []byte, tooLong bool) (any, error) {
	switch {
	case tooLong:
		return nil, fmt.Errorf("the line is over the limit of %d MiB", maxRequest>>20)
	case bytes.IndexByte(line, 0) >= 0:
		return nil, errors.New("the line has zero bytes, as UTF-16 does: send UTF-8")
	}
	r, err := parseObject("", line)
	if err != nil {
		return nil, err
	}
	name := need[string](r, "op")
	if r.err != nil {
		return nil, r.err
	}
	for _, op := range engineOps {
		if op.name == name {
			reply, err := op.answer(ctx, r)
			if err != nil {
				return nil, err
			}
			return withWarnings(reply, r.warnings())
		}
	}
	return nil, fmt.Errorf("there is no op %.40q: the ops are %s", name, opNames())
}

func opNames() string {
	var names []string
	for _, op := range engineOps {
		names = append(names, op.name)
	}
	return strings.Join(names, ", ")
}
