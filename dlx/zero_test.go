package dlx

import (
	"io"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
)

func TestZeroProblemIsTheEmptyOne(t *testing.T) {
	var p Problem[int]
	if got, err := p.Count(t.Context(), Settings{}); err != nil || got.String() != "1" {
		t.Errorf("counted %v, %v", got, err)
	}
	if got, err := p.CountPart(t.Context(), Settings{}, Part{}); err != nil || got.Count.Int64() != 1 {
		t.Errorf("counted the part as %v, %v", got, err)
	}
	if got, err := p.Estimate(t.Context(), Settings{}, Probes{N: 2}); err != nil || got.Solutions.Mean.String() != "1" {
		t.Errorf("estimated %v, %v", got, err)
	}
	solutions, _ := p.Solutions(t.Context(), Settings{})
	samples, _ := p.Samples(t.Context(), Settings{Limit: 1}, 0)
	if len(slices.Collect(solutions)) != 1 || len(slices.Collect(samples)) != 1 || len(p.Items()) != 0 {
		t.Error("it has not just the empty solution")
	}
	if p.WriteText(io.Discard) != nil || p.WriteCNF(io.Discard) != nil {
		t.Error("it cannot be written")
	}
}

func TestNilMatrixIsAnError(t *testing.T) {
	for _, m := range []mat.Matrix{nil, (*mat.Dense)(nil)} {
		if _, err := FromMatrix(m); err == nil {
			t.Errorf("took %#v", m)
		}
	}
}
