package argv_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/argv"
)

// FuzzParse checks that the arguments are in order and within the words, and that reusing one changes nothing.
func FuzzParse(f *testing.F) {
	for _, text := range []string{
		"", "git -C a push --dry-run --no-dry +main", "tar xfC a", "find . -exec rm {} + -exec", "nice --a b --c d ls",
		"python3 -mpip $x", "bash +x -ec - a", "del /s/q /a:h /", "remove-item -rec:true -path a", "dd if= =", `env -S "$x" --=`,
		"docker-compose -f a run b -- c", "ssh host -t ls", "jq --arg a",
	} {
		f.Add(text, uint8(0))
		f.Add(text, uint8(1))
	}
	f.Fuzz(func(t *testing.T, text string, optionValueCount uint8) {
		words, variant := splitWords(text), argv.Variant{OptionValueCount: int(optionValueCount)}
		invocation := argv.Invocation{Args: []argv.Arg{}}
		invocation.Parse(words, variant)
		require.Equal(t, splitWords(text), words, "Parse modified words")

		previousFirst := 1
		for _, arg := range invocation.Args {
			require.IsNonDecreasing(t, []int{previousFirst, arg.First, arg.Last, len(words) - 1})
			previousFirst = arg.First
		}
		if invocation.HasInner {
			require.IsNonDecreasing(t, []int{previousFirst, invocation.InnerStart, len(words) - 1})
		}
		require.Less(t, invocation.FindSpecWord(invocation.Spec), len(words))
		require.LessOrEqual(t, len(invocation.InnerWords()), len(words))
		require.NotPanics(t, func() { invocation.Canonicalize() })

		reused := parseText("git --unlisted push --dry-run --no-dry-run $x")
		reused.Parse(words, variant)
		require.Equal(t, invocation, *reused)
	})
}
