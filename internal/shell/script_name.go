package shell

import (
	"path"

	"mvdan.cc/sh/v3/syntax"
)

// evaluateScriptName returns the value of param if it is the name of the script's file, as $0 and
// ${BASH_SOURCE[0]} are, or that file's directory, as ${0%/*} is.
func (in *Interpreter) evaluateScriptName(param *syntax.ParamExp) (value Word, isKnown bool) {
	name := param.Param.Value
	isScriptName := name == "0" || name == "BASH_SOURCE"
	isModified := param.Length || param.Excl || param.Slice != nil || param.Repl != nil
	if in.scriptFile == "" || !isScriptName || isModified {
		return Word{}, false
	}
	if index, isWord := param.Index.(*syntax.Word); param.Index != nil && (!isWord || index.Lit() != "0") {
		return Word{}, false
	}
	switch {
	case param.Exp == nil, param.Exp.Op == syntax.DefaultUnset, param.Exp.Op == syntax.DefaultUnsetOrNull:
		return Word{Text: in.scriptFile}, true
	case param.Exp.Op == syntax.RemSmallSuffix && param.Exp.Word != nil && param.Exp.Word.Lit() == "/*":
		return Word{Text: path.Dir(in.scriptFile)}, true
	}
	return Word{}, false
}
