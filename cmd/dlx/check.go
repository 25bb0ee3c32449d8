package main

import "github.com/urfave/cli/v2"

var verdictNames = [...]string{"undecided", "unique", "multiple", "none", "error"}

func checkCommand() *cli.Command { return &cli.Command{Name: "check"} }
