// Package helptext extracts options, subcommands and aliases from the --help output of programs.
// Only the checks of the catalog use it.
package helptext

import (
	"regexp"
	"slices"
	"strings"

	"github.com/permission/permission/internal/catalog"
)

// An Option is one name of an option.
type Option struct {
	Name  string
	Arity catalog.Arity // never TwoValues
}

var (
	// declarationStart allows little indentation, because a description may also continue with a dash.
	declarationStart = regexp.MustCompile(`^(?: {0,8}|\t)-`)
	optionName       = regexp.MustCompile(`^(--?)(?:\[no-\])?([\w?#@:][\w.-]*)`)
	nameSeparator    = regexp.MustCompile(`^[^ ,]*(?:, ?| \| )-`)
	missingComma     = regexp.MustCompile(`^(-\w)  --`) // -c  --format=FORMAT
)

// valueSyntaxes match the text after an option's name. The first match gives the arity.
var valueSyntaxes = []struct {
	pattern *regexp.Regexp
	arity   catalog.Arity
}{
	{regexp.MustCompile(`^=(?:true|false):$`), catalog.NoValue},                          // --all=false:
	{regexp.MustCompile(`^(?: \w+)?\[[^ ,]*`), catalog.AttachedValue},                    // --color[=WHEN], --pull string[="x"]
	{regexp.MustCompile(`^<[^>]*>`), catalog.AttachedValue},                              // -O<file>
	{regexp.MustCompile(`^=[^ ,]*`), catalog.RequiredValue},                              // --file=FILE
	{regexp.MustCompile(`^ (?:[<{"']|\([^*]|\[\S|\.\.\.)[^ ,]*`), catalog.RequiredValue}, // --file <name>
	{regexp.MustCompile(`^ [\w:/=.|\[\]-]+(?:  |\t|$)`), catalog.RequiredValue},          // --file string
	{regexp.MustCompile(`^ \w+\|\w+`), catalog.RequiredValue},                            // --type blob|tree
	{regexp.MustCompile(`^ [\w-]+, -`), catalog.RequiredValue},                           // -f FILE, --file=FILE
}

// ParseOptions returns the options that text declares at the start of a line.
func ParseOptions(text string) []Option {
	var options []Option
	for line := range strings.Lines(text) {
		if declarationStart.MatchString(line) {
			options = append(options, parseDeclaration(strings.TrimSpace(line))...)
		}
	}
	return options
}

// parseDeclaration parses synonyms such as "-f, --file=FILE". A required value also applies to names that show none.
func parseDeclaration(line string) []Option {
	var options []Option
	line = missingComma.ReplaceAllString(line, "$1, --")
	for match := optionName.FindStringSubmatch(line); match != nil; match = optionName.FindStringSubmatch(line) {
		arity, rest := parseValue(line[len(match[0]):])
		options = append(options, Option{match[1] + match[2], arity})
		separator := nameSeparator.FindString(rest)
		if separator == "" {
			break
		}
		line = rest[len(separator)-1:]
	}
	requiresValue := slices.ContainsFunc(options, func(o Option) bool { return o.Arity == catalog.RequiredValue })
	for i := range options {
		if requiresValue && options[i].Arity == catalog.NoValue {
			options[i].Arity = catalog.RequiredValue
		}
	}
	return options
}

// parseValue returns the arity that the start of text shows, and the text after that value.
func parseValue(text string) (arity catalog.Arity, rest string) {
	for _, syntax := range valueSyntaxes {
		if value := syntax.pattern.FindString(text); value != "" {
			return syntax.arity, text[len(strings.TrimRight(value, ", -\t")):]
		}
	}
	return catalog.NoValue, text
}

var (
	commandSection = regexp.MustCompile(`(?m)^(?:[A-Z][\w ]* )?(?:Commands|COMMANDS)(?: \(\w+\))?:?\n((?: .*\n)+)`)
	commandLine    = regexp.MustCompile(`(?m)^  ([a-z][\w-]*)[:*]? `)
	aliasSection   = regexp.MustCompile(`(?mi)^aliases:?\n((?:.+\n)+)`)
	aliasSeparator = regexp.MustCompile(`\s*[,\n]\s*`)
)

// ParseSubcommands returns the names in the lists of commands that programs built with Cobra print.
func ParseSubcommands(text string) []string {
	var names []string
	for _, section := range commandSection.FindAllStringSubmatch(text, -1) {
		for _, line := range commandLine.FindAllStringSubmatch(section[1], -1) {
			names = append(names, line[1])
		}
	}
	return names
}

// ParseAliases returns the items of Cobra's list of aliases. Each is a whole command or only its last word.
func ParseAliases(text string) []string {
	section := aliasSection.FindStringSubmatch(text)
	if section == nil {
		return nil
	}
	return aliasSeparator.Split(strings.TrimSpace(section[1]), -1)
}
