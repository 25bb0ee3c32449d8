package learn

import "math/bits"

// A pause is the reason why search returned.
type pause int

const (
	outOfSteps pause = iota
	restarted        // no decision stands
	solved           // the trail is a solution
	exhausted        // no solution is left under the path
)

// search goes on until something happens that the team must know, or s.steps
// reaches until.
func (s *solver) search(until int64) pause {
	for !s.refuted {
		if conflict := s.propagate(); conflict != noReason {
			s.recover(conflict)
			continue
		}
		onPath := int(s.level()) < len(s.path)
		switch {
		case onPath && s.values[s.path[s.level()].literal] == isFalse:
			s.path = s.path[:s.level()+1]
			if !s.advance() {
				return exhausted
			}
		case onPath:
			s.decide(s.path[s.level()].literal)
		case len(s.trail) == int(s.variables):
			return solved
		case s.steps >= until:
			return outOfSteps
		case s.work.Conflicts >= s.nextForget || len(s.arena) > s.maxWords && s.work.Conflicts > s.lastForget:
			s.backtrack(0)
			s.forget()
			s.planForget()
			return restarted
		case s.restartDue():
			if s.restart(); s.level() == 0 {
				return restarted
			}
		default:
			s.work.Nodes++
			s.work.Guesses++
			s.decide(s.choose())
		}
	}
	return exhausted
}

func (s *solver) recover(conflict reason) {
	if s.level() == 0 {
		s.refuted = true
		return
	}
	s.work.Conflicts++
	s.aim()
	glue := float64(s.learn(conflict))
	s.recentGlue += (glue - s.recentGlue) / 32
	s.usualGlue += (glue - s.usualGlue) / float64(min(s.work.Conflicts, 8192))
}

// A schedule says when to restart and when to forget, in conflicts.
type schedule struct {
	stable                bool
	recentGlue, usualGlue float64
	lastRestart           uint64
	restarts              uint64
	nextSwitch, switches  uint64

	lastForget, nextForget, forgets uint64
}

const (
	lubyUnit   = uint64(512)
	forgetBase = uint64(2000)
	forgetInc  = uint64(50)
)

func (s *solver) initSchedule(id int) {
	s.stable = id%2 == 1
	s.nextSwitch = 1000
	s.planForget()
}

func (s *solver) planForget() {
	s.lastForget = s.work.Conflicts
	s.nextForget = s.work.Conflicts + forgetBase + forgetInc*s.forgets
	s.forgets++
}

func (s *solver) restartDue() bool {
	since := s.work.Conflicts - s.lastRestart
	if s.stable {
		return since >= lubyUnit*luby(s.restarts+1)
	}
	return since >= 8 && s.recentGlue > 1.1*s.usualGlue
}

func (s *solver) restart() {
	s.lastRestart = s.work.Conflicts
	if s.stable {
		s.restarts++
	}
	if s.work.Conflicts >= s.nextSwitch {
		s.switches++
		s.nextSwitch = s.work.Conflicts + 1000*(1+s.switches/2)
		s.targetSize = 0
		s.stable = !s.stable
	}
	s.backtrack(int32(len(s.path)))
}

// luby returns term i, from 1, of the sequence 1 1 2 1 1 2 4 1 1 2 ...
func luby(i uint64) uint64 {
	for i&(i+1) != 0 {
		i -= 1<<(bits.Len64(i)-1) - 1
	}
	return (i + 1) / 2
}
