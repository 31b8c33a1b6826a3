package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/casefile"
)

type testReport struct {
	Cases       int          `json:"cases"`
	Unchecked   int          `json:"unchecked"` // rows without an expectation
	Refused     int          `json:"refused"`   // rows whose settings are invalid
	Differences []difference `json:"differences"`
	Tally       []tallyRow   `json:"tally"`
}

type difference struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Request string `json:"request"`
	Problem string `json:"problem"`
}

type outcome struct {
	Level  permission.Level  `json:"level"`
	Source permission.Source `json:"source"`
	Rule   string            `json:"rule"`
}

type tallyRow struct {
	outcome
	Count int `json:"count"`
}

// A testRun accumulates the results of case files.
type testRun struct {
	*output
	evaluator       casefile.Evaluator
	report          testReport
	outcomeCounts   map[outcome]int
	differenceCount int
}

func (a *app) newTestCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "test FILE.jsonl...",
		Short: "Evaluate case files, and exit 1 if a decision differs from the expected one",
		Long: `Evaluate case files, list the rows whose decision differs from the expected one, and
count all decisions. A row's own "global", "board" and "env" replace your settings.`,
		Example: `  echo '{"command":"git push","want":"ask"}' > cases.jsonl
  permission test cases.jsonl`,
		Args: reportUsage(cobra.MinimumNArgs(1)),
		RunE: func(_ *cobra.Command, paths []string) error { return a.testFiles(paths) },
	}
}

func (a *app) testFiles(paths []string) error {
	config, err := a.loadConfig()
	if err != nil {
		return err
	}
	global, board, env := config.snapshot.Inputs(a.board, config.env)
	run := testRun{
		output:        &a.output,
		evaluator:     casefile.Evaluator{Global: global, Board: board, Env: env, Managed: config.managed.Settings},
		report:        testReport{Differences: []difference{}},
		outcomeCounts: map[outcome]int{},
	}
	for _, path := range paths {
		if err := run.testFile(path); err != nil {
			return err
		}
	}
	if run.differenceCount > 0 {
		a.exitStatus = exitFindings
	}
	run.report.Tally = buildTally(run.outcomeCounts)
	return printResult(&a.output, run.report, run.printSummary)
}

func (r *testRun) testFile(path string) error {
	previousCount := r.report.Cases
	for c, err := range casefile.Stream(path) {
		if err != nil {
			return err
		}
		r.testCase(path, c)
	}
	if r.report.Cases == previousCount {
		return fmt.Errorf("%s contains no cases", path)
	}
	return nil
}

func (r *testRun) testCase(path string, c casefile.Case) {
	r.report.Cases++
	if cmp.Or(c.Expected, c.Source, c.Rule) == "" {
		r.report.Unchecked++
	}
	decision, err := r.evaluator.Evaluate(c)
	if err != nil {
		r.report.Refused++
	} else {
		r.outcomeCounts[outcome{decision.Level, decision.Source, decision.Rule}]++
	}
	if problem := c.Mismatch(decision, err); problem != "" {
		request := cmp.Or(c.Command, strings.Join(c.Argv, " "), c.Tool)
		r.addDifference(difference{File: path, Line: c.Line, Request: request, Problem: problem})
	}
}

// addDifference prints text output immediately, so that it uses no memory.
func (r *testRun) addDifference(d difference) {
	r.differenceCount++
	if r.isJSON {
		r.report.Differences = append(r.report.Differences, d)
		return
	}
	r.printLine("%s:%d: %s", d.File, d.Line, d.Problem)
	r.printLine("    %.300s", d.Request)
}

func buildTally(counts map[outcome]int) []tallyRow {
	tally := []tallyRow{}
	for outcome, count := range counts {
		tally = append(tally, tallyRow{outcome, count})
	}
	slices.SortFunc(tally, func(x, y tallyRow) int {
		return cmp.Or(cmp.Compare(x.Level, y.Level), cmp.Compare(x.Source, y.Source), cmp.Compare(y.Count, x.Count), cmp.Compare(x.Rule, y.Rule))
	})
	return tally
}

func (r *testRun) printSummary() {
	totals := map[permission.Level]int{}
	for _, row := range r.report.Tally {
		totals[row.Level] += row.Count
		cause := formatCause(permission.Decision{Source: row.Source, Rule: row.Rule})
		r.printLevelLine("", row.Level, fmt.Sprintf("%6d  %s", row.Count, cause))
	}
	verb := "differ"
	if r.differenceCount == 1 {
		verb = "differs"
	}
	r.printLine("%s: %d allow, %d ask, %d deny, %d refused; %d %s, %d unchecked", formatCount(r.report.Cases, "case"),
		totals[permission.Allow], totals[permission.Ask], totals[permission.Deny], r.report.Refused, r.differenceCount, verb, r.report.Unchecked)
}
