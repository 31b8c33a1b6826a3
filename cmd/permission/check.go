package main

import (
	"github.com/spf13/cobra"

	"github.com/permission/permission"
)

// A decisionOutput is a decision as --json prints it.
type decisionOutput struct {
	permission.Decision
	Reason string `json:"reason"`
}

func newDecisionOutput(d permission.Decision) decisionOutput { return decisionOutput{d, d.Reason()} }

var exitStatusByLevel = map[permission.Level]int{permission.Ask: exitAsk, permission.Deny: exitDeny}

func (a *app) newCheckCommand() *cobra.Command {
	return a.addRequestFlags(&cobra.Command{
		Use:   "check [COMMAND]",
		Short: "Print the decision, and exit 0 for allow, 3 for ask, 4 for deny",
		Example: `  permission check 'git push origin main'
  permission check --dir . 'npm run release'
  permission check --tool mcp__github__create_issue
  permission check --tool Read --reads .env`,
	}, func(req permission.Request, config config) error {
		result := newDecisionOutput(config.evaluate(req))
		a.exitStatus = exitStatusByLevel[result.Level]
		return printResult(&a.output, result, func() { a.printLevelLine("", result.Level, result.Reason) })
	})
}
