package shell

import "strings"

// The characters that a backslash escapes, by context.
const (
	escapableUnquoted       = "" // every character
	escapableInDoubleQuotes = "$`\\\""
	escapableInHeredoc      = "$`\\"
)

// A wordBuilder concatenates segments into a word. It does not allocate for a single segment.
type wordBuilder struct {
	firstSegment string
	buffer       []byte // all segments, if there are several
	flags        Flags
}

func (b *wordBuilder) isEmpty() bool { return b.firstSegment == "" }

func (b *wordBuilder) appendText(text string) {
	switch {
	case text == "":
	case b.isEmpty():
		b.firstSegment = text
	case len(b.buffer) == 0:
		b.buffer = make([]byte, 0, 2*len(b.firstSegment)+len(text))
		b.buffer = append(b.buffer, b.firstSegment...)
		b.buffer = append(b.buffer, text...)
	default:
		b.buffer = append(b.buffer, text...)
	}
}

func (b *wordBuilder) appendWord(word Word) {
	b.appendText(word.Text)
	b.flags |= word.Flags
}

// appendUnescaped appends text without the backslashes that precede a character in escapable.
func (b *wordBuilder) appendUnescaped(text, escapable string) {
	start := 0
	for next := 0; ; {
		distance := strings.IndexByte(text[next:], '\\')
		backslash := next + distance
		if distance < 0 || backslash+1 == len(text) {
			break
		}
		next = backslash + 1
		if escapable == escapableUnquoted || startsWithAny(text[next:], escapable) {
			b.appendText(text[start:backslash])
			start = next
			next++
		}
	}
	b.appendText(text[start:])
}

// takeWord returns the word and resets the builder.
func (b *wordBuilder) takeWord() Word {
	word := Word{b.firstSegment, b.flags}
	if len(b.buffer) > 0 {
		word.Text = string(b.buffer)
	}
	*b = wordBuilder{}
	return clearFalseGlob(word)
}

// clearFalseGlob removes the Glob flag from a word that is not a pattern, such as the program "[".
func clearFalseGlob(word Word) Word {
	if !word.Has(Glob) || strings.ContainsAny(word.Text, "*?(") {
		return word
	}
	_, afterBracket, _ := strings.Cut(word.Text, "[")
	if strings.Contains(afterBracket, "]") {
		return word
	}
	return word.withoutFlags(Glob)
}
