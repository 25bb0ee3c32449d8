package dlx

import (
	"fmt"
	"slices"

	"github.com/dlxkit/dlxkit/dlx/internal/engine"
	"github.com/dlxkit/dlxkit/dlx/internal/links"
	"github.com/dlxkit/dlxkit/dlx/internal/matrix"
)

// An Engine names a search algorithm. All give the same counts.
type Engine string

const (
	// Auto picks an engine from the problem's shape and the work done so far.
	Auto Engine = "auto"

	// Links is Knuth's dancing links, branching on the item with the fewest
	// options. It takes any problem.
	Links Engine = "links"

	// LinksInOrder is Links, branching on the first item that is still open.
	LinksInOrder Engine = "links-in-order"
)

// Engines returns every engine that Settings may name.
func Engines() []Engine { return []Engine{Auto, Links, LinksInOrder} }

func (e Engine) known() error {
	if !slices.Contains(Engines(), e) {
		return fmt.Errorf("unknown engine %q; the engines are %v", e, Engines())
	}
	return nil
}

// suited returns the engine's code, or the reason why it cannot take m.
func (e Engine) suited(m *matrix.Matrix) (engine.Func, error) {
	if e == LinksInOrder {
		return links.RunInOrder, nil
	}
	return links.Run, nil
}
