package bench_test

import (
	"io"
	"testing"

	"github.com/dlxkit/dlxkit/bench"
)

func TestReportWithoutTrialsIsAnError(t *testing.T) {
	r := bench.Report{Problems: []bench.Problem{{Name: "one"}}, Solvers: []string{"links"}}
	for i, err := range []error{r.WriteTable(io.Discard), r.WriteCSV(io.Discard, bench.ByProblem), r.WriteJSON(io.Discard, bench.BySolver), r.Plot(io.Discard, "svg")} {
		if err == nil {
			t.Errorf("writer %d took it", i)
		}
	}
}
