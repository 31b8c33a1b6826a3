package embedded

import (
	"slices"
)

// A sqlScanner finds the effects of SQL statements.
type sqlScanner struct {
	effects Effects
	// isInRoutine is set inside the BEGIN … END body of a trigger or procedure, which is stored and not run.
	isInRoutine bool
}

// A sqlClause is a statement or a parenthesized part of one, with each inner part reduced to one token.
type sqlClause []sqlToken

// getText returns the token at index, or "" if index is out of range.
func (c sqlClause) getText(index int) string {
	if index < 0 || index >= len(c) {
		return ""
	}
	return c[index].text
}

// findWord returns the index of the first of words, or len(c) if there is none.
func (c sqlClause) findWord(words ...string) int {
	if index := slices.IndexFunc(c, func(token sqlToken) bool { return isOneOf(token.text, words...) }); index >= 0 {
		return index
	}
	return len(c)
}

func (c sqlClause) hasWord(words ...string) bool { return c.findWord(words...) < len(c) }

// maxSQLPrefixLength is the number of tokens in which a statement's modifiers are looked for.
const maxSQLPrefixLength = 12

func (c sqlClause) getPrefix() sqlClause { return c[:min(len(c), maxSQLPrefixLength)] }

func (s *sqlScanner) scanStatement(statement sqlClause) {
	first := statement.getText(0)
	isChange := isOneOf(first, "insert", "replace", "update", "delete", "create", "alter", "drop", "truncate", "vacuum", "reindex")
	if isChange || first == "with" && statement.hasWord("insert", "update", "delete") {
		s.effects.ChangesDatabase = true
	}
	switch {
	case s.isInRoutine:
		s.isInRoutine = first != "end" || isOneOf(statement.getText(1), "if", "loop", "while", "case")
	case first == "create" && statement.getPrefix().hasWord("trigger", "function", "procedure", "rule", "policy", "event"):
		s.isInRoutine = statement.hasWord("begin") && statement.getText(len(statement)-1) != "end"
	case first == "explain" && !statement.getPrefix().hasWord("analyze", "analyse"):
	case first == "grant", first == "revoke":
	default:
		s.scanFileClauses(statement)
		s.scanClauses(statement)
	}
}

// scanClauses scans each parenthesized part of statement, innermost first, and then the rest.
func (s *sqlScanner) scanClauses(statement sqlClause) {
	var pending sqlClause
	var openIndexes []int
	for _, token := range statement {
		switch {
		case token.text == "(":
			openIndexes = append(openIndexes, len(pending))
		case token.text == ")" && len(openIndexes) > 0:
			start := openIndexes[len(openIndexes)-1]
			openIndexes = openIndexes[:len(openIndexes)-1]
			s.scanClause(pending[start:])
			reduced := sqlToken{text: "("}
			if isAlwaysTrue(pending[start:]) {
				reduced.text = "(true"
			}
			pending = append(pending[:start], reduced)
		default:
			pending = append(pending, token)
		}
	}
	s.scanClause(pending)
}

func (s *sqlScanner) scanClause(clause sqlClause) {
	for index, token := range clause {
		if isOneOf(token.text, "drop", "truncate") && isDropCommand(clause, index) {
			s.effects.DropsData = true
		}
	}
	for index, token := range clause {
		// In these positions the word names an event, a lock or the action of an upsert.
		if isOneOf(clause.getText(index-1), "on", "for", "key", "do", ".") {
			continue
		}
		rest := clause[index+1:]
		switch {
		case token.text == "delete" && rest.getPrefix().hasWord("from") && !isOneOf(rest.getText(0), "(", ","):
			s.effects.DeletesAllRows = s.effects.DeletesAllRows || selectsAllRows(rest)
			return
		case token.text == "update" && rest.getText(0) != "set":
			s.effects.UpdatesAllRows = s.effects.UpdatesAllRows || rest.hasWord("set") && selectsAllRows(rest)
			return
		}
	}
}

// isDropCommand reports whether the DROP or TRUNCATE at index removes an object or its rows.
func isDropCommand(clause sqlClause, index int) bool {
	next := clause.getText(index + 1)
	if next == "" || next[0] == '(' || isOneOf(next, ",", "not", "default", "identity", "expression") {
		return false
	}
	startsStatement := index == 0 || clause[index].startsLine || isOneOf(clause.getText(index-1), "begin", "then", "else", "loop", "do")
	altersTable := clause.getText(0) == "alter" && clause.getText(1) == "table"
	return startsStatement || altersTable || isOneOf(next, "table", "database", "schema", "column")
}

// selectsAllRows reports whether clause, which follows DELETE or UPDATE, has no effective WHERE or LIMIT.
func selectsAllRows(clause sqlClause) bool {
	if clause.hasWord("limit") {
		return false
	}
	if !clause.hasWord("where") {
		return true
	}
	condition := clause[clause.findWord("where")+1:]
	return isAlwaysTrue(condition[:condition.findWord("returning", "order")])
}

// isAlwaysTrue reports whether condition has an OR operand whose AND operands are all tautologies.
func isAlwaysTrue(condition sqlClause) bool {
	isConjunctionTrue := true
	for {
		end := condition.findWord("and", "or")
		isConjunctionTrue = isConjunctionTrue && isTautology(condition[:end])
		if condition.getText(end) != "and" {
			if isConjunctionTrue || end == len(condition) {
				return isConjunctionTrue
			}
			isConjunctionTrue = true
		}
		condition = condition[end+1:]
	}
}

func isTautology(term sqlClause) bool {
	switch first := term.getText(0); len(term) {
	case 1:
		return isOneOf(first, "true", "(true", "1")
	case 2:
		return first == "not" && isOneOf(term.getText(1), "false", "0")
	case 3:
		isComparable := !hasUnknownText(first) && !isOneOf(first, "(", "?", "$")
		return isComparable && term.getText(1) == "=" && term.getText(2) == first
	}
	return false
}
