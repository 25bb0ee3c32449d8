package learn

import (
	"context"
	"testing"

	"github.com/dlxkit/dlxkit/dlx/internal/covertest"
	"github.com/dlxkit/dlxkit/dlx/internal/engine"
	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

func with(how tactics) engine.Func {
	return func(ctx context.Context, m *matrix.Matrix, job engine.Job) engine.Outcome {
		return how.start(m, job)(ctx, job.Work)
	}
}

func TestContract(t *testing.T) {
	all := covertest.Features{Colours: true, Bounds: true}
	covertest.Check(t, Run, all, 600)
	covertest.Check(t, with(tactics{soloSteps: 1, hunted: 2}), all, 600)
}

func TestQueens(t *testing.T) {
	for threads := 1; threads <= 3; threads++ {
		for _, hunted := range []int{0, 32, 1000} {
			got := with(tactics{1, hunted})(t.Context(), covertest.Queens(10), covertest.Job(threads))
			if got.Stop != engine.Exhausted || got.Count.Int64() != 724 {
				t.Errorf("%d threads, %d hunted: counted %v with stop %d, want 724", threads, hunted, got.Count, got.Stop)
			}
		}
	}
}
