// Package shell finds every simple command that shell text can run, by abstract
// interpretation: nothing is executed.
//
// It tracks literal variables, functions, the working directory and brace
// expansion. Where a variable may have several values, a command that uses it is
// reported once for each value. The package knows the builtins of each [Dialect]
// and nothing about other programs.
package shell
