package embedded

// A syntax describes the lexical features of a general-purpose language.
type syntax struct {
	lineComment       string
	blockCommentStart string
	blockCommentEnd   string
	concatenation     string // the operator that joins strings
	interpolation     string // what starts an expression inside double quotes or backticks
	heredocOperator   string
	quotes            string // the characters that delimit strings
	backtick          stringStyle

	hasSigils           bool // a variable's name starts with "$" or "@"
	interpolatesDollar  bool // "$name" in double quotes is a variable
	hasRawSingleQuotes  bool
	hasMultilineStrings bool
	hasTripleQuotes     bool
	hasRegexpLiterals   bool
	hasBareCalls        bool // a call needs no parentheses
}

// A stringStyle says how to interpret the text of a string token.
type stringStyle uint8

const (
	rawString          stringStyle = iota
	escapedString                  // with backslash escapes
	interpolatedString             // with escapes and expressions
	commandString                  // an interpolated string that is run as a command
	wordList                       // Perl's qw(…) and Ruby's %w(…)
)

var syntaxes = [...]syntax{
	Python: {lineComment: "#", concatenation: "+", interpolation: "{", quotes: `"'`, hasTripleQuotes: true},
	JavaScript: {
		lineComment: "//", blockCommentStart: "/*", blockCommentEnd: "*/", concatenation: "+", interpolation: "${",
		quotes: "\"'`", backtick: interpolatedString, hasRegexpLiterals: true,
	},
	Perl: {
		lineComment: "#", concatenation: ".", heredocOperator: "<<", quotes: "\"'`", backtick: commandString, hasSigils: true,
		interpolatesDollar: true, hasRawSingleQuotes: true, hasMultilineStrings: true, hasRegexpLiterals: true, hasBareCalls: true,
	},
	Ruby: {
		lineComment: "#", concatenation: "+", interpolation: "#{", heredocOperator: "<<", quotes: "\"'`", backtick: commandString,
		hasSigils: true, hasRawSingleQuotes: true, hasMultilineStrings: true, hasRegexpLiterals: true, hasBareCalls: true,
	},
	PHP: {
		lineComment: "//", blockCommentStart: "/*", blockCommentEnd: "*/", concatenation: ".", heredocOperator: "<<<",
		quotes: "\"'`", backtick: commandString, hasSigils: true, interpolatesDollar: true, hasRawSingleQuotes: true,
		hasMultilineStrings: true, hasBareCalls: true,
	},
	Lua: {lineComment: "--", blockCommentStart: "--[[", blockCommentEnd: "]]", concatenation: "..", quotes: `"'`, hasBareCalls: true},
	R:   {lineComment: "#", quotes: `"'`, hasMultilineStrings: true},
	Julia: {
		lineComment: "#", blockCommentStart: "#=", blockCommentEnd: "=#", concatenation: "*", interpolation: "$(", quotes: "\"`",
		backtick: commandString, interpolatesDollar: true, hasMultilineStrings: true, hasTripleQuotes: true,
	},
	Go: {lineComment: "//", blockCommentStart: "/*", blockCommentEnd: "*/", concatenation: "+", quotes: "\"'`", backtick: rawString},
	AppleScript: {
		lineComment: "--", blockCommentStart: "(*", blockCommentEnd: "*)", concatenation: "&", quotes: `"`,
		hasMultilineStrings: true, hasBareCalls: true,
	},
	Vim: {concatenation: ".", quotes: `"'`, hasRawSingleQuotes: true},
}

var perlQuoteStyles = map[string]stringStyle{"q": rawString, "qq": interpolatedString, "qx": commandString, "qw": wordList}

var rubyQuoteStyles = map[string]stringStyle{
	"q": rawString, "Q": interpolatedString, "": interpolatedString, "x": commandString, "w": wordList, "W": wordList,
}

// longOperators are the operators whose first character alone would have another meaning.
var longOperators = []string{"===", "==", "!=", "<=", ">=", "=>", "=~", "->", "::", ":=", "+=", ".=", "...", "..", "?."}
