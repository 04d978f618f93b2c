// Package sift picks from lists.
package sift

import (
	"slices"
)

// Keep copies the elements that are wanted.
func Keep[T any](list []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(element T) bool { return !wanted(element) })
}

// Prefer keeps what is wanted, or all if nothing is.
func Prefer[T any](list []T, wanted func(T) bool) []T {
	if kept := Keep(list, wanted); len(kept) > 0 {
		return kept
	}
	return list
}
