package bench

import (
	"fmt"
	"runtime"
	"strings"
)

// describeMachine returns the processor, its cores, the system and the Go release.
func describeMachine() string {
	text := fmt.Sprintf("%s, %s, %s/%s, %s", processor(), plural(runtime.NumCPU(), "core"), runtime.GOOS, runtime.GOARCH, runtime.Version())
	return strings.TrimPrefix(text, ", ")
}
