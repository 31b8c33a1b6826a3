package shell

import "strings"

// captureOutput calls run with standard output going to destination, and returns that output.
func (in *Interpreter) captureOutput(destination Stdout, run func()) Word {
	outer := in.frame
	start := len(in.outputs)
	in.stdout = destination
	in.isCapturing = outer.isCapturing || destination != StdoutInherited
	run()
	in.frame = outer
	outputs := in.outputs[start:]
	in.outputs = in.outputs[:start]

	// Each command may run any number of times. That changes the words of a
	// substitution, and of a line to which several commands contribute.
	joined := Join(outputs, "")
	for i := 1; i < len(outputs); i++ {
		if destination == StdoutSubstituted || !strings.HasSuffix(outputs[i-1].Text, "\n") {
			joined.Flags |= Inexact | outputs[i].Flags
		}
	}
	return joined
}

// appendOutput records what a command prints, if an enclosing construct uses it.
func (in *Interpreter) appendOutput(output Word) {
	// In a script file, $(cd DIR && pwd) is taken to be exact, so that the files beside the script are found.
	isIgnored := output.Text == "" && in.scriptFile != ""
	if in.isCapturing && !isIgnored {
		in.outputs = append(in.outputs, output)
	}
}

// markOutputConditional records that the following commands may run any number of
// times, so that the value of an enclosing command substitution is not exact.
func (in *Interpreter) markOutputConditional() {
	if in.inCommandSubstitution {
		in.appendOutput(Word{Flags: Inexact})
	}
}

// captureSubstitution calls run for the commands of the substitution at the given
// span, and returns their output.
func (in *Interpreter) captureSubstitution(at Span, destination Stdout, run func()) Word {
	in.chooseDir() // so that the output is that of one directory
	outerSubstitution := in.source.substitution
	in.source.substitution = at
	output := in.captureOutput(destination, func() {
		in.isForked = false
		in.ignoresErrExit = true // bash clears the option
		in.inCommandSubstitution = destination == StdoutSubstituted
		in.runInSubshell(func() { in.Nest(run) })
	})
	in.source.substitution = outerSubstitution
	return output
}

// substituteCommand returns the value of $(…), whose commands run interprets.
func (in *Interpreter) substituteCommand(at Span, run func()) Word {
	return convertOutputToValue(in.captureSubstitution(at, StdoutSubstituted, run))
}

func convertOutputToValue(output Word) Word {
	if output.Has(Inexact|NamesFile) || output.Text == "" {
		return output.ToUnknown()
	}
	return output.WithText(strings.TrimRight(output.Text, "\n"))
}
