package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku/gridtext"
	"github.com/dlxkit/dlxkit/variants/puzzlefile"
)

func convertCommand() *cli.Command {
	return &cli.Command{
		Name:      "convert",
		Usage:     "write each puzzle in another format",
		ArgsUsage: "[FILE...]",
		Description: `Refuses a puzzle that the format cannot hold whole; yaml holds any. The formats are
` + strings.Trim(fmt.Sprint(puzzlefile.Formats()), "[]") + `.

Examples:
   dlx convert --to line book.csv
   dlx convert --to yaml killer.txt
   dlx convert --to fpuzzles --rule diagonal puzzle.txt`,
		Flags: withCommonFlags(
			&cli.StringFlag{Name: "to", Usage: "write `FORMAT`"},
			&cli.StringFlag{Name: "to-alphabet", Usage: "write the digits as `SYMBOLS`, from 1 up", DefaultText: "those of the input"},
		),
		Action: convert,
	}
}

func convert(c *cli.Context) error {
	r, err := newRun(c)
	if err != nil {
		return err
	}
	format, err := formatFlag(c, "to")
	if err != nil {
		return err
	} else if format == "" {
		return errors.New("convert needs --to FORMAT; dlx help convert lists the formats")
	}
	alphabet := c.String("to-alphabet")
	answer := func(_ context.Context, p problem, _ dlx.Settings, out *reply) error {
		if p.cover != nil {
			return errors.New("this is an exact-cover problem, not a puzzle; dlx compile writes those")
		}
		start := len(out.out)
		text, err := puzzlefile.Append(out.out, p.Entry, gridtext.Style{Format: format, Alphabet: cmp.Or(alphabet, p.Style.Alphabet)})
		if err != nil {
			return err
		} else if !r.json {
			out.out = setApart(text, start, format)
			return nil
		}
		head, tail := puzzlefile.Frame(format)
		out.object(struct {
			origin
			Text string `json:"text"`
		}{p.origin(), head + string(text[start:]) + tail})
		return nil
	}
	return r.framed(format, func() error { return r.answerAll(c.Context, answerer{answer: answer, fail: r.sayErrorAside}) })
}

// formatFlag reads a flag that names a format for puzzles. It is "" if not set.
func formatFlag(c *cli.Context, name string) (gridtext.Format, error) {
	if c.String(name) == "" {
		return "", nil
	}
	format, err := puzzlefile.ParseFormat(c.String(name))
	if err != nil {
		return "", fmt.Errorf("--%s: %w", name, err)
	}
	return format, nil
}

// setApart adds an empty line after the puzzle at text[start:], if it has several.
func setApart(text []byte, start int, f gridtext.Format) []byte {
	if f != puzzlefile.YAML && bytes.IndexByte(text[start:], '\n') < len(text)-start-1 {
		return append(text, '\n')
	}
	return text
}

// framed prints what a file in the format has before and after the puzzles that body prints.
func (r *run) framed(f gridtext.Format, body func() error) error {
	head, tail := puzzlefile.Frame(f)
	if r.json {
		return body()
	}
	if err := r.print(&reply{out: []byte(head)}); err != nil {
		return err
	}
	err := body()
	return cmp.Or(r.print(&reply{out: []byte(tail)}), err)
}
