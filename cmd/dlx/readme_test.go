//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestReadme types each "$ command" of the README's console blocks into a shell,
// and expects what stands under it. A line of "..." stands for any lines.
func TestReadme(t *testing.T) {
	readme, err := os.ReadFile("../../README.md")
	if err != nil {
		t.Fatal(err)
	}
	data, err := filepath.Abs("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	if err := os.Symlink(data, filepath.Join(folder, "testdata")); err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```console\n\\$ (.*?)\n```").FindAllStringSubmatch(string(readme), -1)
	if len(blocks) == 0 {
		t.Fatal("the README has no examples")
	}
	for _, block := range blocks {
		for example := range strings.SplitSeq(block[1], "\n$ ") {
			command, want, _ := strings.Cut(example+"\n", "\n")
			shell := exec.Command("sh", "-c", command)
			shell.Dir = folder
			got, _ := shell.CombinedOutput() // some examples exit with 1; a failure shows in the output
			pattern := strings.ReplaceAll(regexp.QuoteMeta(want), `\.\.\.`+"\n", "(.*\n)*")
			if !regexp.MustCompile("^" + pattern + "$").Match(got) {
				t.Errorf("$ %s\n%swant:\n%s", command, got, want)
			}
		}
	}
}
