package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/logic"
	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants/draw"
)

func printCommand() *cli.Command {
	return &cli.Command{
		Name:      "print",
		Usage:     "lay puzzles out on pages, as PDF or SVG",
		ArgsUsage: "-o FILE.pdf|FILE.svg [FILE...]",
		Description: `Each puzzle gets its number, its name, its level and a caption that gives its rules.
An SVG has its pages one below another; with %d in its name, each page is a file.

Examples:
   dlx print book.txt -o book.pdf --title "Sunday Sudoku" --answers
   dlx generate --rule killer -n 4 | dlx print -o killers.svg
   dlx print book.txt --paper letter --per-page 2 -o page-%d.svg`,
		Flags: withCommonFlags(
			&cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: "write to `FILE`, or - for standard output", TakesFile: true},
			&cli.StringFlag{Name: "to", Usage: "write `FORMAT`: pdf or svg", DefaultText: "from the name of the output"},
			&cli.StringFlag{Name: "title", Usage: "put `TEXT` at the head of each page"},
			&cli.StringFlag{Name: "paper", Value: string(draw.A4), Usage: "lay out for `PAPER`: a4 or letter"},
			&cli.IntFlag{Name: "per-page", Usage: "put `N` puzzles on a page", DefaultText: "what suits their size"},
			&cli.BoolFlag{Name: "answers", Usage: "add pages of answers", DisableDefaultText: true},
			&cli.BoolFlag{Name: "no-grades", Usage: "leave the levels out", DisableDefaultText: true},
		),
		Action: printBook,
	}
}

// maxGradedSide is the largest grid that is given a level. Beyond it, grading
// can take minutes, and the levels were not made for such grids.
const maxGradedSide = 16

// gradingTime keeps a level, which nobody asked for, from holding up a book.
const gradingTime = 10 * time.Second

var errSlowToGrade = errors.New("it is slow to grade, so it has no level; --timeout would allow longer")

type publisher struct {
	*run
	book            draw.Book
	answers, grades bool
	grader          logic.Solver

	output string
	isPDF  bool
}

func printBook(c *cli.Context) error {
	r, err := newRun(c)
	if err != nil {
		return err
	}
	p := &publisher{run: r, answers: c.Bool("answers"), grades: !c.Bool("no-grades"), output: c.String("output")}
	p.book = draw.Book{Title: c.String("title"), Paper: draw.Paper(c.String("paper")), PerPage: c.Int("per-page")}
	if c.IsSet("per-page") && p.book.PerPage == 0 {
		return errors.New("--per-page must be at least 1")
	}
	if _, err := p.book.Pages(); err != nil {
		return err
	}
	if err := p.chooseFormat(c.String("to")); err != nil {
		return err
	}
	warnOfStats(c)

	outcome := r.answerAll(c.Context, answerer{answer: p.add, fail: r.sayErrorAside, alone: true})
	if _, finished := outcome.(exitCode); !finished {
		return outcome
	}
	files, err := p.renderUnlessInterrupted(c.Context)
	if errors.Is(err, errInterrupted) {
		fmt.Fprintln(os.Stderr, "dlx: interrupted; nothing was written")
		return exitUndecided
	} else if err != nil {
		return err
	}
	return cmp.Or(p.save(files), outcome)
}

func (p *publisher) chooseFormat(to string) error {
	format := strings.ToLower(cmp.Or(to, strings.TrimPrefix(filepath.Ext(p.output), ".")))
	p.isPDF = format == "pdf"
	switch {
	case p.output == "":
		return errors.New("say where to print, with -o FILE.pdf or -o FILE.svg")
	case !p.isPDF && format != "svg":
		return fmt.Errorf("cannot print to %q: name a .pdf or .svg file, or give --to pdf or --to svg", cmp.Or(to, p.output))
	case p.output == "-" && p.json:
		return errors.New("--json and -o - would both write to standard output")
	}
	return nil
}

type printFields struct {
	origin
	Status string `json:"status"`
	Number int    `json:"number"`
	Level  string `json:"level,omitempty"`
}

// add puts a puzzle in the book. One with no single solution goes in all the
// same, with no level and no answer, since blank grids are worth printing.
func (p *publisher) add(ctx context.Context, q problem, s dlx.Settings, out *reply) error {
	if q.cover != nil {
		return errors.New("only puzzles can be printed, and this is an exact-cover problem")
	}
	puzzle := draw.Puzzle{Puzzle: q.Puzzle, Name: q.Name, Alphabet: q.Style.Alphabet}
	if err := puzzle.Validate(); err != nil {
		return err
	}
	switch err := p.study(ctx, &puzzle, s); {
	case errors.Is(err, logic.ErrNoSolution) || errors.Is(err, logic.ErrNotUnique):
		out.note(q, "warning: %v, so it has no level and no answer", err)
		if p.answers {
			out.code.raise(exitNo)
		}
	case errors.Is(err, errSlowToGrade):
		out.note(q, "warning: %v", err)
	case err != nil:
		out.noteUndecided(q, err)
	}
	p.book.Puzzles = append(p.book.Puzzles, puzzle)
	if p.json {
		out.object(printFields{q.origin(), "printed", len(p.book.Puzzles), strings.ToLower(puzzle.Grade)})
	}
	return nil
}

// study finds a puzzle's answer and level, as far as they are wanted.
func (p *publisher) study(ctx context.Context, puzzle *draw.Puzzle, s dlx.Settings) (err error) {
	if p.answers {
		if puzzle.Answer, err = onlySolution(ctx, &puzzle.Puzzle, s); err != nil {
			return err
		}
	}
	if !p.grades || puzzle.Givens.Side > maxGradedSide || puzzle.Givens.Full() {
		return nil
	}
	ctx, cancel := context.WithTimeoutCause(ctx, cmp.Or(p.timeout, gradingTime), errSlowToGrade)
	defer cancel()
	// The slow techniques would only say how extreme a puzzle is.
	p.grader.Settings, p.grader.Ceiling = s, logic.Expert.Ceiling()
	grade, err := p.grader.Grade(ctx, &puzzle.Puzzle)
	if errors.Is(err, logic.ErrTooHard) {
		grade.Level = logic.Extreme
	} else if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	level := grade.Level.String()
	puzzle.Grade = strings.ToUpper(level[:1]) + level[1:]
	return nil
}

func onlySolution(ctx context.Context, p *sudoku.Puzzle, s dlx.Settings) (none sudoku.Grid, err error) {
	s.Limit = 2
	solutions, ended := p.Solutions(ctx, s)
	found := slices.Collect(solutions)
	switch result, err := ended(); {
	case err != nil || result.Status == dlx.Undecided:
		return none, cmp.Or(err, result.Cause)
	case len(found) == 0:
		return none, logic.ErrNoSolution
	case len(found) > 1:
		return none, logic.ErrNotUnique
	}
	return found[0], nil
}

func (p *publisher) renderUnlessInterrupted(ctx context.Context) ([][]byte, error) {
	var files [][]byte
	done := make(chan error, 1)
	if ctx.Err() == nil {
		go func() {
			var err error
			files, err = p.render()
			done <- err
		}()
	}
	select {
	case err := <-done:
		return files, err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// render returns the contents of the output, or of a file for each page.
func (p *publisher) render() (files [][]byte, err error) {
	pages, err := p.book.Pages()
	if err != nil {
		return nil, err
	}
	write := draw.WriteSVG
	if p.isPDF {
		write = draw.WritePDF
		if missing := p.book.MissingLetters(); len(missing) > 0 {
			fmt.Fprintf(os.Stderr, "dlx: warning: the font lacks %.20q, so the PDF shows boxes there; an SVG would not\n", string(missing))
		}
	}
	groups := [][]draw.Page{pages}
	if strings.Contains(p.output, "%d") && len(pages) > 0 {
		groups = slices.Collect(slices.Chunk(pages, 1))
	}
	for _, group := range groups {
		var file bytes.Buffer
		if err := write(&file, group...); err != nil {
			return nil, err
		}
		files = append(files, file.Bytes())
	}
	return files, nil
}

func (p *publisher) save(files [][]byte) error {
	if p.output == "-" {
		return p.print(&reply{out: files[0]})
	}
	name := func(i int) string { return strings.ReplaceAll(p.output, "%d", strconv.Itoa(i+1)) }
	for i := range files {
		if err := p.input.refuseOverwrite(name(i)); err != nil {
			return err
		}
	}
	for i, file := range files {
		if err := os.WriteFile(name(i), file, 0o666); err != nil {
			return fmt.Errorf("cannot write %s: %w", name(i), withoutPath(err))
		}
	}
	return nil
}
