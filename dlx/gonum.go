package dlx

import (
	"errors"
	"fmt"

	"gonum.org/v1/gonum/mat"
)

// FromMatrix returns the problem of a matrix of zeros and ones. Each column is
// an item: secondary if it is listed, else primary. Each row is an option,
// labelled with its index.
func FromMatrix(m mat.Matrix, secondary ...int) (*Problem[int], error) {
	if dense, isDense := m.(*mat.Dense); m == nil || isDense && dense == nil {
		return nil, errors.New("the matrix is nil")
	}
	rows, columns := m.Dims()
	if rows > MaxOptions || columns > MaxItems {
		return nil, fmt.Errorf("a %d×%d matrix is too large; the limit is %d×%d", rows, columns, MaxOptions, MaxItems)
	}
	optional := make([]bool, columns)
	for _, c := range secondary {
		if c < 0 || c >= columns {
			return nil, fmt.Errorf("secondary column %d is not among the %d columns", c, columns)
		}
		optional[c] = true
	}
	var b Builder[int, int]
	for c := range columns {
		if optional[c] {
			b.Secondary(c)
		} else {
			b.Primary(c)
		}
	}
	for r := range rows {
		b.Option(r)
		for c := range columns {
			if v := m.At(r, c); v == 1 {
				b.enter(c, 0)
			} else if v != 0 {
				return nil, fmt.Errorf("the matrix holds %v at row %d, column %d; it must hold only 0 and 1", v, r, c)
			}
		}
	}
	return b.Build()
}
