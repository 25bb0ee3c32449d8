// Package corpus gives tests the outside puzzles, which are not part of the
// repository, from the folder that DLX_CORPUS names.
package corpus

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Path returns the path of a file such as "classic/easy.tsv".
// It skips the test if there is no corpus.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	root := os.Getenv("DLX_CORPUS")
	if root == "" {
		tb.Skip("DLX_CORPUS is not set")
	}
	return filepath.Join(root, filepath.FromSlash(name))
}

// Table returns the fields of each line of a tab-separated corpus file.
func Table(tb testing.TB, name string) [][]string {
	tb.Helper()
	text, err := os.ReadFile(Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	var rows [][]string
	for line := range strings.Lines(string(text)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows
}
