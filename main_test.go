package permission_test

import (
	"flag"
	"os"
	"testing"
)

// TestMain seeds the property tests. -rapid.seed=0 makes them random.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}
