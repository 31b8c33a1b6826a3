package shell

import (
	"slices"
	"strconv"
	"strings"

	"github.com/permission/permission/internal/budget"
)

// FormatEcho returns what echo prints for args, which exclude the program name.
// The result is Inexact if it depends on the shell or on the file system.
//
// Without -e or -E, bash prints escapes literally, but zsh and dash decode them.
// The result then has them decoded, which reveals the most commands.
func FormatEcho(args []Word) Word {
	var optionLetters strings.Builder
	for len(args) > 0 && isEchoOption(args[0].Text) {
		optionLetters.WriteString(args[0].Text)
		args = args[1:]
	}
	options := optionLetters.String()
	output := Join(args, " ")
	syntax := defaultEchoEscapes
	if strings.Contains(options, "e") {
		syntax = echoEscapes
	}
	decoded := decodeEscapes(output.Text, syntax)
	hasEscapes := decoded.text != output.Text
	enablesEscapes := syntax == echoEscapes && !strings.Contains(options, "E")
	startsWithHyphen := len(args) > 0 && args[0].Text == "-" // zsh drops it
	if output.Has(Glob) || decoded.isDialectDependent || hasEscapes && !enablesEscapes || startsWithHyphen {
		output.Flags |= Inexact
	}

	endsWithNewline := !strings.Contains(options, "n")
	if strings.LastIndexByte(options, 'e') >= strings.LastIndexByte(options, 'E') {
		output.Text = decoded.text
		endsWithNewline = endsWithNewline && !decoded.isTruncated
	}
	if endsWithNewline {
		output.Text += "\n"
	}
	return output.withoutFlags(Glob | MayFieldSplit)
}

func isEchoOption(text string) bool {
	return len(text) > 1 && text[0] == '-' && consistsOf(text[1:], "neE")
}

// FormatPrintf returns what printf prints for args, which exclude the program name.
// The result is Inexact if it depends on the shell. It reports false unless the
// format is literal and has only the directives %s, %b, %d and %%, without a width.
func FormatPrintf(args []Word, b *budget.Budget) (Word, bool) {
	if len(args) > 0 && args[0].Text == "--" {
		args = args[1:]
	} else if len(args) > 0 && strings.HasPrefix(args[0].Text, "-") {
		return deriveUnknown(args...), false
	}
	hasGlob := slices.ContainsFunc(args, func(arg Word) bool { return arg.Has(Glob) })
	if len(args) == 0 || !args[0].IsLiteral() || hasGlob {
		return deriveUnknown(args...), false
	}
	format := args[0]
	p := printfFormatter{args: args[1:], output: wordBuilder{flags: format.Flags}}
	for {
		argCount := len(p.args)
		if !p.applyFormat(format.Text) {
			return deriveUnknown(args...), false
		}
		// The format is reused for as long as it consumes arguments.
		if p.isTruncated || len(p.args) == 0 || len(p.args) == argCount {
			return p.output.takeWord().withoutFlags(MayFieldSplit), true
		}
		if !b.ConsumeText(len(format.Text)) {
			return deriveUnknown(args...), false
		}
	}
}

type printfFormatter struct {
	args        []Word // those not yet consumed
	output      wordBuilder
	isTruncated bool
}

// applyFormat prints format once, and reports whether its directives are supported.
func (p *printfFormatter) applyFormat(format string) bool {
	for !p.isTruncated {
		literal, rest, hasDirective := strings.Cut(format, "%")
		p.appendDecoded(literal, formatEscapes)
		if !hasDirective {
			break
		}
		if rest == "" || !p.applyDirective(rest[0]) {
			return false
		}
		format = rest[1:]
	}
	return true
}

func (p *printfFormatter) applyDirective(verb byte) bool {
	if verb == '%' {
		p.output.appendText("%")
		return true
	}
	var arg Word
	if len(p.args) > 0 {
		arg = p.args[0]
		p.args = p.args[1:]
	}
	p.output.flags |= arg.Flags
	switch verb {
	case 's':
		p.output.appendText(arg.Text)
	case 'b':
		p.appendDecoded(arg.Text, argumentEscapes)
	case 'd':
		p.output.appendText(formatDecimal(arg.Text))
	default:
		return false
	}
	return true
}

func (p *printfFormatter) appendDecoded(text string, syntax escapeSyntax) {
	decoded := decodeEscapes(text, syntax)
	p.output.appendText(decoded.text)
	p.isTruncated = decoded.isTruncated
	if decoded.isDialectDependent {
		p.output.flags |= Inexact
	}
}

// formatDecimal returns what %d prints, which is unknown unless text is empty or a canonical decimal number.
func formatDecimal(text string) string {
	number, _ := strconv.Atoi(text) // an invalid number fails the comparison below
	canonical := strconv.Itoa(number)
	if text == "" || text == canonical {
		return canonical
	}
	return UnknownSegment
}
