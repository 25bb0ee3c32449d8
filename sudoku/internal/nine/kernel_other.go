//go:build !amd64 || purego

package nine

func load(b *Board, givens *Digits) bool      { return loadGo(b, givens) }
func put(l *lanes, lane int, b *Board)        { putGo(l, lane, b) }
func take(l *lanes, lane int, b *Board) place { return takeGo(l, lane, b) }

func solution(l *lanes, lane int, digits *Digits) { solutionGo(l, lane, digits) }

func sweepOnce(l *lanes, busy laneSet) (alive, resting, placed laneSet) { return sweepOnceGo(l, busy) }
