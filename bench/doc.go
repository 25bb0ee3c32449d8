// Package bench compares solvers on sudoku and exact-cover problems: the engines
// of package dlx, backtracking baselines, outside programs, and any [Solver].
//
// [Run] times them fairly and compares their answers. Its [Report] holds every
// measurement, sums them up, and writes tables and plots.
package bench
