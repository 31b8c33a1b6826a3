package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// Zsh has expansions that run code. Each table lists only those that do not.
const (
	inertGlobQualifiers = "./@=p*%rwxAIERWXsStNDFLUGMTOnoamcdhkl0123456789,[]^-"
	inertParameterFlags = "@ACLUfFkvoOnuiqQtwW0"
	inertModifiers      = "aAehlqQrtu0123456789"
)

// isMisparsedForZsh reports whether zsh may take call for more than one simple command.
// It ends a block at any "}", as in "{ a } always { b; }", and the parser's zsh variant lacks coproc.
func (in *Interpreter) isMisparsedForZsh(call *syntax.CallExpr) bool {
	if !in.dialect.mayBeZsh() || len(call.Args) == 0 {
		return false
	}
	if in.source.isZshSyntax && call.Args[0].Lit() == "coproc" {
		return true
	}
	return in.depth > 0 && slices.ContainsFunc(call.Args[1:], in.opensBlock)
}

// opensBlock reports whether word starts with an unquoted "{" that it does not close.
func (in *Interpreter) opensBlock(word *syntax.Word) bool {
	if !strings.HasPrefix(in.getSpan(word).Text, "{") {
		return false
	}
	depth := 0
	for _, part := range word.Parts {
		if literal, ok := part.(*syntax.Lit); ok {
			depth += strings.Count(literal.Value, "{") - strings.Count(literal.Value, "}")
		}
	}
	return depth > 0
}

// isZshExpansionPrefix reports whether previous and literal form $=name, $~name, $^name or $+name in zsh.
func (in *Interpreter) isZshExpansionPrefix(previous syntax.WordPart, literal *syntax.Lit) bool {
	dollar, ok := previous.(*syntax.Lit)
	return ok && dollar.Value == "$" && in.dialect.mayBeZsh() && startsWithAny(literal.Value, "=~^+")
}

// hasZshModifier reports whether zsh would apply the parts that follow $name to its
// value, as in $name[1] and $name:h.
func (in *Interpreter) hasZshModifier(following []syntax.WordPart) bool {
	if len(following) == 0 || !in.dialect.mayBeZsh() {
		return false
	}
	literal, ok := following[0].(*syntax.Lit)
	if !ok {
		return false
	}
	modifier, hasColon := strings.CutPrefix(literal.Value, ":")
	return strings.HasPrefix(literal.Value, "[") || hasColon && measureName(modifier) > 0
}

// isInertZshGroup reports whether the text inside the parentheses of a file name
// pattern runs no code in zsh: it lists alternatives, or has only harmless qualifiers.
func (in *Interpreter) isInertZshGroup(group string) bool {
	if strings.ContainsAny(group, "$`<>'\"\\#:") {
		return false
	}
	return strings.Contains(group, "|") || in.dialect == Zsh && consistsOf(group, inertGlobQualifiers)
}

// checkZshLiteral handles the parenthesized groups that the parser's zsh variant
// leaves unparsed in a literal.
func (e *expander) checkZshLiteral(literal *syntax.Lit) {
	_, rest, hasGroup := strings.Cut(literal.Value, "(")
	if !hasGroup {
		return
	}
	group, suffix, isClosed := strings.Cut(rest, ")")
	isSimple := isClosed && !strings.ContainsAny(rest, whitespace+";&(") && !strings.ContainsAny(suffix, "$`")
	if !isSimple || e.context == asProgram || !e.isInertZshGroup(group) {
		e.handler.OnUnreadable(DialectDependent, e.getSpan(literal))
	}
	if e.context.splitsFields() {
		e.field.appendWord(Unknown.withFlags(MayFieldSplit))
	}
}

func usesZshOperators(param *syntax.ParamExp) bool {
	hasOption := param.Split != syntax.OptUnset || param.GlobSubst != syntax.OptUnset || param.RcExpand != syntax.OptUnset
	return hasOption || param.Flags != nil || param.IsSet || len(param.Modifiers) > 0 || len(param.Subscripts) > 0
}

// evaluateZshParameter returns the unknown value of an expansion that only zsh has,
// such as ${(f)name}, ${name:h} or ${$(cmd)}.
func (in *Interpreter) evaluateZshParameter(param *syntax.ParamExp) Word {
	if in.dialect != Zsh || !isInertZshParameter(param) {
		in.handler.OnUnreadable(DialectDependent, in.getSpan(param))
	}
	inputs := []Word{in.interpretParameterOperands(param)}
	in.interpretArithmetic(param.Subscripts...)
	if param.Exp != nil {
		inputs = append(inputs, in.expandOperand(param.Exp.Word))
	}
	if param.Param != nil {
		inputs = append(inputs, in.lookupParameter(param.Param.Value))
	}
	if param.NestedParam != nil {
		inputs = append(inputs, in.expandOperand(&syntax.Word{Parts: []syntax.WordPart{param.NestedParam}}))
	}
	if param.Flags != nil || param.Split != syntax.OptUnset || param.Param == nil || selectsAllElements(param) {
		return deriveUnknown(inputs...).withFlags(MayFieldSplit)
	}
	return deriveUnknown(inputs...)
}

// isInertZshParameter reports whether the operators of param neither run code nor assign a variable.
func isInertZshParameter(param *syntax.ParamExp) bool {
	for _, modifier := range param.Modifiers {
		if !consistsOf(modifier.Value, inertModifiers) {
			return false
		}
	}
	if param.Flags != nil && !consistsOf(param.Flags.Value, inertParameterFlags) {
		return false
	}
	assigns := param.Exp != nil && strings.HasSuffix(param.Exp.Op.String(), "=")
	return !assigns && param.GlobSubst == syntax.OptUnset
}

// decodeZshString returns the value in zsh of a $'…' string that bash decodes
// differently. It is unknown unless the only difference is that zsh drops the
// backslash of an unrecognized escape.
func decodeZshString(text string) Word {
	decoded := decodeEscapes(text, zshStringEscapes)
	if decoded.isDialectDependent || decoded.isTruncated {
		return Unknown
	}
	return Word{Text: decoded.text}
}
