package gridtext

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A row is a line, split into cells. Whether it is a row of a grid or a whole
// puzzle is decided later.
type row struct {
	kind  kind
	line  int
	cells []string
	gap   int // how strongly it is set apart from the row above

	spaced   bool   // something stands between each two cells
	sheet    bool   // that is a separator, so an empty cell is a blank
	barEvery int    // cells between two bars, if that is regular
	note     string // a word that may be the puzzle's solution
	text     string // the line, which is a title if it is no row
	title    *row   // the doubtful row above, if that turned out to be one
	err      error
}

type kind int

const (
	firmRow     kind = iota
	doubtfulRow      // it could be a title: "No. 12", "Easy", "3"
	hollowRow        // it could be decoration: all dashes, or all empty
	gapLine
	textLine
)

// The strengths of a gap add up.
const (
	borderLine = 1
	emptyLine  = 2
)

const (
	blanks      = ".-*_?·•" // and 0 and x, unless they are symbols
	decorations = "-*_"     // the blanks that also draw lines
)

// splitRow makes a row of a line of text.
func splitRow(text, alphabet string) row {
	if strings.TrimSpace(text) == "" && strings.Count(text, "\t") < 3 {
		return row{kind: gapLine, gap: emptyLine}
	}
	r := row{text: strings.Trim(text, "\t ,;\"")}
	text = unwrapped(text)
	switch {
	case strings.TrimSpace(text) == "" && !strings.Contains(text, "\t"):
		return row{kind: gapLine, gap: borderLine} // the brackets of a list
	case isBorder(text):
		return row{kind: gapLine, gap: borderLine}
	case namesColumns(text):
		return row{kind: textLine}
	case r.splitLong(text, alphabet), r.splitSheet(text), r.splitRuled(text):
	default:
		r.splitWords(text)
		if !r.spaced && isProse(text) {
			return row{kind: textLine}
		}
	}
	r.judge(alphabet)
	return r
}

// unwrapped strips the syntax of a program's list and a comment, and makes all bars alike.
func unwrapped(text string) string {
	text, _, _ = strings.Cut(text, " #")
	text, _, _ = strings.Cut(text, " //")
	if strings.ContainsAny(text, "[]{}") {
		text = patterns().assigned.ReplaceAllString(text, "")
		text = strings.Trim(text, " \t,;")
	}
	if strings.HasPrefix(strings.TrimSpace(text), "|| ") {
		text = strings.ReplaceAll(text, "||", "|")
	}
	if strings.ContainsAny(text, "nN") {
		text = patterns().null.ReplaceAllString(text, ".")
	}
	return strings.Map(func(c rune) rune {
		switch {
		case strings.ContainsRune("[]{}()\"'`“”", c):
			return -1
		case strings.ContainsRune("!¦│┃║┆┊╎", c):
			return '|'
		case c >= '─' && c <= '╿':
			return '+'
		case c == '–' || c == '—':
			return '-'
		case c >= '０' && c <= '９':
			return c - '０' + '0'
		case unicode.IsSpace(c) && c != '\t':
			return ' '
		}
		return c
	}, text)
}

// isBorder reports whether text can only be a line that is drawn.
func isBorder(text string) bool {
	if strings.Trim(text, "-*_.+=~:|\\/ ") != "" {
		return false
	}
	marks := strings.Trim(strings.ReplaceAll(text, "|", ""), " ")
	return strings.ContainsAny(text, "+=~:\\/") || marks != "" && strings.Trim(marks, marks[:1]+" ") != ""
}

func isSeparator(c rune) bool { return strings.ContainsRune(" \t,;|:/", c) }

func isBlank(cell string) bool {
	return strings.Trim(cell, blanks) == "" || cell == "-1"
}

func isNumber(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

// numeric returns how many characters of text are digits or blanks, and how many there are.
func numeric(text string) (some, all int) {
	for _, c := range text {
		if all++; c >= '0' && c <= '9' || c == 'x' || c == 'X' || strings.ContainsRune(blanks, c) {
			some++
		}
	}
	return some, all
}

var patterns = sync.OnceValue(func() (p struct{ word, capitalised, date, rounded, assigned, null *regexp.Regexp }) {
	p.word = regexp.MustCompile(`\pL{3}`)
	p.capitalised = regexp.MustCompile(`\p{Lu}\p{Ll}{2}`)
	p.date = regexp.MustCompile(`^[\s,;]*((19|20)\d\d[-/]\d\d[-/]\d\d|\d\d?/\d\d?/\d\d(\d\d)?|\d\d-\d\d-20\d\d|\d\d\.\d\d\.20\d\d)([T ]\d\d?:\d\d\S*)?[\s,;]*$`)
	p.rounded = regexp.MustCompile(`(?i)(^|[\s,;"])(\d([.,]\d+)?E\+[1-9]\d+)($|[\s,;"])`)
	p.assigned = regexp.MustCompile(`^.{0,40}?[=(:]\s*(\[\w*\])*\w*[\[{]`)
	p.null = regexp.MustCompile(`\b(None|null|NULL|NaN|nan|nil)\b`)
	return p
})

// namesColumns reports whether text is a header such as "c1,c2,c3,c4".
func namesColumns(text string) bool {
	names := strings.FieldsFunc(text, isSeparator)
	return len(names) >= 4 && unicode.IsLetter(rune(names[0][0])) && !slices.ContainsFunc(names, func(name string) bool {
		return name[0] != names[0][0] || !isNumber(name[len(name)-1:])
	})
}

// splitLong looks for a word so long that it can only be cells, with notes around it.
func (r *row) splitLong(text, alphabet string) bool {
	words := strings.FieldsFunc(text, func(c rune) bool { return isSeparator(c) || c == '=' || c == '#' })
	best := -1
	for i, word := range words {
		some, all := numeric(word)
		lettered := all == 16 || all == 25 || all >= 64 || alphabet != "" && all >= 16
		cells := all >= 16 && 3*some >= 2*all || lettered && (some > 0 || len(words) == 1) && !patterns().capitalised.MatchString(word)
		// A long identifier or time stamp may come before the puzzle.
		if cells && (best < 0 || len(words[best]) < 64 && len(word) > len(words[best])) {
			best = i
		}
	}
	if best < 0 || len(words[best]) < 64 && root(utf8.RuneCountInString(words[best])) == 0 && isProse(text) {
		return false
	}
	if n := utf8.RuneCountInString(words[best]); n == len(words) && !slices.ContainsFunc(words, func(w string) bool { return utf8.RuneCountInString(w) != n }) {
		return false // all the rows of a grid, on one line
	}
	r.cells = strings.Split(words[best], "")
	if i := slices.IndexFunc(words[best+1:], func(w string) bool { return len(w) == len(words[best]) }); i >= 0 {
		r.note = words[best+1+i]
	}
	return true
}

// splitSheet splits at a separator that has at most one cell between each two.
func (r *row) splitSheet(text string) bool {
	for _, separator := range []string{"\t", ";", ",", "|"} {
		fields := strings.Split(text, separator)
		if separator == "|" && len(fields) > 2 && root(len(fields)) < 3 && strings.TrimSpace(fields[0]+fields[len(fields)-1]) == "" {
			fields = fields[1 : len(fields)-1] // the frame of a table
		}
		for i, field := range fields {
			fields[i] = strings.TrimSuffix(strings.TrimSpace(field), ".0")
		}
		// Between bars, a few blanks in a run are as many cells.
		few := separator == "|" && (len(fields) < 4 || len(fields) < 9 && slices.ContainsFunc(fields, func(f string) bool { return len(f) > 1 }))
		mixed := countFunc(fields, func(f string) bool { return strings.ContainsFunc(f, isSeparator) })
		if len(fields) >= 3 && !few && areCells(fields) && (mixed == 0 || mixed == 1 && separator != "|" && hasDigits(fields)) {
			r.cells, r.spaced, r.sheet = fields, true, true
			return true
		}
	}
	return false
}

// hasDigits reports whether enough fields are digits that one odd field is damage, not a title.
func hasDigits(fields []string) bool {
	return (len(fields) == 9 || len(fields) == 16 || len(fields) == 25) && countFunc(fields, func(f string) bool { return len(f) <= 2 && isNumber(f) }) >= 2
}

func countFunc(cells []string, is func(string) bool) (n int) {
	for _, cell := range cells {
		if is(cell) {
			n++
		}
	}
	return n
}

// splitRuled splits a line such as "| 5 3   |   7   |", where a blank is a space.
func (r *row) splitRuled(text string) bool {
	boxes := strings.Split(strings.TrimSpace(text), "|")
	if len(boxes) < 4 || boxes[0] != "" || boxes[len(boxes)-1] != "" || len(boxes[1])%2 == 0 || len(boxes[1]) < 5 {
		return false
	}
	var cells []string
	for _, box := range boxes[1 : len(boxes)-1] {
		if len(box) != len(boxes[1]) || strings.ContainsAny(box, blanks+"0xX") {
			return false
		}
		for i := range box {
			if i%2 == 1 {
				cells = append(cells, strings.TrimSpace(box[i:i+1]))
			} else if box[i] != ' ' {
				return false
			}
		}
	}
	if len(cells) > 9 && slices.Contains(cells, "") {
		return false // more likely single digits, aligned for wider cells
	}
	r.cells, r.spaced, r.sheet, r.barEvery = cells, true, true, len(boxes[1])/2
	return true
}

// splitWords takes each word for a cell or, if they do not look it, each character.
func (r *row) splitWords(text string) {
	words := strings.FieldsFunc(text, isSeparator)
	if r.spaced = len(words) > 1 && areCells(words); r.spaced {
		r.cells = words
	} else {
		r.cells = strings.Split(strings.Join(words, ""), "")
	}
	if boxes := strings.Count(strings.Trim(text, "| \t"), "|") + 1; boxes > 1 && len(r.cells)%boxes == 0 {
		r.barEvery = len(r.cells) / boxes
	}
}

// areCells reports whether words are a cell each: symbols, numbers or pencil
// marks. Among many, it lets a few be damaged, so that they get their message.
func areCells(words []string) bool {
	n, misfits := len(words), 0
	for _, word := range words {
		switch {
		case utf8.RuneCountInString(word) <= 1:
		case isNumber(word) && n > 9 && len(word) <= 3, isBlank(word) && n >= 9 && len(word) <= 4:
		case isMarks(word, min(n, 9)) && n >= 4 && (len(word) < 9 || word == "123456789"):
		default:
			misfits++
		}
	}
	return misfits <= n/4
}

// isMarks reports whether word is different digits from 1 to side.
func isMarks(word string, side int) bool {
	for i, c := range word {
		if c < '1' || int(c-'0') > side || strings.ContainsRune(word[:i], c) {
			return false
		}
	}
	return word != ""
}

func isProse(text string) bool {
	if patterns().date.MatchString(text) {
		return true
	}
	words := strings.FieldsFunc(text, isSeparator)
	ragged := slices.ContainsFunc(words, func(w string) bool { return len(w) != len(words[0]) })
	some, all := numeric(strings.Join(words, ""))
	if ragged || patterns().capitalised.MatchString(text) {
		return patterns().word.MatchString(text) && (some < all-all/4 || patterns().capitalised.MatchString(text) && all < 64)
	}
	return some < all/2 && strings.ContainsFunc(strings.Join(words, ""), func(c rune) bool {
		return c > unicode.MaxASCII && c != '·' && c != '•' || unicode.IsPunct(c) && !strings.ContainsRune(blanks, c) || unicode.IsSymbol(c)
	})
}

// judge sets the kind of a row that is split.
func (r *row) judge(alphabet string) {
	joined := strings.Join(r.cells, "")
	some, all := numeric(joined)
	switch {
	case len(r.cells) == 0:
		r.kind, r.gap = gapLine, borderLine
	case strings.Trim(joined, decorations) == "":
		r.kind = hollowRow
	case r.sheet && patterns().word.MatchString(strings.Join(r.cells, " ")) && 2*some < all && !hasDigits(r.cells) && !slices.ContainsFunc(r.cells, func(c string) bool { return c != "" && isBlank(c) }):
		r.kind = textLine // a title in a sheet's first cell
	case r.barEvery > 0, alphabet != "" && strings.Trim(strings.ToUpper(joined), strings.ToUpper(alphabet)+blanks) == "":
	case len(r.cells) < 4, len(r.cells) < 16 && some < all, !r.spaced && isNumber(joined) && len(joined) < 9:
		r.kind = doubtfulRow
	}
}

// bareNumber returns the row's value if it is just a number, else -1.
func (r *row) bareNumber() int {
	if r == nil || !isNumber(r.text) || r.sheet {
		return -1
	}
	n, _ := strconv.Atoi(r.text) // the largest int, if it is larger
	return n
}

// root returns the whole square root of n, or 0 if it has none.
func root(n int) int {
	for k := 1; k*k <= n; k++ {
		if k*k == n {
			return k
		}
	}
	return 0
}
