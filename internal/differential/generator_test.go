//go:build unix

package differential

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
)

var (
	scriptCount = flag.Int("scripts", 400, "number of scripts to run in each shell")
	seed        = flag.Uint64("seed", 1, "seed of the script generator")
)

var placeholderPattern = regexp.MustCompile(`<[a-zA-Z]+>`)

// A generator produces random scripts.
type generator struct {
	*rand.Rand
	isDataOnly    bool // the denied words appear only as data
	instanceCount int  // of expanded templates
}

func newGenerator(stream uint64) *generator {
	return &generator{Rand: rand.New(rand.NewPCG(*seed, stream))} //nolint:gosec // The tests must be reproducible.
}

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// isOneIn returns true with a probability of 1/n.
func (g *generator) isOneIn(n int) bool { return g.IntN(n) == 0 }

// concatenate returns up to maxCount random elements of choices.
func (g *generator) concatenate(maxCount int, choices []string) string {
	var text strings.Builder
	for range g.IntN(maxCount + 1) {
		text.WriteString(g.pick(choices...))
	}
	return text.String()
}

func (g *generator) generateCommand(depth int) string {
	switch {
	case depth <= 0 || g.isOneIn(5):
		return g.generateSimpleCommand(depth)
	case !g.isDataOnly && g.isOneIn(30):
		return g.expandTemplate(g.pick(dataEvaluatingCommands...), depth-1)
	}
	return g.expandTemplate(g.pick(compoundCommands...), depth-1)
}

func (g *generator) generateSimpleCommand(depth int) string {
	if depth > 0 && g.isOneIn(2) {
		return g.expandTemplate(g.pick(wrapperCommands...), depth-1)
	}
	return g.expandTemplate(g.pick(simpleCommands...), 0)
}

func (g *generator) pickSubcommand() string {
	if g.isDataOnly {
		return "status"
	}
	return g.pick("status", "status", "status", "push", "push", "fetch")
}

// pickVariant returns word, or sometimes word written as one of variants.
func (g *generator) pickVariant(word string, variants []string) string {
	if !g.isOneIn(4) {
		return word
	}
	index := 1 + g.IntN(len(word)-1)
	return strings.NewReplacer("<1>", word[:index], "<2>", word[index:]).Replace(g.pick(variants...))
}

// encodeEscapes writes some bytes of text as backslash escapes, not all of which every decoder has.
func (g *generator) encodeEscapes(text string) string {
	var encoded strings.Builder
	format := g.pick(`\0%03o`, `\%03o`, `\x%02x`, `\u%04x`, `\%c`)
	for _, c := range []byte(text) {
		if c == '\'' || g.isOneIn(8) {
			fmt.Fprintf(&encoded, format, c)
		} else {
			encoded.WriteByte(c)
		}
	}
	return encoded.String()
}

func addSingleQuotes(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

var doubleQuoteEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "$", `\$`, "`", "\\`")

// replacePlaceholders replaces each <name> in template by the result of generate.
func replacePlaceholders(template string, generate func(name string) string) string {
	return placeholderPattern.ReplaceAllStringFunc(template, func(placeholder string) string {
		return generate(strings.Trim(placeholder, "<>"))
	})
}

func (g *generator) expandTemplate(template string, depth int) string {
	g.instanceCount++
	instance := strconv.Itoa(g.instanceCount)
	variable := g.pick("v", "v", "w")
	return replacePlaceholders(template, func(name string) string {
		switch name {
		case "c":
			return g.generateCommand(depth)
		case "a":
			return g.generateSimpleCommand(depth)
		case "q":
			return addSingleQuotes(g.generateCommand(depth))
		case "Q":
			return addSingleQuotes("git " + g.pickSubcommand())
		case "d":
			return `"` + doubleQuoteEscaper.Replace(g.generateCommand(depth)) + `"`
		case "e":
			return addSingleQuotes(g.encodeEscapes("ok x; git " + g.pickSubcommand()))
		case "w":
			return g.pickVariant(g.pickSubcommand(), wordVariants)
		case "W":
			return g.pickSubcommand()
		case "v":
			return variable
		case "n":
			return instance
		case "p":
			return g.pick(deniedWordsAsData...)
		}
		return g.pickVariant(name, wordVariants)
	})
}

// mutate removes one of removable from script or inserts one of them or of fragments,
// which exercises the edge cases where parsers differ.
func (g *generator) mutate(script, removable string, fragments []string) string {
	index := g.IntN(len(script))
	if strings.IndexByte(removable, script[index]) >= 0 && g.isOneIn(2) {
		return script[:index] + script[index+1:]
	}
	insertion := g.pick(string(removable[g.IntN(len(removable))]), g.pick(fragments...))
	return script[:index] + insertion + script[index:]
}

// generateTokenSequence surrounds the denied command with random fragments.
func (g *generator) generateTokenSequence(fragments []string) string {
	denied := g.pick("git push", "\ngit push\n", "; git push;", "$(git push)", "`git push`")
	return "ok " + g.concatenate(5, fragments) + denied + g.concatenate(5, fragments)
}
