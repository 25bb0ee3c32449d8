package walk

import (
	"math"
	"math/big"
	"time"

	"github.com/dlxkit/dlxkit/dlx/internal/engine"
)

// report hands the job a snapshot, if one is due.
func (p *pool) report() {
	p.mu.Lock()
	due := time.Since(p.reported) >= p.job.Every
	if due {
		p.reported = time.Now().Add(math.MaxInt64 / 2) // no other thread reports meanwhile
	}
	p.mu.Unlock()
	if !due {
		return
	}
	p.job.Report(p.snapshot())
	p.mu.Lock()
	p.reported = time.Now()
	p.mu.Unlock()
}

// snapshot freezes the walkers for a moment, to see what is left.
func (p *pool) snapshot() engine.Snapshot {
	p.moving.Lock()
	defer p.moving.Unlock()
	p.mu.Lock()
	defer p.mu.Unlock()

	s := engine.Snapshot{Count: new(big.Int).Set(p.count), Share: 1}
	// A walker that reached the limit stands past a solution, where Path says too much.
	resumable := p.job.Resumable && p.stop != engine.Limited
	for _, t := range p.queue {
		s.Share -= t.share
		if resumable {
			s.Rest = append(s.Rest, t.prefix)
		}
	}
	for _, w := range p.workers {
		if w.walker == nil {
			continue
		}
		path := w.walker.Path()
		s.Share -= w.task.share * shareLeft(path)
		if resumable {
			for _, prefix := range prefixesLeft(path) {
				s.Rest = append(s.Rest, w.sub.LiftPrefix(prefix))
			}
		}
	}
	s.Share = max(s.Share, 0)
	return s
}
