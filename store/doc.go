// Package store keeps permission settings in one JSON file that several
// processes update and that people also edit by hand.
//
// [Store.Snapshot] returns the compiled settings to evaluate requests against,
// and [Store.Update] changes them through the methods of [File]. A host that
// keeps the text in its own database uses [Parse] and [Edit] instead.
// [LoadManaged] reads an administrator's rules from a second file.
//
// A board is a named scope that can override the global rules. Where a function
// takes a board's name, [Global] selects no board, and a board that the file does
// not mention inherits everything.
package store
