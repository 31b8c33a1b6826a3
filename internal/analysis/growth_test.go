package analysis_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission/internal/analysis"
)

// An inputTemplate is text in which piece is repeated, each time with # replaced by another five-digit number.
type inputTemplate struct{ prefix, piece, suffix string }

func (template inputTemplate) generateText(pieceCount int) string {
	var pieces strings.Builder
	for i := range pieceCount {
		pieces.WriteString(strings.ReplaceAll(template.piece, "#", strconv.Itoa(10_000+i)))
	}
	return template.prefix + pieces.String() + template.suffix
}

func countWork(result *analysis.Result) map[string]int {
	counts := map[string]int{"budget units": result.Budget.Used(), "commands": len(result.Commands)}
	for _, c := range result.Commands {
		counts["arguments"] += len(c.Args)
		counts["files"] += len(c.Files)
	}
	return counts
}

func TestWorkGrowsLinearly(t *testing.T) {
	const pieceCount, inputFactor, maxWorkFactor = 200, 4, 5
	for name, template := range map[string]inputTemplate{
		"list":            {"", "ls -l $a#; ", ""},
		"pipeline":        {"echo a", " | cat", ""},
		"substitutions":   {"echo", " $(id a#)", ""},
		"operands":        {"rm", " a#", ""},
		"bundle":          {"rm -", "v", " a"},
		"copies":          {"mv", " a#", " b"},
		"redirects":       {"ls", " >a#", ""},
		"wrappers":        {"", "sudo env nice sh -c 'ls a#'; ", ""},
		"ambiguous words": {"nice", " --a b#", " ls"},
		"settings":        {"git", " -c alias.a#=log", " status"},
		"aliases":         {"", "alias a#=ls\na#\n", ""},
		"appends":         {"", "echo ls a# >> f; ", "sh f"},
		"scripts":         {"", "echo ls > f#; sh f#; ", ""},
		"xargs input":     {"echo", " a#", " | xargs rm"},
		"xargs lines":     {"xargs -I{} rm {} <<E\n", "a#\n", "E"},
		"find roots":      {"find", " a#", " -exec rm {} +"},
		"find commands":   {"find .", " -exec rm a# {} +", ""},
		"possible texts":  {"unknown-tool", " 'ls a#'", ""},
		"sed scripts":     {"sed", " -e 'w a#'", " f"},
		"inline code":     {"python3 - <<E\n", "os.system('ls a#')\n", "E"},
		"mounts":          {"docker run", " -v a:/b#", " image touch /c"},
	} {
		t.Run(name, func(t *testing.T) {
			small := analyzeText(t, template.generateText(pieceCount))
			large := analyzeText(t, template.generateText(inputFactor*pieceCount))
			require.False(t, large.Budget.IsExhausted())
			smallCounts := countWork(small)
			for quantity, count := range countWork(large) {
				assert.LessOrEqual(t, count, maxWorkFactor*smallCounts[quantity], quantity)
			}
		})
	}
}

// The full analysis of each template is quadratic or exponential, so the budget must stop it.
func TestSuperlinearWorkExhaustsTheBudget(t *testing.T) {
	const pieceCount, maxCount = 2000, 500_000
	for name, template := range map[string]inputTemplate{
		"nested wrappers":   {"", "env ", "ls"},
		"possible programs": {"unknown-tool", " ls", ""},
		"revisions":         {"", "echo ls > f; sh f; ", ""},
		"roots by commands": {"find" + strings.Repeat(" a", pieceCount), " -exec rm {} +", ""},
		"doubling values":   {"a=x; ", "a=$a$a; ", "echo $a"},
	} {
		t.Run(name, func(t *testing.T) {
			result := analyzeText(t, template.generateText(pieceCount))
			assert.True(t, result.Budget.IsExhausted())
			counts := countWork(result)
			assert.Less(t, max(counts["commands"], counts["arguments"], counts["files"]), maxCount)
		})
	}
}
