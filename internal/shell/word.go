package shell

import "strings"

// UnknownSegment represents a part of a word's text that is known only at run
// time: "$VENV/bin/python" is UnknownSegment + "/bin/python". It is a NUL byte,
// which no real argument can contain.
const UnknownSegment = "\x00"

// A Word is text after expansion and quote removal: an argument, the value of a
// variable, or the output of a command. The home directory is written "~".
type Word struct {
	Text  string
	Flags Flags
}

// Flags are the properties of a [Word] that its text does not show.
type Flags uint64

// The flags of a [Word].
const (
	MayFieldSplit      Flags = 1 << iota // it may expand to any number of words
	Glob                                 // it is a file name pattern
	Inexact                              // the text is an approximation
	NamesFile                            // as standard input: the text is the name of the file that is read
	Unconstrained                        // its unknown segments may be any text, not only a number or a file name
	NetworkTainted                       // it contains downloaded data
	SecretTainted                        // it contains a secret
	FileListTainted                      // it contains the output of a program that lists files
	ProcessListTainted                   // it contains the output of a program that lists processes
	arrayValue                           // the text encodes the elements of an array; see newArray
)

// A [Handler] may mark a command's output with one of TagCount tags, to recognize the words that derive from it.
const (
	TagCount       = 48
	FirstTag Flags = 1 << (64 - TagCount)
	Tags           = ^(FirstTag - 1)
)

const (
	contentTaints = NetworkTainted | SecretTainted | FileListTainted | ProcessListTainted
	// Taints are the flags that propagate from a word to every word derived from it.
	Taints = contentTaints | Tags
	// DisplayTaints matter when a word is displayed. A word loses them when it no longer shows a whole value.
	DisplayTaints = SecretTainted | Tags
)

// Unknown is a word about which nothing is known.
var Unknown = Word{UnknownSegment, Unconstrained}

// unknownNumber is an unknown value that remains one word when it is not quoted.
var unknownNumber = Word{Text: UnknownSegment}

// Has reports whether w has any of flags.
func (w Word) Has(flags Flags) bool { return w.Flags&flags != 0 }

// HasUnknownSegment reports whether part of the text of w is unknown.
func (w Word) HasUnknownSegment() bool { return ContainsUnknownSegment(w.Text) }

// ContainsUnknownSegment reports whether text contains [UnknownSegment].
func ContainsUnknownSegment(text string) bool { return strings.IndexByte(text, UnknownSegment[0]) >= 0 }

// IsLiteral reports whether the text of w is exactly what a program would receive.
func (w Word) IsLiteral() bool { return !w.Has(Glob|MayFieldSplit) && !w.HasUnknownSegment() }

// IsUnconstrained reports whether part of w may be any text.
func (w Word) IsUnconstrained() bool { return w.Has(Unconstrained) && w.HasUnknownSegment() }

// ToUnknown returns Unknown with the taints of w.
func (w Word) ToUnknown() Word { return Unknown.withTaintsOf(w) }

// WithText returns a word with the given text and the flags of w.
func (w Word) WithText(text string) Word { return Word{text, w.Flags} }

func (w Word) withFlags(flags Flags) Word { return Word{w.Text, w.Flags | flags} }

func (w Word) withoutFlags(flags Flags) Word { return Word{w.Text, w.Flags &^ flags} }

func (w Word) withTaintsOf(source Word) Word { return w.withFlags(source.Flags & Taints) }

// deriveUnknown returns Unknown with the taints of all words.
func deriveUnknown(words ...Word) Word {
	result := Unknown
	for _, word := range words {
		result = result.withTaintsOf(word)
	}
	return result
}

// Join concatenates words, separated by sep, into a word that has all their flags.
func Join(words []Word, sep string) Word {
	var builder wordBuilder
	for i, word := range words {
		if i > 0 {
			builder.appendText(sep)
		}
		builder.appendWord(word)
	}
	return builder.takeWord()
}

// SplitAssignment splits a word of the form NAME=value, and reports whether w has that form.
func SplitAssignment(w Word) (name string, value Word, ok bool) {
	length := measureName(w.Text)
	if length == 0 || !strings.HasPrefix(w.Text[length:], "=") {
		return "", Word{}, false
	}
	return w.Text[:length], w.WithText(w.Text[length+1:]), true
}

// IsAssignment reports whether w has the form NAME=value.
func (w Word) IsAssignment() bool {
	_, _, ok := SplitAssignment(w)
	return ok
}
