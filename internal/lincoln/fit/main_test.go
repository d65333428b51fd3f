package main

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/solitaire/solitaire/internal/lincoln"
	"github.com/stretchr/testify/assert"
)

func TestLearningBringsTheJudgeCloserToItsLessons(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	net := newNetwork(rng)
	lessons := lincoln.Lessons(lincoln.NewJudge(net.weights()), rng)
	before := net.learn(lessons, firstRate)
	for range 60 {
		net.learn(lessons, firstRate)
	}
	assert.Less(t, net.learn(lessons, 0), before/2)
}

func TestARoundWritesEveryWeight(t *testing.T) {
	assert.Len(t, strings.Fields(string(format(fit(1, io.Discard)))), int(lincoln.FeatureCount)*lincoln.Filters)
}
