package redact

import "strings"

const valueTerminators = " \t\r\n;&|<>)"

// redactNextWord masks the word after offset, unless it is an option.
func (r *redactor) redactNextWord() {
	if !r.skipPrefix(" ") {
		return
	}
	r.skipAny(" ")
	if !strings.HasPrefix(r.rest(), "-") {
		r.redactValue()
	}
}

// redactValue masks the quoted or unquoted value that starts at offset.
func (r *redactor) redactValue() {
	for _, quote := range []string{`\"`, `"`, `'`} {
		if quote[0] != r.openQuote && strings.HasPrefix(r.rest(), quote) {
			r.redactQuotedValue(quote)
			return
		}
	}
	if isReference(r.rest()) {
		return
	}
	end := r.offset
	for end < len(r.text) && !r.isValueEnd(r.text[end]) {
		if r.text[end] == '\\' && r.openQuote == 0 {
			end++
		}
		end++
	}
	r.maskValue(min(end, len(r.text)))
}

func (r *redactor) isValueEnd(c byte) bool {
	isClosingQuote := r.openQuote != 0 && (c == '"' || c == '\'')
	return isClosingQuote || strings.IndexByte(valueTerminators, c) >= 0
}

func (r *redactor) redactQuotedValue(quote string) {
	if quote != "'" && isReference(r.rest()[len(quote):]) {
		return
	}
	r.offset += len(quote)
	end := r.offset
	for end < len(r.text) && !strings.HasPrefix(r.text[end:], quote) {
		if r.text[end] == '\\' && quote == `"` {
			end++
		}
		end++
	}
	r.maskValue(min(end, len(r.text)))
	r.skipPrefix(quote)
}

// maskValue advances to end, and masks the text up to it unless that is empty, a boolean or a path.
func (r *redactor) maskValue(end int) {
	value := r.text[r.offset:end]
	if value != "" && value != "true" && value != "false" && !isPath(value) {
		r.maskRange(r.offset, end)
	}
	r.offset = end
}

// maskRange replaces text[start:end] with the mask, and advances to end.
func (r *redactor) maskRange(start, end int) {
	r.output = append(r.output, r.text[r.copiedLength:start]...)
	r.output = append(r.output, mask...)
	r.copiedLength = end
	r.offset = end
}

// isReference reports whether text starts with a variable reference or a command substitution.
func isReference(text string) bool {
	return strings.HasPrefix(text, "$") || strings.HasPrefix(text, "`")
}

// isPath reports whether value is a file name. Base64 text may start with "/", but contains no ".".
func isPath(value string) bool {
	if strings.HasPrefix(value, "/") {
		return strings.Contains(value, ".")
	}
	return strings.HasPrefix(value, "./") || strings.HasPrefix(value, "../") || strings.HasPrefix(value, "~/")
}
