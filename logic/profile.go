package logic

import "time"

// A Profile adds up the work of each technique, and of Search, over many puzzles.
type Profile map[Technique]Usage

// Usage is the work of one technique.
type Usage struct {
	Calls int // times that it was tried
	Hits  int // calls that found at least one step
	Time  time.Duration

	// Finished counts the puzzles that are solved by the list of techniques up to
	// this one, and by no shorter list.
	Finished int
}

func (p Profile) add(name Technique, more Usage) {
	if p != nil {
		u := p[name]
		p[name] = Usage{u.Calls + more.Calls, u.Hits + more.Hits, u.Time + more.Time, u.Finished + more.Finished}
	}
}

func (p Profile) record(name Technique, hit bool, took time.Duration) {
	usage := Usage{Calls: 1, Time: took}
	if hit {
		usage.Hits = 1
	}
	p.add(name, usage)
}

func (p Profile) finish(last Technique) { p.add(last, Usage{Finished: 1}) }
