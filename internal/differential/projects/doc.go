// Package projects has only tests. They generate projects of shell scripts, package scripts and Make
// targets, run them with git replaced by a recorder, and compare what ran with the decision.
package projects
