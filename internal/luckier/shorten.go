package luckier

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/solitaire/solitaire/internal/search"
)

// This file makes a line short. Every win takes each card home once, so only the moves onto hosts can be saved.
// Those alone are a script, and the moves home are left to follow by themselves. The shortener changes one move of
// the script at random, rehearses it, and keeps the result if it still reaches the goal and is no longer.

// Now and then a script one move longer is kept too, which is the way out of one that no single change improves.
const longerOneIn = 4

type shortener struct {
	start  Board
	goal   CardSet
	noise  *rand.Rand
	script []Move // as it stands after the changes so far
}

// newShortener takes the cards that a line gets home as the goal.
func newShortener(start *Board, line []Move) *shortener {
	s := &shortener{start: *start, goal: start.after(line...).home, noise: rand.New(rand.NewPCG(1, 1))}
	s.script, _ = s.rehearse(slices.DeleteFunc(slices.Clone(line), Move.goesHome), nil, nil)
	return s
}

// shorten tries a number of further changes, and returns the shortest line that it met on the way.
// That plays each safe card as soon as it can, as a frontend would.
func (s *shortener) shorten(ctx context.Context, changes int64) (line []Move) {
	const changesPerPoll = 256
	best, spare := slices.Clone(s.script), []Move(nil)
	for i := range changes {
		if len(best) == 0 || i%changesPerPoll == 0 && search.Poll(ctx) != nil {
			break
		}
		spare = s.change(append(spare[:0], s.script...))
		played, ok := s.rehearse(spare, spare[:0], nil)
		longer := len(played) - len(s.script)
		kept := ok && (longer <= 0 || longer == 1 && s.noise.IntN(longerOneIn) == 0)
		if kept {
			s.script, spare = played, s.script
			if len(played) <= len(best) {
				best = append(best[:0], played...)
			}
		}
	}
	// A script that has been played plays again: its hosts are held for it, and other cards go home no later.
	s.rehearse(best, nil, &line)
	return tidy(&s.start, line)
}

// change drops, redirects, reorders or adds one move.
func (s *shortener) change(script []Move) []Move {
	i := s.noise.IntN(len(script))
	m := script[i]
	switch s.noise.IntN(8) {
	case 0, 1:
		return slices.Delete(script, i, i+1)
	case 2, 3:
		script[i].Host = s.anyHost(m.Card)
		return script
	case 4, 5, 6:
		script = slices.Delete(script, i, i+1)
	default:
		m.Card = Card(ace)*suitCount + Card(s.noise.IntN(int(king-ace)*suitCount))
		m.Host = s.anyHost(m.Card)
	}
	return slices.Insert(script, s.noise.IntN(len(script)+1), m)
}

func (s *shortener) anyHost(c Card) Card {
	return Card(c.rank()+1)*suitCount + Card(s.noise.IntN(suitCount))
}

// rehearse plays a script leniently, appends its moves as they were played to dst, and reports whether the goal
// was reached. It reorders the script, whose memory dst may share. If line is not nil, it gets every move.
//
// A card goes home as soon as it is safe, or no later move names it as a host. A move whose host is taken uses
// another, and one that cannot be played yet waits.
func (s *shortener) rehearse(script, dst []Move, line *[]Move) (played []Move, ok bool) {
	b := s.start
	play := func(m Move) {
		b.play(m)
		if line != nil {
			*line = append(*line, m)
		}
	}
	var uses [64]uint8
	var wanted CardSet
	for _, m := range script {
		uses[m.Host%64]++
		wanted |= setOf(m.Host)
	}
	for s.goal&^b.home != 0 {
		ready := b.tops & nextUp(b.home)
		if ready != 0 {
			if unwanted := cmp.Or(ready&b.Safe(), ready&^wanted); unwanted != 0 {
				play(Move{unwanted.lowest(), NoCard})
				continue
			}
		}
		i := b.firstPlayable(script)
		if i < 0 && ready == 0 {
			return dst, false
		} else if i < 0 {
			play(Move{ready.lowest(), NoCard})
			continue
		}
		m := script[i]
		copy(script[1:], script[:i])
		script = script[1:]
		uses[m.Host%64]--
		if uses[m.Host%64] == 0 {
			wanted &^= setOf(m.Host)
		}
		if b.home.Has(m.Card) || b.under[m.Card] == m.Host {
			continue
		}
		if !b.tops.Has(m.Host) {
			m.Host = b.bareHosts(m.Card).lowest()
		}
		play(m)
		dst = append(dst, m)
	}
	return dst, true
}

// firstPlayable returns the index of the first move that can be played on some host or is needless, or -1.
func (b *Board) firstPlayable(script []Move) int {
	for i, m := range script {
		if b.home.Has(m.Card) || b.tops.Has(m.Card) && b.bareHosts(m.Card) != 0 {
			return i
		}
	}
	return -1
}

// tidy cuts from a line what a player would laugh at: a card that moves twice running, and a return to an earlier position.
func tidy(start *Board, line []Move) (short []Move) {
	positions := make([]Board, 1, len(line)+1) // before each move of short, and after the last
	positions[0] = *start
	for _, m := range line {
		if last := len(short) - 1; last >= 0 && short[last].Card == m.Card {
			short, positions = short[:last], positions[:last+1]
		}
		next := positions[len(short)]
		if !m.goesHome() && next.under[m.Card] == m.Host {
			continue
		}
		next.play(m)
		if i := slices.Index(positions, next); i >= 0 {
			short, positions = short[:i], positions[:i+1]
		} else {
			short, positions = append(short, m), append(positions, next)
		}
	}
	return short
}
