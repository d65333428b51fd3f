// Package number reads the examples' numbers. The flag package takes 010 for octal, which would play the wrong deal.
package number

import (
	"errors"
	"flag"
	"fmt"
	"regexp"
	"strconv"
)

// An Integer is a type that Parse can read.
type Integer interface{ int64 | uint64 }

// Parse reads an integer as Go writes one, such as 16, 0x10 or 1_000, except that leading zeros mean nothing.
func Parse[T Integer](text string) (T, error) {
	text = regexp.MustCompile(`^([+-]?)(?:0_?)+(\d[\d_]*)$`).ReplaceAllString(text, "$1$2")
	var n T
	var err error
	switch n := any(&n).(type) {
	case *int64:
		*n, err = strconv.ParseInt(text, 0, 64)
	case *uint64:
		*n, err = strconv.ParseUint(text, 0, 64)
		if errors.Is(err, strconv.ErrSyntax) {
			return 0, errors.New("not a whole number from 0 up")
		}
	}
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, errors.New("not a whole number")
	}
	if err != nil {
		return 0, strconv.ErrRange
	}
	return n, nil
}

// Flag defines a flag that Parse reads.
func Flag[T Integer](flags *flag.FlagSet, name string, preset T, usage string) *T {
	v := &value[T]{preset}
	flags.Var(v, name, usage)
	return &v.number
}

type value[T Integer] struct{ number T }

func (v *value[T]) String() string { return fmt.Sprint(v.number) }

func (v *value[T]) Set(text string) error {
	n, err := Parse[T](text)
	if err == nil {
		v.number = n
	}
	return err
}
