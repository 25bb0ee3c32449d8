package dlx

import (
	"context"

	"github.com/dlxkit/dlxkit/dlx/internal/bitset"
	"github.com/dlxkit/dlxkit/dlx/internal/engine"
	"github.com/dlxkit/dlxkit/dlx/internal/links"
	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// auto is the engine that picks among the others.
func auto(ctx context.Context, m *matrix.Matrix, job engine.Job) engine.Outcome {
	if m.Options() <= 1<<14 && bitset.Takes(m) && bitset.Bytes(m) <= job.Memory {
		return bitset.Run(ctx, m, job)
	}
	return links.Run(ctx, m, job)
}
