package permission

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/budget"
	"github.com/permission/permission/internal/danger"
	"github.com/permission/permission/internal/rule"
	"github.com/permission/permission/internal/ruletext"
	"github.com/permission/permission/internal/shell"
	"github.com/permission/permission/internal/toolrule"
)

// shellTool is the tool of a request that names none.
const shellTool = "Bash"

// An evaluator applies rules to the analysis of one request.
type evaluator struct {
	effectiveRules
	request Request
	result  *analysis.Result // nil if the request has only a tool's name

	// outcomes has an entry for the tool, unless that only runs the commands, and for each command that is decided.
	outcomes []outcome
	// matchesByPattern has an entry for each of the danger patterns.
	matchesByPattern []patternMatches
	// projectBudget counts the work of deciding the commands in project files.
	projectBudget budget.Budget

	// The remaining fields are memory that is reused from one request to the next.
	matcher       rule.Matcher
	dangers       danger.Finder
	findings      []danger.Finding
	allowMatches  []rule.AllowMatch
	extraPrograms [2]analysis.ProgramSet
}

// An outcome is the decision for a tool or for one command.
type outcome struct {
	Decision
	command *analysis.Command // nil for the tool, or for the request as a whole
}

var evaluators = sync.Pool{New: func() any { return new(evaluator) }}

// evaluate analyzes a request once and decides it. If inspect is not nil, it is then called with the evaluator and
// the decision. A panic, here or in the shell parser, must neither stop the host nor let the request through.
func evaluate(req *Request, global *Lists, board *Override, env *Env, inspect func(*evaluator, Decision)) (decision Decision) {
	e := evaluators.Get().(*evaluator)
	e.resolve(global, board, env)
	defer func() {
		if recover() != nil {
			decision = e.newFailClosedDecision(causeInternalError, cmp.Or(req.Command, req.Tool))
		}
	}()
	e.request = *req
	e.analyze()
	decision = e.decideRequest()
	if inspect != nil {
		inspect(e, decision)
	}
	e.release()
	return decision
}

func (e *evaluator) analyze() {
	req := &e.request
	if !req.needsAnalysis() {
		e.result = nil
		return
	}
	dialect, _ := shell.ParseDialect(req.Shell)
	e.extraPrograms = [...]analysis.ProgramSet{&e.commands.restrictions, &e.managed.commands.restrictions}
	e.result = analysis.Analyze(&analysis.Input{
		Text: req.Command, Argv: req.Argv, Dialect: dialect,
		Reads: req.Reads, Writes: req.Writes, URL: req.URL,
		Dir: req.Dir, Workspace: req.Workspace, FS: req.FS,
		ExtraPrograms: e.extraPrograms[:],
	})
	e.matcher.Result, e.matcher.Budget = e.result, &e.result.Budget
	e.dangers.Reset(&e.matcher, e.gatePaths)
}

// release returns the evaluator to the pool, unless it has grown too large to keep.
func (e *evaluator) release() {
	const maxPooledOutcomes = 1024
	if e.result != nil {
		e.result.Release()
	}
	e.request = Request{}
	e.effectiveRules = effectiveRules{}
	if cap(e.outcomes) <= maxPooledOutcomes {
		evaluators.Put(e)
	}
}

// decideRequest decides the tool and each command, and returns the strictest decision.
func (e *evaluator) decideRequest() Decision {
	e.outcomes = e.outcomes[:0]
	req := &e.request
	if len(req.Tool) > ruletext.MaxLength || len(req.Server) > ruletext.MaxLength {
		return e.failClosed(causeLimitExceeded, req.Tool)
	}
	if decision, isDecided := e.decideRequestTool(); isDecided {
		e.addOutcome(decision, nil)
	}
	if e.runsCommands() {
		e.decideCommands()
	}
	strictest := e.selectStrictest()
	if e.isOverBudget() && strictest.Level != Deny {
		return e.failClosed(causeLimitExceeded, cmp.Or(req.Command, req.Tool))
	}
	return strictest
}

// decideRequestTool decides the request's tool. It reports false if the commands are decided in its place: a tool
// that runs commands needs no allow rule of its own, unless an MCP server provides it.
func (e *evaluator) decideRequestTool() (Decision, bool) {
	if e.isUnrestrictedShell() {
		return Decision{}, false
	}
	tool := e.getToolCall()
	decision := e.decideTool(&tool)
	isUnlistedShell := decision.Source == SourceUnlisted && !toolrule.IsMCP(tool.name, tool.server)
	return decision, !e.runsCommands() || decision.Level != Allow && !isUnlistedShell
}

func (e *evaluator) getToolCall() toolCall {
	tool := toolCall{name: cmp.Or(e.request.Tool, shellTool), server: e.request.Server}
	if e.result != nil {
		tool.Resources = e.result.Tool
	}
	return tool
}

func (e *evaluator) runsCommands() bool {
	req := &e.request
	return req.Command != "" || len(req.Argv) > 0 || req.Tool == "" || req.Tool == shellTool
}

func (e *evaluator) isOverBudget() bool { return e.result != nil && e.result.Budget.IsExhausted() }

func (e *evaluator) decideCommands() {
	req := &e.request
	if len(req.Argv) == 0 && len(req.Command) <= shell.MaxTextLength && strings.TrimSpace(req.Command) == "" {
		e.addOutcome(Decision{Level: Ask, Source: SourceUnreadable, Rule: string(causeBlank)}, nil)
		return
	}
	if _, isKnown := shell.ParseDialect(req.Shell); !isKnown {
		decision := Decision{Level: Ask, Source: SourceUnreadable, Rule: string(shell.DialectDependent), Part: req.Command}
		e.addOutcome(decision.withCause(causeUnknownShell, req.Shell), nil)
	}
	e.projectBudget = budget.Budget{}
	e.matchDangerPatterns()
	e.outcomes = slices.Grow(e.outcomes, len(e.result.Commands))
	for _, c := range e.result.Commands {
		if e.result.Budget.IsExhausted() {
			return
		}
		if c.Project != nil {
			if decision, isDecided := e.decideProjectCommand(c); isDecided {
				e.addOutcome(decision, c)
			}
		} else if decision, isDecided := e.decideCommand(c); isDecided {
			decision.Part = c.Text
			e.addOutcome(decision, c)
		}
	}
	if decision, found := e.findPatternOutsideCommands(); found {
		e.addOutcome(decision, nil)
	}
}

func (e *evaluator) addOutcome(decision Decision, c *analysis.Command) {
	e.outcomes = append(e.outcomes, outcome{decision, c})
	e.applyFailClosed(&e.outcomes[len(e.outcomes)-1].Decision)
}

// failClosed replaces the outcomes with the decision for a request that could not be evaluated.
func (e *evaluator) failClosed(cause shell.Cause, part string) Decision {
	e.outcomes = e.outcomes[:0]
	e.addOutcome(e.newFailClosedDecision(cause, part), nil)
	return e.outcomes[0].Decision
}

// selectStrictest returns the first of the strictest decisions.
func (e *evaluator) selectStrictest() Decision {
	if len(e.outcomes) == 0 { // the text runs nothing
		decision := Decision{Level: Allow, Source: SourcePolicy, Part: e.request.Command}
		e.applyFailClosed(&decision)
		return decision
	}
	strictest := &e.outcomes[0]
	for i := range e.outcomes {
		if e.outcomes[i].isStricterThan(&strictest.Decision) {
			strictest = &e.outcomes[i]
		}
	}
	decision := strictest.Decision
	if strictest.command != nil {
		decision.Part = e.findWrittenPart(strictest.command.Outermost())
	}
	if decision.Level == Ask && len(e.outcomes) > 1 {
		detail := decision.getDetail()
		detail.otherCauses += e.describeOtherCauses(strictest)
		decision.setDetail(detail)
	}
	return decision
}

// findWrittenPart returns the text of c, or that of a wrapper if the request has c quoted in some other way.
func (e *evaluator) findWrittenPart(c *analysis.Command) string {
	text := e.request.Command
	for ; c != nil; c = e.result.Parent(c) {
		isArgv := text == "" && c.Relation == analysis.TopLevel
		if isArgv || strings.HasPrefix(text[min(c.Pos, len(text)):], c.Text) || strings.Contains(text, c.Text) {
			return c.Text
		}
	}
	return text
}

// isStricterThan orders decisions by level. Among asks, the earlier step of the evaluation order comes first, and among
// allows, the least trusted source does.
func (d *Decision) isStricterThan(other *Decision) bool {
	if d.Level != other.Level {
		return d.Level < other.Level
	}
	if d.Level == Allow && (d.Source == SourcePolicy || other.Source == SourcePolicy) {
		return other.Source != SourcePolicy
	}
	return d.Source < other.Source
}
