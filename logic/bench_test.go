package logic_test

import (
	"testing"

	"github.com/dlxkit/dlxkit/logic"
)

func BenchmarkGrade(b *testing.B) {
	for _, band := range []struct {
		name        string
		least, most float64
	}{{"patterns", 0, 5.4}, {"wings", 5.5, 6.4}, {"chains", 6.5, 7.5}, {"forcing", 7.6, 10}} {
		b.Run("band="+band.name, func(b *testing.B) {
			puzzles := ratedPuzzles(b, band.least, band.most)
			s := logic.Solver{Settings: oneThread}
			b.ReportAllocs()
			for b.Loop() {
				for _, p := range puzzles {
					if _, err := s.Grade(b.Context(), p.Puzzle); err != nil {
						b.Fatal(err)
					}
				}
			}
			b.ReportMetric(float64(b.N*len(puzzles))/b.Elapsed().Seconds(), "puzzles/s")
		})
	}
}
