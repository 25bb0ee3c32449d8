package dlx_test

import (
	"context"
	"fmt"
	"image"
	"log"
	"slices"
	"strings"

	"github.com/dlxkit/dlxkit/dlx"
)

var pentominoes = []string{
	".FF/FF/.F", "IIIII", "LLLL/L", "NN/.NNN", "PPP/PP", "TTT/.T/.T",
	"U.U/UUU", "V/V/VVV", "W/WW/.WW", ".X/XXX/.X", "YYYY/.Y", "ZZ/.Z/.ZZ",
}

// A tile is a piece in one place on the board.
type tile struct {
	piece   byte
	squares [5]image.Point
}

// The twelve pentominoes fill a board of 3 by 20 in two ways, and their mirror images.
func Example_pentominoes() {
	board := image.Rect(0, 0, 20, 3)
	var b dlx.Builder[any, tile] // an item is a square or the name of a piece
	for i := range 60 {
		b.Primary(image.Pt(i%20, i/20))
	}
	for _, drawing := range pentominoes {
		tiles := placements(drawing, board)
		b.Primary(tiles[0].piece)
		for _, t := range tiles {
			b.Option(t, t.piece, t.squares[0], t.squares[1], t.squares[2], t.squares[3], t.squares[4])
		}
	}
	p, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}

	var pictures []string
	solutions, _ := p.Solutions(context.Background(), dlx.Settings{})
	for tiles := range solutions {
		var rows [3][20]byte
		for _, t := range tiles {
			for _, square := range t.squares {
				rows[square.Y][square.X] = t.piece
			}
		}
		pictures = append(pictures, fmt.Sprintf("%s\n%s\n%s", rows[0], rows[1], rows[2]))
	}
	fmt.Println(len(pictures), "tilings, such as")
	fmt.Println(slices.Min(pictures))
	// Output:
	// 8 tilings, such as
	// UUXIIIIINNNFTWYYYYZV
	// UXXXPPLNNFFFTWWYZZZV
	// UUXPPPLLLLFTTTWWZVVV
}

// placements returns each different way to turn, flip and move a piece on the board.
func placements(drawing string, board image.Rectangle) (tiles []tile) {
	var squares []image.Point
	for y, row := range strings.Split(drawing, "/") {
		for x, c := range row {
			if c != '.' {
				squares = append(squares, image.Pt(x, y))
			}
		}
	}
	for turn := range 8 {
		for i, p := range squares {
			if squares[i] = image.Pt(-p.Y, p.X); turn == 4 {
				squares[i] = image.Pt(p.Y, p.X)
			}
		}
		slices.SortFunc(squares, func(p, q image.Point) int { return 100*(p.Y-q.Y) + p.X - q.X })
		for i := range board.Dx() * board.Dy() {
			t, fits := tile{piece: strings.Trim(drawing, ".")[0]}, true
			for j, p := range squares {
				t.squares[j] = p.Sub(squares[0]).Add(image.Pt(i%board.Dx(), i/board.Dx()))
				fits = fits && t.squares[j].In(board)
			}
			if fits && !slices.Contains(tiles, t) {
				tiles = append(tiles, t)
			}
		}
	}
	return tiles
}
