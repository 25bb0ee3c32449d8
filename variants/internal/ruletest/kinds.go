package ruletest

import (
	"slices"

	"github.com/dlxkit/dlxkit/sudoku"
	"github.com/dlxkit/dlxkit/variants"
)

// A Kind is one rule of package variants.
type Kind struct {
	Name       string
	NeedsBoxes bool
	draw       func(*Maker) sudoku.Rule
}

func kind[R sudoku.Rule](name string, draw func(*Maker) R) Kind {
	return Kind{Name: name, draw: func(m *Maker) sudoku.Rule { return draw(m) }}
}

func global[R sudoku.Rule](*Maker) (rule R) { return rule }

func ofLine[R ~struct{ Cells []sudoku.Cell }](least, most int) func(*Maker) R {
	return func(m *Maker) R { return R{Cells: m.line(least, most)} }
}

func (k Kind) boxed() Kind {
	k.NeedsBoxes = true
	return k
}

// Kinds has every rule.
var Kinds = []Kind{
	kind("anti-king", global[variants.AntiKing]),
	kind("anti-knight", global[variants.AntiKnight]),
	kind("arrow", arrow),
	kind("between", ofLine[variants.Between](3, 5)),
	kind("black-dot", func(m *Maker) variants.BlackDot { return variants.BlackDot{Cells: m.pair(), Ratio: m.IntN(4)} }),
	kind("box-indexer", ofLine[variants.BoxIndexer](1, 3)).boxed(),
	kind("cage", cage),
	kind("clone", clone),
	kind("column-indexer", ofLine[variants.ColumnIndexer](1, 3)),
	kind("diagonals", diagonals),
	kind("disjoint", global[variants.Disjoint]).boxed(),
	kind("even", ofLine[variants.Even](1, 3)),
	kind("group", func(m *Maker) sudoku.Group { return sudoku.Group{Cells: m.line(2, m.Solution.Side+1)} }),
	kind("jigsaw", func(m *Maker) variants.Jigsaw { return variants.Jigsaw{Regions: m.regions()} }),
	kind("little-killer", littleKiller),
	kind("maximum", ofLine[variants.Maximum](1, 3)),
	kind("minimum", ofLine[variants.Minimum](1, 3)),
	kind("no-doubles", noDoubles),
	kind("no-xv", noXV),
	kind("non-consecutive", nonConsecutive),
	kind("odd", ofLine[variants.Odd](1, 3)),
	kind("palindrome", ofLine[variants.Palindrome](2, 5)),
	kind("quadruple", quadruple),
	kind("region-sum", regionSum).boxed(),
	kind("renban", ofLine[variants.Renban](2, 5)),
	kind("row-indexer", ofLine[variants.RowIndexer](1, 3)),
	kind("sandwich", func(m *Maker) variants.Sandwich { return variants.Sandwich{Cells: m.rowOrColumn(), Sum: m.IntN(15)} }),
	kind("skyscraper", func(m *Maker) variants.Skyscraper {
		return variants.Skyscraper{Cells: m.rowOrColumn(), Seen: m.digit()}
	}),
	kind("sum", sum),
	kind("thermo", ofLine[variants.Thermo](2, 5)),
	kind("whisper", func(m *Maker) variants.Whisper { return variants.Whisper{Cells: m.line(2, 4), Gap: m.IntN(3)} }),
	kind("white-dot", func(m *Maker) variants.WhiteDot { return variants.WhiteDot{Cells: m.pair(), Difference: m.IntN(4)} }),
	kind("windoku", global[variants.Windoku]).boxed(),
	kind("xv", func(m *Maker) variants.XV { return variants.XV{Cells: m.pair(), Sum: 5 * m.between(1, 2)} }),
	kind("zipper", ofLine[variants.Zipper](3, 6)),
}

func arrow(m *Maker) variants.Arrow {
	if m.IntN(3) == 0 {
		line := m.line(5, 9)
		return variants.Arrow{Circle: line[:2], Shaft: line[2:]}
	}
	line := m.line(2, 4)
	return variants.Arrow{Circle: line[:1], Shaft: line[1:]}
}

func cage(m *Maker) variants.Cage {
	cells := m.line(1, m.Solution.Side)
	return variants.Cage{Cells: cells, Sum: m.nearSum(cells) * min(m.IntN(8), 1)}
}

func sum(m *Maker) variants.Sum {
	cells := m.line(1, 3*m.Solution.Side)
	return variants.Sum{Cells: cells, Total: m.nearSum(cells)}
}

func littleKiller(m *Maker) variants.LittleKiller {
	var cells []sudoku.Cell
	for cell := (sudoku.Cell{Col: m.digit() - 1}); m.Solution.Contains(cell); cell.Row, cell.Col = cell.Row+1, cell.Col+1 {
		cells = append(cells, cell)
	}
	return variants.LittleKiller{Cells: cells, Sum: m.nearSum(cells)}
}

func clone(m *Maker) variants.Clone {
	n := m.between(1, 2)
	return variants.Clone{Cells: m.line(n, n), Copy: m.line(n, n)}
}

func diagonals(m *Maker) variants.Diagonals {
	which := m.between(1, 3)
	return variants.Diagonals{Main: which != 1, Anti: which != 2}
}

func nonConsecutive(m *Maker) variants.NonConsecutive {
	return variants.NonConsecutive{Except: m.edges(func(x, y int) bool { return x == y+1 || y == x+1 })}
}

func noDoubles(m *Maker) variants.NoDoubles {
	return variants.NoDoubles{Except: m.edges(func(x, y int) bool { return x == 2*y || y == 2*x })}
}

func noXV(m *Maker) variants.NoXV {
	return variants.NoXV{Except: m.edges(func(x, y int) bool { return (x+y)%5 == 0 })}
}

func quadruple(m *Maker) variants.Quadruple {
	r, c := m.IntN(m.Solution.Side-1), m.IntN(m.Solution.Side-1)
	return variants.Quadruple{
		Cells:  []sudoku.Cell{{Row: r, Col: c}, {Row: r, Col: c + 1}, {Row: r + 1, Col: c}, {Row: r + 1, Col: c + 1}},
		Digits: []int{m.digit(), m.digit(), m.digit(), m.digit()}[:m.between(1, 4)],
	}
}

func regionSum(m *Maker) (r variants.RegionSum) {
	for len(r.Segments) < 2 {
		r.Segments = nil
		var box []sudoku.Cell
		for _, cell := range m.line(3, 7) {
			if !slices.Contains(box, cell) {
				box, r.Segments = m.Solution.Box(cell), append(r.Segments, nil)
			}
			r.Segments[len(r.Segments)-1] = append(r.Segments[len(r.Segments)-1], cell)
		}
	}
	return r
}
