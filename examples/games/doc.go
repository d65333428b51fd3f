// Package games holds outside variants, one to a folder. Each uses only the public API, and is one file that can be
// copied out whole. docs/variants.md explains them.
package games
