// Package backtrack holds the baselines that the engines are measured against:
// searches that fill a grid cell by cell, and Algorithm X with no links.
//
// A benchmark against a straw man proves nothing, so these are written to be
// fast. Sets of digits are bit masks, all memory is taken before the search, a
// rule is judged only when one of its cells changes, and every thread is used.
// They share no code with the engines, which makes them an independent check.
//
// Work is counted as the links engine counts it. A node is the root or one
// placement, forced or not. A guess is a placement tried while another remained.
package backtrack
