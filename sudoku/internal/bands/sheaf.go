package bands

// width is the number of rows that are paired at once: a cache line of counts.
const width = 32

// A line holds the same entry of several rows.
type line = [width]uint16

// A sheaf is rows of one table that wait to be laid side by side.
type sheaf struct {
	rows  [width]row
	lines []line
}

// transposed returns the entries of the first n rows, with zeros for the rest.
func (s *sheaf) transposed(n int) []line {
	for i := 0; i < n; {
		// Rows of one view come in runs, and share their slots.
		if i+4 <= n && &s.rows[i].slots[0] == &s.rows[i+3].slots[0] {
			spreadFour((*[4]row)(s.rows[i:]), s.lines, i)
			i += 4
		} else {
			spread(s.rows[i], s.lines, i)
			i++
		}
	}
	if n < width {
		for i := range s.lines {
			clear(s.lines[i][n:])
		}
	}
	return s.lines
}

// spread writes a row's entries at one position of each line.
func spread(r row, lines []line, position int) {
	for i, slot := range r.slots[:len(lines)] {
		lines[i][uint(position)%width] = r.counts[slot]
	}
}

// spreadFour is spread for rows that share their slots. It is three times as
// fast, since the lines outgrow the nearest cache.
func spreadFour(rows *[4]row, lines []line, position int) {
	a := rows[0].counts
	b, c, d := rows[1].counts[:len(a)], rows[2].counts[:len(a)], rows[3].counts[:len(a)]
	p := min(uint(position), width-4) // spares the bounds checks
	for i, slot := range rows[0].slots[:len(lines)] {
		to := &lines[i]
		to[p], to[p+1], to[p+2], to[p+3] = a[slot], b[slot], c[slot], d[slot]
	}
}
