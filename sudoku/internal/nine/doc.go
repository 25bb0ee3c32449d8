// Package nine counts and solves classic 9x9 sudoku. It is an exact-cover
// search whose matrix is fixed in code.
//
// # The board
//
// A cell's candidates are nine bits. Three cells share a 32-bit word, one from
// each band, each with a spare guard bit above it:
//
//	bit  29 28      20  19 18      10   9 8        0
//	      g  cell 54+w   g  cell 27+w   g  cell w        word w, from 0 to 26
//
// So the 27 words are laid out like one band, and whatever is done to them is
// done to all three bands. The guard bits catch carries, which lets plain
// addition ask each cell whether it is empty, or has a second candidate.
//
// # Lanes
//
// Sixteen boards stand side by side, word w of each in one cache line. They may
// be as many puzzles (a [Batch]) or as many branches of one ([Search]). All are
// narrowed by the same straight-line code, with no table and no branch to
// mispredict, until one of them is dead, solved or stuck. Only that lane is then
// attended to: it takes up another board, or guesses.
//
// # The sweep
//
// A triad is the three cells where a box meets a row or a column. Within a band
// a digit takes a different row in each box, so it can stay in a triad only if
// the other two boxes can hold it in the other two rows, one each. The same goes
// for the columns of a stack. A sweep visits the stacks in turn, applies that
// rule in both directions, and then plays hidden and naked singles inside each
// box. Singles in rows and columns, and locked candidates, follow from these
// steps and need no code of their own.
//
// # Guessing
//
// A stuck board is split on a cell with two candidates, the one with the most
// open neighbours, since that guess has the most consequences.
//
// Singles cannot see four digits that have three cells between them, and in a
// sparse puzzle the search would run into such a fault once for every way of
// filling the rest. So a search that has met nothing but dead ends for some time
// tests its boards with bipartite matchings, which find the fault at once.
//
// # Long counts
//
// A count that outlasts a millisecond spreads over the threads. If the solutions
// found so far promise many more, it is dropped for package bands, which sums
// them without visiting them. Both steps are decided on nodes, not on the clock.
//
// # Kernels
//
// The kernels are assembly from internal/asmgen/nine where the processor allows,
// and Go elsewhere. Both give the same solutions in the same order, and the same
// counters.
package nine
