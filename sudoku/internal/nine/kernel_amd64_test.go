//go:build !purego

package nine

import (
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestAssemblyAgreesWithGo(t *testing.T) {
	if !hasAVX2 {
		t.Skip("the processor has no AVX2")
	}
	t.Run("best", compareKernels)
	defer func(was bool) { hasAVX512 = was }(hasAVX512)
	hasAVX512 = false
	t.Run("AVX2", compareKernels)
}

func compareKernels(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	var asm, twin lanes
	for refill, round := allLanes, 0; round < 5000; round++ {
		for ; refill != 0; refill = refill.rest() {
			var a, b Board
			givens := randomGivens(rng, rng.IntN(40))
			givens[rng.IntN(cells)] = uint16(rng.IntN(10))
			if !load(&a, givens) || !loadGo(&b, givens) || a != b {
				t.Fatalf("%v loads as %v and %v", givens, a, b)
			}
			put(&asm, refill.first(), &a)
			putGo(&twin, refill.first(), &b)
		}
		alive, resting, placed := sweepOnce(&asm, allLanes)
		a, r, p := sweepOnceGo(&twin, allLanes)
		if a != alive || (r^resting|p^placed)&alive != 0 {
			t.Fatalf("alive, resting, placed: %b %b %b, and in Go %b %b %b", alive, resting, placed, a, r, p)
		}
		refill = ^alive | resting&placed
		for live := ^refill; live != 0; live = live.rest() {
			var a, b Board
			if p, q := take(&asm, live.first(), &a), takeGo(&twin, live.first(), &b); a != b || p != q {
				t.Fatalf("%v and %v, and in Go %v and %v", a, p, b, q)
			}
		}
		for solved := alive & refill; solved != 0; solved = solved.rest() {
			var a, b Digits
			solution(&asm, solved.first(), &a)
			if solutionGo(&twin, solved.first(), &b); a != b {
				t.Fatalf("the solution is %v, and in Go %v", a, b)
			}
		}
		for stuck := resting &^ refill; stuck != 0; stuck = stuck.rest() {
			asm.guess(stuck.first(), new(Board))
			twin.guess(stuck.first(), new(Board))
		}
	}
}

// The generator's allocator knows of 32 registers, and a processor with
// AVX-512 would run the result without complaint.
func TestAVX2KernelsUseSixteenRegisters(t *testing.T) {
	source, err := os.ReadFile("kernel_amd64.s")
	if err != nil {
		t.Fatal(err)
	}
	upper := regexp.MustCompile(`\b[XY](1[6-9]|[23]\d)\b`)
	for function := range strings.SplitSeq(string(source), "\nTEXT ") {
		if name, _, _ := strings.Cut(function, "("); strings.HasSuffix(name, "AVX2") && upper.MatchString(function) {
			t.Errorf("%s uses %s", name, upper.FindString(function))
		}
	}
}
