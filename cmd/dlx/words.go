package main

import (
	"fmt"
	"math/big"
	"strings"
)

func names[T any](values []T) []string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = fmt.Sprint(v)
	}
	return texts
}

// abridged joins a list for a line that people read; the JSON has all of it.
func abridged(words []string, most int) string {
	if len(words) <= most+1 {
		return strings.Join(words, " ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(words[:most], " "), len(words)-most)
}

func spaced[T any](values []T) string { return strings.Join(names(values), " ") }

func quantity(n *big.Int, noun string) string {
	if n.IsInt64() && n.Int64() == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%v %ss", n, noun)
}
