package nine

import "testing"

var benchmarkSets = []string{"easy", "17-clue", "top1465", "hardest-1106", "hardest-11plus", "multi"}

// Each operation is one puzzle.
func BenchmarkBatch(b *testing.B) {
	for _, set := range benchmarkSets {
		b.Run("set="+set, func(b *testing.B) {
			puzzles := classic(b, set)
			var batch Batch
			jobs := make([]Job, 256)
			b.ResetTimer()
			for done := 0; done < b.N; done += len(jobs) {
				for i := range jobs {
					jobs[i] = Job{Givens: &puzzles[(done+i)%len(puzzles)].givens}
				}
				batch.Count(b.Context(), jobs[:min(len(jobs), b.N-done)], 2)
			}
		})
	}
}

func BenchmarkSearch(b *testing.B) {
	for _, set := range benchmarkSets {
		b.Run("set="+set, func(b *testing.B) {
			puzzles := classic(b, set)
			for i := 0; b.Loop(); i++ {
				board := boardOf(&puzzles[i%len(puzzles)].givens)
				Search(b.Context(), &board, settings(1, 2), nil)
			}
		})
	}
}

func BenchmarkFillEmptyGrid(b *testing.B) {
	board := boardOf(new(Digits))
	for b.Loop() {
		Search(b.Context(), &board, settings(1, 1), nil)
	}
}
