package dlx

import (
	"testing"

	"github.com/dlxkit/dlxkit/dlx/internal/covertest"
)

func TestAutoAgreesWithBruteForce(t *testing.T) {
	// The hasty paces change engines every few nodes.
	for _, p := range []pace{usualPace, {glance: 1, turn: 1}, {glance: 150, turn: 1}} {
		covertest.Check(t, p.auto, covertest.Features{Colours: true, Bounds: true}, 300)
	}
}
