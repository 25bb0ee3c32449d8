package main

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite testdata/flags.txt")

// Scripts depend on every command and flag, so none changes unnoticed.
func TestFlagListIsCurrent(t *testing.T) {
	const list = "testdata/flags.txt"
	var now strings.Builder
	for _, command := range newApp().Commands {
		fmt.Fprintln(&now, command.Name)
		for _, f := range command.Flags {
			fmt.Fprintln(&now, command.Name, f.Names())
		}
	}
	if *update {
		if err := os.WriteFile(list, []byte(now.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if promised, err := os.ReadFile(list); err != nil || string(promised) != now.String() {
		t.Errorf("%s is out of date (%v); run the test with -update, and check that lines were only added", list, err)
	}
}
