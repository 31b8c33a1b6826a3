// Package bench times the library beside its peers. It is a module of its own,
// so that importers never download them. ./run prints the ratios.
package bench
