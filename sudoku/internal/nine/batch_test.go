package nine

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestCorpus(t *testing.T) {
	for _, set := range append([]string{"invalid"}, benchmarkSets...) {
		t.Run(set, func(t *testing.T) {
			puzzles := classic(t, set)
			jobs := make([]Job, len(puzzles))
			for i := range jobs {
				jobs[i].Givens = &puzzles[i].givens
			}
			new(Batch).Count(t.Context(), jobs, 0)
			for i, job := range jobs {
				if !job.Settled {
					job.Count = countOf(t, job.Givens, settings(1, 0)).Count.Uint64()
				}
				if job.Count != puzzles[i].count {
					t.Errorf("line %d counts %d, want %d", i+1, job.Count, puzzles[i].count)
				}
			}
		})
	}
}

func randomJobs(seed uint64, n int) []Job {
	rng := rand.New(rand.NewPCG(seed, 0))
	jobs := make([]Job, n)
	for i := range jobs {
		jobs[i] = Job{Givens: randomPuzzle(rng), Solution: new(Digits)}
	}
	return jobs
}

func TestBatchAgreesWithSlowSearch(t *testing.T) {
	var batch Batch
	for _, limit := range []uint64{0, 1, 2, 7} {
		jobs := randomJobs(limit, 50)
		batch.Count(t.Context(), jobs, limit)
		for _, job := range jobs {
			m := marksOf(job.Givens)
			solutions := slowSolutions(&m, Digits{})
			want := uint64(len(solutions))
			if limit != 0 {
				want = min(want, limit)
			}
			switch {
			case !job.Settled && want > batchNodes/4:
			case !job.Settled || job.Count != want:
				t.Errorf("%v to limit %d: %+v, want the count %d", job.Givens, limit, job, want)
			case want > 0 && !slices.Contains(solutions, *job.Solution):
				t.Errorf("%v is not a solution of %v", job.Solution, job.Givens)
			}
		}
	}
}

// Where a batch ends can depend on how fast its input arrives.
func TestAnswersDoNotDependOnTheRestOfTheBatch(t *testing.T) {
	var batch Batch
	together, alone := randomJobs(1, 100), randomJobs(1, 100)
	batch.Count(t.Context(), together, 3)
	for i, a := range together {
		batch.Count(t.Context(), alone[i:i+1], 3)
		if b := alone[i]; *a.Solution != *b.Solution || a.Count != b.Count || a.Nodes != b.Nodes || a.Guesses != b.Guesses {
			t.Errorf("job %d: %+v in a batch, %+v alone", i, a, b)
		}
	}
}

func TestBatchLeavesUnsettled(t *testing.T) {
	jobs := append(randomJobs(2, 1), Job{}, Job{Givens: new(Digits)})
	for cell := range cells {
		wild := new(Digits)
		wild[cell] = []uint16{10, 17, 33, 257, 1 << 15, 1<<16 - 1}[cell%6]
		jobs = append(jobs, Job{Givens: wild})
	}
	slices.Reverse(jobs)
	new(Batch).Count(t.Context(), jobs, 1e6)
	for i, job := range jobs {
		if want := i == len(jobs)-1; job.Settled != want {
			t.Errorf("%v: settled is %t", job.Givens, job.Settled)
		}
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	jobs = randomJobs(2, 1)
	if new(Batch).Count(ctx, jobs, 0); jobs[0].Settled {
		t.Error("a job was done after the context was")
	}
}

func TestBatchDoesNotAllocate(t *testing.T) {
	var batch Batch
	fresh, jobs := randomJobs(3, 20), make([]Job, 20)
	if n := testing.AllocsPerRun(3, func() { copy(jobs, fresh); batch.Count(t.Context(), jobs, 2) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
