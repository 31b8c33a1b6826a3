package batch

import "strings"

const (
	digits  = "0123456789"
	letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	// maxReferenceLength limits the search for the end of %NAME%, so that parsing takes linear time.
	maxReferenceLength = 256
)

// A wordBuilder collects the parts of a word.
type wordBuilder struct {
	parts    Word
	text     strings.Builder // the literal text after parts
	isQuoted bool
}

// flush ends the current literal part. A quoted part is kept even if it is empty.
func (b *wordBuilder) flush() {
	if b.text.Len() > 0 || b.isQuoted {
		b.parts = append(b.parts, Part{Text: b.text.String(), IsQuoted: b.isQuoted})
	}
	b.text.Reset()
}

// parseWord parses up to an unquoted operator or byte in separators. A quote ends at the end of its line.
func (p *parser) parseWord(separators string) Word {
	var builder wordBuilder
	for !p.isAtEnd() && !p.isAt("\n") && !strings.HasPrefix(p.getRest(), "\r\n") {
		if !builder.isQuoted && (p.isAt(separators) || p.isAt("<>") || p.isAtCommandEnd()) {
			break
		}
		if variable, ok := p.parseVariable(); ok {
			variable.IsQuoted = builder.isQuoted
			builder.flush()
			builder.parts = append(builder.parts, variable)
			continue
		}
		switch {
		case p.accept(`"`):
			builder.flush()
			builder.isQuoted = !builder.isQuoted
		case !builder.isQuoted && p.accept("^"):
			p.appendEscaped(&builder)
		default:
			builder.text.WriteByte(p.text[p.offset])
			p.offset++
		}
	}
	builder.flush()
	return builder.parts
}

// appendEscaped handles the byte after a caret. A caret at the end of a line escapes the first byte of the next.
func (p *parser) appendEscaped(builder *wordBuilder) {
	if !p.accept("\r\n") {
		p.accept("\n")
	}
	if p.isAt(`"`) {
		p.fail() // it is not a quote to cmd.exe, but it is one to the program
	}
	// Variables are expanded before carets are removed, and a program splits its arguments at an escaped blank.
	if !p.isAtEnd() && !p.isAt(blanks+"%!") {
		builder.text.WriteByte(p.text[p.offset])
		p.offset++
	}
}

// parseVariable parses %NAME%, !NAME!, a loop variable or a parameter, and reports whether one was next.
func (p *parser) parseVariable() (Part, bool) {
	if !p.isAt("%!") {
		return Part{}, false
	}
	rest := p.getRest()
	reference, _, isClosed := strings.Cut(rest[1:min(len(rest), maxReferenceLength)], rest[:1])
	name, edit, isEdited := strings.Cut(reference, ":")
	if isClosed && isVariableName(name) && !strings.Contains(edit, "\n") {
		if strings.ContainsAny(edit, `&|<>"`) {
			p.fail() // the replacement text becomes syntax
		}
		p.offset += len(reference) + len("%%")
		return Part{Text: strings.ToUpper(name), IsVariable: true, IsModified: isEdited || rest[0] == '!'}, true
	}
	if rest[0] == '!' {
		return Part{}, false
	}
	return p.parseLoopVariable()
}

func isVariableName(name string) bool {
	return name != "" && !strings.Contains(digits, name[:1]) && strings.TrimLeft(name, letters+digits+"_-.()#$@") == ""
}

// parseLoopVariable parses %f, %%f, %1, %* or one of them with modifiers, such as %~dp0.
func (p *parser) parseLoopVariable() (Part, bool) {
	start := p.offset
	p.offset++
	p.accept("%")
	isModified := p.accept("~")
	nameStart := p.offset
	if isModified {
		p.skip(letters)
	}
	if p.offset == nameStart && p.isAt(letters+"*") || p.isAt(digits) {
		p.offset++
	}
	if p.offset == nameStart {
		p.offset = start
		return Part{}, false
	}
	return Part{Text: "%" + p.text[p.offset-1:p.offset], IsVariable: true, IsModified: isModified}, true
}
