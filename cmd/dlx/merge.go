package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/urfave/cli/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/dlxkit/dlxkit/dlx"
)

func mergeCommand() *cli.Command {
	return &cli.Command{
		Name:      "merge",
		Usage:     "add up the parts of a count",
		ArgsUsage: "[FILE...]",
		Description: `Reads the lines that "dlx count --part I/N --json" printed, in any order, and prints the
total. It refuses parts that are missing, repeated, unfinished, or of another problem or split.

Examples:
   for i in 1 2 3; do dlx count --part $i/3 --json queens.dlx > part-$i.json; done
   dlx merge part-*.json`,
		Flags:  []cli.Flag{&cli.BoolFlag{Name: "json", Usage: "print a JSON object", DisableDefaultText: true}},
		Action: merge,
	}
}

func merge(c *cli.Context) error {
	var parts []dlx.PartResult
	read := make(chan bool)
	go func() {
		sound := true
		for _, name := range fileArguments(c) {
			if err := readParts(name, &parts); err != nil {
				fmt.Fprintln(os.Stderr, err)
				sound = false
			}
		}
		read <- sound
	}()
	select {
	case <-c.Done():
		fmt.Fprintln(os.Stderr, "dlx: interrupted; the total is undecided")
		return exitUndecided
	case sound := <-read:
		if !sound {
			return exitError
		}
	}
	total, err := dlx.Merge(parts)
	if err != nil {
		return err
	}
	var out reply
	if c.Bool("json") {
		out.object(struct {
			Count   string `json:"count"`
			Status  string `json:"status"`
			Parts   int    `json:"parts"`
			Problem string `json:"problem"`
		}{total.String(), dlx.Exhausted.String(), len(parts), parts[0].Problem})
	} else {
		out.printf("%v\n", total)
	}
	return new(run).print(&out)
}

func readParts(argument string, parts *[]dlx.PartResult) error {
	file, name, err := open(argument)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	defer file.Close()
	lines := bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	number := 1
	for ; lines.Scan(); number++ {
		line := strings.TrimSpace(lines.Text())
		if line == "" {
			continue
		}
		if !json.Valid([]byte(line)) || line[0] != '{' {
			return fmt.Errorf("%s:%d: this is not a whole line of dlx count --part I/N --json", name, number)
		}
		var part dlx.PartResult
		if err := json.Unmarshal([]byte(line), &part); err != nil {
			return fmt.Errorf("%s:%d: %w", name, number, err)
		}
		*parts = append(*parts, part)
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("%s:%d: %w", name, number, withoutPath(err))
	}
	return nil
}
