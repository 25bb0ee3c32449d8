// Package logic solves sudoku as a person does, to explain and to grade them.
//
// A [Solver] tries a list of techniques, simplest first, and goes back to the top
// whenever one finds something. [Solver.Explain] gives the steps in sentences.
// [Solver.Grade] rates a puzzle by its hardest step, on the scale of Sudoku
// Explainer, and names a [Level].
//
// Techniques see a puzzle only as groups of cells whose digits differ, so they
// work at any size and on jigsaw, X and similar kinds. Killer cages have
// techniques of their own. Under any rule, no step contradicts a solution.
package logic
