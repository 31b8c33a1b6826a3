package shell

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// An escapeSyntax is one of the sets of backslash escapes that the shells have.
type escapeSyntax uint8

const (
	echoEscapes        escapeSyntax = iota // echo -e
	defaultEchoEscapes                     // echo without -e in dash, and in zsh
	argumentEscapes                        // an argument of printf's %b
	formatEscapes                          // the format of printf
	ansiCEscapes                           // $'…'
	zshStringEscapes                       // like ansiCEscapes, but an unrecognized escape loses its backslash
)

// The single-letter escapes that every syntax has, and their values.
const (
	controlLetters = `abefnrtv\`
	controlValues  = "\a\b\x1b\f\n\r\t\v\\"
)

// decodedText is the result of decodeEscapes.
type decodedText struct {
	text               string
	isTruncated        bool // at \c in echo or %b, or at a NUL in $'…'
	isDialectDependent bool // zsh or dash gives another result
}

type escapeDecoder struct {
	syntax escapeSyntax
	rest   string // the input that has not been decoded
	output []byte
	result decodedText
}

// decodeEscapes decodes the backslash escapes in text, for a UTF-8 locale. Unless syntax
// names another shell, the result is that of bash.
func decodeEscapes(text string, syntax escapeSyntax) decodedText {
	if !strings.Contains(text, `\`) {
		return decodedText{text: text}
	}
	d := escapeDecoder{syntax: syntax, rest: text}
	for d.rest != "" && !d.result.isTruncated {
		literal, rest, found := strings.Cut(d.rest, `\`)
		d.output = append(d.output, literal...)
		d.rest = rest
		if found {
			d.decodeEscape()
		}
	}
	d.result.text = string(d.output)
	return d.result
}

func (d *escapeDecoder) isString() bool {
	return d.syntax == ansiCEscapes || d.syntax == zshStringEscapes
}

func (d *escapeDecoder) isEchoLike() bool {
	return d.syntax == echoEscapes || d.syntax == defaultEchoEscapes || d.syntax == argumentEscapes
}

// decodeEscape decodes the escape whose backslash has just been consumed.
func (d *escapeDecoder) decodeEscape() {
	if d.rest == "" {
		d.output = append(d.output, '\\')
		return
	}
	letter := d.rest[0]
	if index := strings.IndexByte(controlLetters, letter); index >= 0 {
		d.rest = d.rest[1:]
		d.output = append(d.output, controlValues[index])
		return
	}
	switch {
	case letter >= '0' && letter <= '7':
		d.decodeOctal()
	case letter == 'x' || letter == 'u' || letter == 'U':
		d.decodeHexadecimal(letter)
	case letter == 'c':
		d.decodeControl()
	case letter == 'E' && d.syntax != defaultEchoEscapes:
		d.appendExtension('\x1b')
	case startsWithAny(d.rest, `'"?`) && !d.isEchoLike():
		d.appendExtension(letter)
	case d.syntax == zshStringEscapes && letter != 'C' && letter != 'M':
	default:
		d.keepBackslash(d.isString())
	}
}

// appendExtension consumes a single-letter escape that dash's echo and printf lack.
func (d *escapeDecoder) appendExtension(value byte) {
	d.rest = d.rest[1:]
	d.output = append(d.output, value)
	d.markDialectDependent(!d.isString())
}

// keepBackslash handles an escape that bash does not recognize.
func (d *escapeDecoder) keepBackslash(isDialectDependent bool) {
	d.output = append(d.output, '\\')
	d.markDialectDependent(isDialectDependent)
}

func (d *escapeDecoder) markDialectDependent(condition bool) {
	d.result.isDialectDependent = d.result.isDialectDependent || condition
}

// decodeOctal decodes \nnn. In echo and %b, a leading 0 does not count as one of the three digits.
func (d *escapeDecoder) decodeOctal() {
	hasLeadingZero := d.rest[0] == '0'
	if d.syntax == echoEscapes && !hasLeadingZero {
		d.keepBackslash(true) // dash decodes it
		return
	}
	maxDigits := 3
	if d.isEchoLike() && hasLeadingZero {
		maxDigits++
	}
	d.markDialectDependent(d.isEchoLike() && !hasLeadingZero)
	value, _ := d.consumeDigits(8, maxDigits)
	d.appendByte(value)
}

// decodeHexadecimal decodes \xHH, \x{H…}, \uHHHH or \UHHHHHHHH.
func (d *escapeDecoder) decodeHexadecimal(letter byte) {
	escape := d.rest
	d.rest = d.rest[1:]
	d.markDialectDependent(!d.isString()) // dash has none of them
	if letter == 'x' && d.isString() && strings.HasPrefix(d.rest, "{") {
		d.rest = d.rest[1:]
		value, _ := d.consumeDigits(16, len(d.rest))
		d.rest = strings.TrimPrefix(d.rest, "}")
		d.markDialectDependent(true)
		d.appendByte(value)
		return
	}
	maxDigits := 2 << strings.IndexByte("xuU", letter)
	value, digitCount := d.consumeDigits(16, maxDigits)
	switch {
	case digitCount == 0:
		d.rest = escape
		d.keepBackslash(true)
	case letter == 'x' || value < utf8.RuneSelf:
		d.appendByte(value)
	case value <= utf8.MaxRune && utf8.ValidRune(rune(value)):
		d.output = utf8.AppendRune(d.output, rune(value))
	default:
		d.markDialectDependent(true)
		if value < 1<<31 { // bash prints nothing for a larger value
			d.output = utf8.AppendRune(d.output, utf8.RuneError)
		}
	}
}

// decodeControl decodes \c, which ends the output of echo and %b, and is a control character prefix in $'…'.
func (d *escapeDecoder) decodeControl() {
	switch {
	case d.isEchoLike():
		d.result.isTruncated = true
	case d.syntax == formatEscapes || len(d.rest) < 2:
		d.keepBackslash(true)
	default:
		operand := d.rest[1]
		d.rest = d.rest[2:]
		d.markDialectDependent(true)
		if operand == '\\' {
			d.rest = strings.TrimPrefix(d.rest, `\`)
		}
		if operand == '?' {
			d.appendByte(0x7f)
		} else {
			d.appendByte(uint64(operand & 0x1f))
		}
	}
}

// consumeDigits consumes up to maxDigits digits in base, and returns their value and count.
func (d *escapeDecoder) consumeDigits(base uint64, maxDigits int) (value uint64, digitCount int) {
	for ; digitCount < maxDigits && d.rest != ""; digitCount++ {
		digit, err := strconv.ParseUint(d.rest[:1], 16, 8)
		if err != nil || digit >= base {
			break
		}
		value = value*base + digit
		d.rest = d.rest[1:]
	}
	return value, digitCount
}

// appendByte appends the low eight bits of value.
func (d *escapeDecoder) appendByte(value uint64) {
	c := byte(value & 0xff)
	if c == 0 && d.isString() {
		d.result.isTruncated = true
		d.markDialectDependent(d.rest != "") // the builtins of zsh receive the rest too
		return
	}
	// Zsh takes a decoded % in a format for a directive, and parses "\0x41" and "\0 1" as numbers.
	d.markDialectDependent(c == '%' && d.syntax == formatEscapes)
	d.markDialectDependent(c == 0 && d.isEchoLike() && startsWithAny(d.rest, "x+-"+whitespace))
	d.output = append(d.output, c)
}
