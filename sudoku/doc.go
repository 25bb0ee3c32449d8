// Package sudoku counts, solves and checks sudoku of any size and under any rules.
//
// A [Puzzle] is a grid of givens, perhaps with pencil marks, and a list of
// [Rule] values on top of the usual rows, columns and boxes. It compiles to an
// exact-cover problem with one cover for each solution, so counting covers
// counts solutions, and "unique" is a proof.
//
// Package gridtext reads and writes grids; package variants has the rules of
// killer, jigsaw and other kinds.
package sudoku
