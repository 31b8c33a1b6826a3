package permission

import (
	"cmp"
	"slices"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/shell"
)

// A Step is one command that a request runs, or the request's tool, with its own decision.
// In its texts, a part that is not known until the command runs is "…".
type Step struct {
	Command  string   `json:"command"` // its words after expansion, or the tool's name
	Depth    int      `json:"depth"`   // the number of wrappers around it
	Decision Decision `json:"decision"`
	Argv     []string `json:"argv,omitempty"`
	Reads    []string `json:"reads,omitempty"`  // the files that it reads, resolved against its directory
	Writes   []string `json:"writes,omitempty"` // the files that it writes, moves or deletes
}

// Explain returns the steps that [Evaluate] decides for a request, in source order. It leaves out wrappers that
// nothing stops, such as timeout.
func Explain(req Request, global *Lists, board *Override, env Env) []Step {
	var steps []Step
	isComplete := false
	decision := evaluate(&req, global, board, &env, func(e *evaluator, _ Decision) {
		steps = e.listSteps()
		isComplete = true
	})
	if !isComplete {
		return []Step{{Command: decision.Part, Decision: decision}}
	}
	return steps
}

func (e *evaluator) listSteps() []Step {
	type stepKey struct {
		position int
		command  string
		decision Decision
	}
	steps := make([]Step, 0, len(e.outcomes))
	seen := map[stepKey]bool{} // the body of a loop is analyzed more than once
	for _, outcome := range e.outcomes {
		if outcome.command == nil {
			steps = append(steps, e.newToolStep(outcome.Decision))
			continue
		}
		step := e.newCommandStep(outcome.command, outcome.Decision)
		if key := (stepKey{outcome.command.Pos, step.Command, step.Decision}); !seen[key] {
			seen[key] = true
			steps = append(steps, step)
		}
	}
	return steps
}

func (e *evaluator) newToolStep(decision Decision) Step {
	step := Step{Command: cmp.Or(e.request.Tool, shellTool), Decision: decision}
	if e.result != nil {
		step.addFiles(e.result.Tool.Files)
	}
	return step
}

func (e *evaluator) newCommandStep(c *analysis.Command, decision Decision) Step {
	step := Step{Command: c.GetOwnText(), Depth: c.Depth, Decision: decision}
	if c.HasWords() && c.Unreadable != analysis.DynamicProgram {
		step.Command = shell.ShowUnknownSegments(shell.QuoteWords(c.Words))
	}
	for _, w := range c.Words {
		step.Argv = append(step.Argv, shell.ShowUnknownSegments(w.Text))
	}
	step.addFiles(c.Files)
	for wrapper := e.result.Parent(c); wrapper != nil && wrapper.IsTransparent; wrapper = e.result.Parent(wrapper) {
		if len(wrapper.Files) > 0 && e.result.Budget.ConsumeText(len(wrapper.Files)) {
			step.addFiles(wrapper.Files) // its redirects are this command's too
		}
	}
	return step
}

func (s *Step) addFiles(files []analysis.File) {
	for i := range files {
		file := &files[i]
		if file.Entry != "" {
			continue // the destination of a copy is listed by itself
		}
		name := shell.ShowUnknownSegments(file.Path.String())
		if file.Operation.IsRead() {
			s.Reads = append(s.Reads, name)
		} else if file.Operation.IsWrite() {
			s.Writes = append(s.Writes, name)
		}
	}
	s.Reads, s.Writes = slices.Compact(s.Reads), slices.Compact(s.Writes)
}
