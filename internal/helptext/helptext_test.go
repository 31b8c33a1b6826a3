package helptext

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission/internal/catalog"
)

func TestParseOptions(t *testing.T) {
	const none, required, attached = catalog.NoValue, catalog.RequiredValue, catalog.AttachedValue
	for line, expected := range map[string][]Option{
		"  -a, --all       everything":            {{"-a", none}, {"--all", none}},
		"  -f, --file=FILE  input":                {{"-f", required}, {"--file", required}},
		"  -c  --format=FORMAT":                   {{"-c", required}, {"--format", required}},
		"  -e script, --expression=script":        {{"-e", required}, {"--expression", required}},
		"--size=SIZE, -B    block size":           {{"--size", required}, {"-B", required}},
		"  -F, --classify[=WHEN]  mark":           {{"-F", none}, {"--classify", attached}},
		"  -i[SUFFIX], --in-place[=SUFFIX]":       {{"-i", attached}, {"--in-place", attached}},
		"    --[no-]contains <commit>":            {{"--contains", required}},
		"     --cache <file name> Use this cache": {{"--cache", required}},
		"     --fail-early Stop at an error":      {{"--fail-early", none}},
		"  -n, --last int   Show n":               {{"-n", required}, {"--last", required}},
		`      --pull string[="x"]   Pull`:        {{"--pull", attached}},
		"    -A, --all=false:":                    {{"-A", none}, {"--all", none}},
		"    --selector='':":                      {{"--selector", required}},
		"                    --other=X is needed": nil,
	} {
		assert.Equal(t, expected, ParseOptions(line), line)
	}
}

const cobraHelp = `Aliases:
  tool image, tool img

Basic Commands (Beginner):
  list       List images
  build*     Build one

GENERAL COMMANDS
  create:    Create one

Examples:
  tool image list
`

func TestParseSubcommands(t *testing.T) {
	assert.Equal(t, []string{"list", "build", "create"}, ParseSubcommands(cobraHelp))
}

func TestParseAliases(t *testing.T) {
	assert.Equal(t, []string{"tool image", "tool img"}, ParseAliases(cobraHelp))
	assert.Empty(t, ParseAliases("Usage: tool\n"))
}
