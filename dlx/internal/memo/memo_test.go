package memo

import (
	"testing"

	"github.com/dlxkit/dlxkit/dlx/internal/covertest"
)

func TestAgreesWithBruteForce(t *testing.T) {
	covertest.Check(t, Run, covertest.Features{Colours: true, Bounds: true}, 600)
}
