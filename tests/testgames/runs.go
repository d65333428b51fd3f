package testgames

import (
	"flag"
	"math/rand/v2"
	"os"
	"testing"
)

// Main runs a package's tests with rapid seeded, so that a run can be repeated. Pass -rapid.seed=0 for fresh cases.
func Main(m *testing.M) {
	flag.Float64("scale", 1, "multiplies the number of cases, and the work of the exhaustive search on each")
	Must(0, flag.Set("rapid.seed", "1"))
	Must(0, flag.Set("rapid.nofailfile", "true"))
	os.Exit(m.Run())
}

// Scale returns n times the -scale flag.
func Scale(n int) int {
	return int(float64(n) * flag.Lookup("scale").Value.(flag.Getter).Get().(float64))
}

// Scaled returns how many cases to try: Scale(n), or a fifth of that under -short, as rapid does.
func Scaled(n int) int {
	if testing.Short() {
		n /= 5
	}
	return Scale(n)
}

// Batch tries a hundredth of Scale(n) cases, since rapid asks for 100 batches. A share of a case is a chance of one.
func Batch(seed uint64, n int, try func(rng *rand.Rand)) {
	rng := rand.New(rand.NewPCG(seed, 0))
	for range (Scale(n) + rand.New(rand.NewPCG(seed, 1)).IntN(100)) / 100 {
		try(rng)
	}
}
