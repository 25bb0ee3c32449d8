package bench_test

import (
	"context"
	"fmt"
	"log"
	"math/big"

	"github.com/dlxkit/dlxkit/bench"
	"github.com/dlxkit/dlxkit/dlx"
	"github.com/dlxkit/dlxkit/sudoku"
)

// An optimist takes every puzzle to have one solution.
type optimist struct{}

func (optimist) Name() string { return "optimist" }

func (optimist) Count(context.Context, bench.Problem, dlx.Settings) (dlx.Result, error) {
	return dlx.Result{Count: big.NewInt(1), Status: dlx.Exhausted}, nil
}

// A solver of one's own is timed beside dancing links, and its answers checked.
func Example() {
	blank := &sudoku.Puzzle{Givens: sudoku.NewGrid(sudoku.ShapeOf(4))}
	problems := []bench.Problem{{Name: "blank 4x4", Puzzle: blank}}
	solvers := append(bench.Solvers()[:2], optimist{})

	report, err := bench.Run(context.Background(), problems, solvers, bench.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range report.Summaries() { // or report.WriteTable(os.Stdout)
		fmt.Println(s.Solver, "solved", s.Outcomes[bench.Solved])
	}
	for _, d := range report.Disagreements {
		fmt.Printf("%s: %s\n", problems[d.Problem], d.Answers)
	}
	// Output:
	// links solved 1
	// links-in-order solved 1
	// optimist solved 0
	// blank 4x4: 288 from links, links-in-order; 1 from optimist
}
