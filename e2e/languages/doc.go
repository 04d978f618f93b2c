// Package languages tests the whole bot with players who read different languages.
package languages
