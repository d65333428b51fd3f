package bots_test

import (
	"testing"

	"github.com/solitaire/solitaire/tests/testgames"
)

func TestMain(m *testing.M) { testgames.Main(m) }
