package bench

import "syscall"

// processor returns the processor's name, if the system tells.
func processor() string {
	name, _ := syscall.Sysctl("machdep.cpu.brand_string")
	return name
}
