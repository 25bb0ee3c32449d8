package main

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mattn/go-shellwords"
	"github.com/urfave/cli/v2"

	"github.com/dlxkit/dlxkit/bench"
	"github.com/dlxkit/dlxkit/internal/spelling"
)

const allBaselines = "backtrack"

func isBaseline(name string) bool { return strings.HasPrefix(name, allBaselines) }

func solverNames(solvers []bench.Solver) (names []string) {
	for _, solver := range solvers {
		names = append(names, solver.Name())
	}
	return names
}

// chosenSolvers returns the solvers that the flags enter. A peer comes last,
// unless --solvers gives it a place.
func chosenSolvers(c *cli.Context) (chosen []bench.Solver, err error) {
	peers, err := namedPeers(c.StringSlice("peer"))
	if err != nil {
		return nil, err
	}
	names := solverNames(bench.Solvers())
	switch {
	case c.IsSet("solvers") && c.IsSet("engine"):
		return nil, errors.New("--solvers names the engines already; leave out --engine")
	case c.IsSet("solvers"):
		names = listItems(strings.Join(c.StringSlice("solvers"), ","))
	case c.IsSet("engine"):
		names = []string{c.String("engine"), allBaselines}
	}
	known := slices.Concat(bench.Solvers(), peers)
	for _, name := range names {
		solvers, err := solversNamed(name, known)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, solvers...)
	}
	for _, peer := range peers {
		if !slices.Contains(chosen, peer) {
			chosen = append(chosen, peer)
		}
	}
	if len(chosen) == 0 {
		return nil, errors.New("--solvers names no solver")
	}
	return chosen, nil
}

func solversNamed(name string, known []bench.Solver) ([]bench.Solver, error) {
	for _, solver := range known {
		if spelling.Fold(solver.Name()) == spelling.Fold(name) {
			return []bench.Solver{solver}, nil
		}
	}
	if spelling.Fold(name) == allBaselines {
		return slices.DeleteFunc(bench.Solvers(), func(s bench.Solver) bool { return !isBaseline(s.Name()) }), nil
	}
	return nil, fmt.Errorf("unknown solver %q; the solvers are %s", name, strings.Join(solverNames(known), ", "))
}

func namedPeers(specs []string) (peers []bench.Solver, err error) {
	for _, spec := range specs {
		name, command, _ := strings.Cut(spec, "=")
		if name = strings.TrimSpace(name); name == "" || strings.TrimSpace(command) == "" {
			return nil, fmt.Errorf("--peer %q is not NAME=COMMAND, such as 'mine=./solver --count'", spec)
		}
		if _, err := solversNamed(name, slices.Concat(bench.Solvers(), peers)); err == nil {
			return nil, fmt.Errorf("--peer: the name %q is taken", name)
		}
		words, err := commandWords(command)
		if err != nil {
			return nil, fmt.Errorf("--peer %s: %w", name, err)
		}
		peers = append(peers, bench.Peer(name, words[0], words[1:]...))
	}
	return peers, nil
}

// commandWords splits a command at spaces outside quotes, and checks that its program exists.
func commandWords(command string) ([]string, error) {
	parser := shellwords.NewParser()
	words, err := parser.Parse(filepath.ToSlash(command)) // or a Windows path would be full of escapes
	switch {
	case err != nil:
		return nil, errors.New("the command has an open quote, or a bracket outside quotes")
	case parser.Position >= 0 || len(words) == 0:
		return nil, errors.New(`the command runs with no shell; for | ; & < or >, write sh -c "..." or a script`)
	}
	_, err = exec.LookPath(words[0])
	return words, err
}
