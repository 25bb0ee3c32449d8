package logic

import "github.com/dlxkit/dlxkit/sudoku"

type rules struct{}

func (l *layout) readRules([]sudoku.Rule) {}
