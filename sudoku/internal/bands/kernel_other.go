//go:build !amd64 || purego

package bands

func sumTerms(terms []term, middle, bottom []line) uint64 { return sumTermsGo(terms, middle, bottom) }
