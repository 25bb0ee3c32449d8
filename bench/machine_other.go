//go:build !darwin

package bench

import (
	"os"
	"strings"
)

// processor returns the processor's name, if the system tells.
func processor() string {
	info, _ := os.ReadFile("/proc/cpuinfo")
	for line := range strings.Lines(string(info)) {
		if key, name, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == "model name" {
			return strings.TrimSpace(name)
		}
	}
	return os.Getenv("PROCESSOR_IDENTIFIER") // set on Windows
}
