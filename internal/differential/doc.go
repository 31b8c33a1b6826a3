// Package differential contains only tests. They generate scripts, run them in real
// shells whose programs only record their arguments, and compare what happened with
// the decision for each script.
package differential
