package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/shell"
)

// detailIndent aligns a line with the text after a level column.
const detailIndent = "       "

type explanation struct {
	decisionOutput
	Steps  []stepOutput       `json:"steps"`
	Grants []permission.Grant `json:"grants"`
}

type stepOutput struct {
	Command string `json:"command"`
	Depth   int    `json:"depth"`
	decisionOutput
	Argv   []string `json:"argv,omitempty"`
	Reads  []string `json:"reads,omitempty"`
	Writes []string `json:"writes,omitempty"`
}

func (a *app) newExplainCommand() *cobra.Command {
	return a.addRequestFlags(&cobra.Command{
		Use:   "explain [COMMAND]",
		Short: "Show each command that a request runs, its files, its decision and the cause",
		Example: `  permission explain 'git status && sudo make install'
  permission explain --deny 'git push' 'timeout 5 git -C repo push'
  permission explain --deny 'Read(*.pem)' --tool Read --reads tls/key.pem`,
	}, func(req permission.Request, config config) error {
		result := buildExplanation(req, config)
		return printResult(&a.output, result, func() { a.printExplanation(result, config) })
	})
}

func buildExplanation(req permission.Request, config config) explanation {
	result := explanation{
		decisionOutput: newDecisionOutput(config.evaluate(req)),
		Steps:          []stepOutput{},
		Grants:         ensureNonNil(config.suggest(req)),
	}
	for _, step := range config.explain(req) {
		result.Steps = append(result.Steps, stepOutput{
			Command: step.Command, Depth: step.Depth, decisionOutput: newDecisionOutput(step.Decision),
			Argv: step.Argv, Reads: step.Reads, Writes: step.Writes,
		})
	}
	return result
}

func (a *app) printExplanation(result explanation, config config) {
	for _, step := range result.Steps {
		a.printLevelLine("", step.Level, step.Command+"  ["+formatCause(step.Decision)+"]")
		a.printPaths("reads", step.Reads)
		a.printPaths("writes", step.Writes)
	}
	if len(result.Steps) > 0 {
		a.printLine("")
	}
	a.printLevelLine("", result.Level, result.Reason)
	for _, grant := range result.Grants {
		a.printLine("%s%s: %s", detailIndent, grant.Label, config.formatGrantCommand(grant, a.settingsFlag))
		if len(grant.Covers) > 0 {
			a.printLine("%s  %s", detailIndent, formatCoveredDangers(grant.Covers))
		}
	}
}

func (a *app) printPaths(label string, paths []string) {
	if len(paths) == 0 {
		return
	}
	var quoted []string
	for _, path := range paths {
		if strings.ContainsAny(path, " \t") {
			path = shell.QuoteText(path)
		}
		quoted = append(quoted, path)
	}
	a.printLine("%s%s: %s", detailIndent, label, strings.Join(quoted, " "))
}

// formatCause names the source of a decision and its rule.
func formatCause(d permission.Decision) string {
	cause := d.Source.String()
	if d.Managed {
		cause = "managed " + cause
	}
	if d.Rule != "" {
		cause += ": " + d.Rule
	}
	return cause
}
