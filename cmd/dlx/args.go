package main

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"
)

// flagsFirst moves a command's flags before its files, since urfave/cli takes
// all that follows the first file for more files.
func flagsFirst(app *cli.App, args []string) []string {
	if len(args) < 2 || app.Command(args[1]) == nil || args[len(args)-1] == "--generate-bash-completion" {
		return args
	}
	command := app.Command(args[1])
	flags, files := slices.Clone(args[:2]), []string{"--"}
	for i := 2; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			return slices.Concat(flags, files, args[i+1:])
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			files = append(files, arg)
		case arg == "-h" || arg == "--help":
			return []string{args[0], "help", command.Name}
		default:
			name, value, joined := strings.Cut(arg, "=")
			flag := flagNamed(command, strings.TrimLeft(name, "-"))
			if _, isSwitch := flag.(*cli.BoolFlag); isSwitch || flag == nil {
				flags = append(flags, arg)
				continue
			}
			if !joined {
				if i++; i == len(args) {
					return append(flags, arg) // for the parser to miss the value
				}
				value = args[i]
			}
			flags = append(flags, name, decimal(flag, value))
		}
	}
	return append(flags, files...)
}

func flagNamed(command *cli.Command, name string) cli.Flag {
	for _, flag := range command.Flags {
		if slices.Contains(flag.Names(), name) {
			return flag
		}
	}
	return nil
}

// decimal strips the leading zeros that would make a number octal.
func decimal(flag cli.Flag, value string) string {
	switch flag.(type) {
	case *cli.IntFlag, *cli.Int64Flag, *cli.UintFlag, *cli.Uint64Flag:
		if n, err := strconv.ParseUint(value, 10, 64); err == nil {
			return strconv.FormatUint(n, 10)
		}
	}
	return value
}

func usageError(c *cli.Context, err error, inCommand bool) error {
	if inCommand {
		return fmt.Errorf("%w; see 'dlx help %s'", err, c.Command.Name)
	}
	return fmt.Errorf("%w; see 'dlx help'", err)
}

func unknownCommand(c *cli.Context) error {
	if !c.Args().Present() {
		c.App.Writer = c.App.ErrWriter
		return cmp.Or[error](cli.ShowAppHelp(c), exitError)
	}
	return fmt.Errorf("unknown command %q; see 'dlx help'", c.Args().First())
}
