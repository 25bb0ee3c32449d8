// Package bands counts the solutions of a 9x9 sudoku without visiting them.
//
// # Joining
//
// All that one band needs to know of another is which digits each of its columns
// holds. A box deals the nine digits to its three columns in one of 1680 ways, a
// partition. Let A(p0, p1, p2) be the number of ways to fill the top band so that
// its boxes have those partitions, and B and C likewise for the other bands. Once
// the top box of a stack has p, the two below it can share out what is left of
// the columns in 56 ways (q, r), the splits of p. The count is the sum of
//
//	A(p0, p1, p2) * B(q0, q1, q2) * C(r0, r1, r2)
//
// over the partitions and splits of each stack. That is 8e14 terms for the empty
// grid, which has 7e21 solutions, and each given divides it by about three.
//
// # Symmetry
//
// Digits that are candidates in just the same cells are interchangeable, and so
// are columns of a stack with the same candidates. Of the partitions that such
// changes turn into each other, one is tried, and weighted by their number. Each
// digit with no given pays for more than the given that it lacks, so the work
// peaks at five to ten givens, and the empty grid is easy.
//
// The tables of A, B and C use each band's own interchangeable digits, which are
// more. That keeps each at a few million entries. They are filled as needed.
//
// # The inner loop
//
// With p0 and p1 fixed, each choice of splits for those two stacks picks a row of
// B and a row of C, and the last stack pairs their entries in a way that is the
// same for all. So 32 rows are laid side by side, and paired at once with vectors.
package bands
