// Package sample has one of each thing that an API can hold.
package sample

import "math/rand/v2"

type Rank uint8

const Ace, hidden Rank = 1, 2

var ErrLost error

func Shuffle(source rand.Source, ranks ...Rank) (n int, err error) { return 0, nil }

type Player interface{ Play(r Rank) bool }

type base struct{ Promoted, Shadowed int }

func (base) Len() int { return 0 }
func (*base) Clear()  {}
func (base) private() {}

type Pile struct {
	base
	Shadowed string `json:"name"`
}

type Hooks struct{ Done func(r Rank) }

type Stack = Hooks
