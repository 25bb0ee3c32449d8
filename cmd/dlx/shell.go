package main

import (
	"errors"
	"fmt"

	"github.com/urfave/cli/v2"
)

func completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print the script that completes commands and flags in a shell",
		ArgsUsage: "bash|zsh|fish",
		Description: `Examples:
   source <(dlx completion bash)
   dlx completion fish > ~/.config/fish/completions/dlx.fish`,
		Action: func(c *cli.Context) error {
			switch c.Args().First() {
			case "bash":
				return printText(bashCompletion, nil)
			case "zsh":
				return printText(zshCompletion, nil)
			case "fish":
				return printText(c.App.ToFishCompletion())
			}
			return errors.New("completion takes the name of a shell: bash, zsh or fish")
		},
	}
}

// Both scripts ask urfave/cli for the commands, or for one command's flags, and
// leave files to the shell. The rest of the line is never passed on, so that
// pressing TAB cannot start a count.
const (
	bashCompletion = `_dlx() {
	local word=${COMP_WORDS[COMP_CWORD]} offers=
	if ((COMP_CWORD == 1)); then
		offers=$(command dlx --generate-bash-completion 2>/dev/null)
	elif [[ $word == -* ]]; then
		offers=$(command dlx "${COMP_WORDS[1]}" - --generate-bash-completion 2>/dev/null)
	fi
	COMPREPLY=($(compgen -W "$offers" -- "$word"))
}
complete -o default -F _dlx dlx
`
	zshCompletion = `#compdef dlx
_dlx() {
	local -a offers
	if ((CURRENT == 2)); then
		offers=(${(f)"$(command dlx --generate-bash-completion 2>/dev/null)"})
	elif [[ $PREFIX == -* ]]; then
		offers=(${(f)"$(command dlx $words[2] - --generate-bash-completion 2>/dev/null)"})
	fi
	_describe dlx offers || _files
}
if [[ $funcstack[1] == _dlx ]]; then _dlx; else compdef _dlx dlx; fi
`
)

func manCommand() *cli.Command {
	return &cli.Command{
		Name:  "man",
		Usage: "print the manual page",
		Description: `Examples:
   dlx man | man -l -`,
		Action: func(*cli.Context) error {
			app := newApp()
			for _, command := range app.Commands {
				// The page leaves out descriptions, but sets this field as it is.
				command.UsageText = fmt.Sprintf("dlx %s %s\n\n%s", command.Name, command.ArgsUsage, command.Description)
			}
			return printText(app.ToManWithSection(1))
		},
	}
}
