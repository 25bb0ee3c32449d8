package sudoku

import (
	"context"

	"github.com/dlxkit/dlxkit/dlx"
)

// isPlainNine reports whether p is a classic 9x9, perhaps with marks.
func (p *Puzzle) isPlainNine() bool {
	return p.Givens.Shape == Shape{9, 3, 3} && len(p.Givens.Digits) == 81 && len(p.Rules) == 0
}

// searchNine is search for a plain 9x9.
func (p *Puzzle) searchNine(ctx context.Context, s dlx.Settings, yield func(Grid) bool) (dlx.Result, error) {
	return p.searchCover(ctx, s, yield)
}
