// Package hosttest runs real agent hosts against a mock model, after
// "permission install", and checks which tool calls take effect.
//
// Start it with the script hosttest/run, which installs the hosts and isolates
// the tests from the network. Without that script, the tests skip.
package hosttest
