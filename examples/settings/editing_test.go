package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

func TestBlankRuleIsAnError(t *testing.T) {
	b, s := openPages(t, "{}")
	b.submit("save")
	assert.Equal(t, "There are no changes to save.", b.getText("#status"))

	b.appendText("#commands-input", "   ")
	b.submit("save")
	assert.Contains(t, b.getText("#status"), "Not saved.")
	assert.Contains(t, b.getText("#commands-errors"), "only white space")
	assert.Equal(t, &store.File{}, s.readSettings())
}

func TestExplainDetectsToolNames(t *testing.T) {
	b, _ := openPages(t, `{"tools": {"deny": ["mcp__wiki__delete_page", "apply_patch"]}}`)
	assert.Regexp(t, `(?s)^Deny .*Tool name`, b.explain("mcp__wiki__delete_page"))
	assert.Regexp(t, `(?s)^Deny .*Tool name`, b.explain("apply_patch"))
	assert.Regexp(t, `(?s)^Ask .*Tool name`, b.explain("mcp__wiki__search"))
	assert.Regexp(t, `(?s)^Allow .*Shell command`, b.explain("ls"))
}

func TestOverrideIsRefusedIfTheCopiedRulesChanged(t *testing.T) {
	boardTab, s := openPages(t, readSample(t))
	boardTab.openBoard("website")
	boardTab.submit("override:commands")

	globalTab := openTab(t, s.pageURL)
	globalTab.setLevel("git push", "Remove")
	globalTab.submit("save")

	boardTab.submit("save")
	assert.Contains(t, boardTab.getText("#status"), "Not saved.")
	assert.Contains(t, boardTab.getText("#commands-conflict"), "removed “git push: deny")
	assert.False(t, s.readSettings().Overrides("website", store.Commands))
	boardTab.saveScreenshot("conflict")

	displayedRows := boardTab.getRows("commands")
	boardTab.submit("save")
	assert.True(t, s.readSettings().Overrides("website", store.Commands))
	assert.Equal(t, displayedRows, boardTab.getRows("commands"))
}

func TestEachAddedRuleKeepsItsLevel(t *testing.T) {
	b, s := openPages(t, "{}")
	b.appendText("#commands-input", "npm publish")
	b.selectOption("#commands-input-level", "Deny")
	b.focus("#commands-input")
	b.waitForNewForm(b.pressEnter)
	b.pressKeys("cargo test")
	b.selectOption("#commands-input-level", "Allow")
	b.submit("save")
	assert.Equal(t, []string{"npm publish"}, s.readSettings().Commands.Deny)
	assert.Equal(t, []string{"cargo test"}, s.readSettings().Commands.Allow)
}

func TestExplainAppliesValidRulesNextToAnInvalidOne(t *testing.T) {
	b, _ := openPages(t, "{}")
	b.appendText("#commands-input", "make && make install\ncargo test\n$ git push")
	b.selectOption("#commands-input-level", "Deny")
	b.click("#baseline summary")
	b.appendText("#baseline-text", "\na | b")
	assert.Regexp(t, `^Deny .*"cargo test"`, b.explain("cargo test"))
	assert.Regexp(t, `(?s)"make && make install".*"\$ git push"`, b.getText("#commands-errors"))
	assert.Contains(t, b.getText("#baseline-errors"), `"a | b"`)
}

func TestBaselineIsEditedSearchedAndRestored(t *testing.T) {
	b, s := openPages(t, "{}")
	b.click("#baseline summary")
	b.appendText("#baseline-text", "\nmytool check")
	assert.Equal(t, "You have unsaved changes.", b.getText("#status"))
	b.submit("find")
	assert.Equal(t, "mytool check", b.getText("#baseline ins"))
	assert.Equal(t, "You have unsaved changes.", b.getText("#status"))
	b.submit("save")
	assert.Equal(t, append(permission.BuiltinBaseline(), "mytool check"), s.readSettings().Baseline)

	b.visit(s.pageURL)
	b.appendText("#find", "MYTOOL")
	b.submit("find")
	assert.Equal(t, "mytool check", b.getText("#baseline .chips"))

	assert.Equal(t, "Restore the built-in baseline", b.getText(formatButtonSelector("reset-baseline")))
	b.submit("reset-baseline")
	assert.Equal(t, "mytool check", b.getText("#baseline del"))
	b.saveScreenshot("baseline")
	b.submit("save")
	assert.Contains(t, b.getText("#baseline"), "Source: built-in")
	assert.Nil(t, s.readSettings().Baseline)
}

func TestErrorsAndSavedRulesAreVisibleInALongList(t *testing.T) {
	b, _ := openPages(t, generateSettings(t, 300))
	b.appendText("#commands-input", "npm publish\nmake && make install")
	b.selectOption("#commands-input-level", "Deny")
	b.focus("#find")
	b.submit("save")
	assert.Regexp(t, `^"make && make install": `, b.getText("#commands-errors"))
	assert.NotContains(t, b.getText("main"), "commands.deny[")
	assert.Equal(t, "commands-input", evaluateScript[string](b, "document.activeElement.id"))
	assert.True(t, b.isInViewport("#commands-errors"))
	b.saveScreenshot("long-list-error")

	b.replaceText("#commands-input", "npm publish")
	b.submit("save")
	assert.Contains(t, b.getRows("commands"), "Deny npm publish")
	assert.Contains(t, b.getText(formatRowSelector("npm publish")), "Saved")
}

func TestPagesFitA320PixelScreen(t *testing.T) {
	const boardName = "a-board-with-a-name-that-is-wider-than-the-screen"
	s := startServer(t, readSample(t), boardName)
	b := openTab(t, s.pageURL)
	b.resize(320, 1400)
	b.addRules("tools", "Ask", "mcp__a_server_with_a_long_name__and_a_tool_with_an_even_longer_one\na, b")
	b.submit("save")
	b.saveScreenshot("narrow-error")
	assert.LessOrEqual(t, evaluateScript[int](b, "document.documentElement.scrollWidth"), 320)

	for _, board := range []string{boardName, "release"} {
		b.openBoard(board)
		b.click("#board-menu-button")
		assert.True(t, b.isInViewport("#board-menu"), board)
		assert.LessOrEqual(t, evaluateScript[int](b, "document.documentElement.scrollWidth"), 320, board)
		b.saveScreenshot("narrow-board")
		b.click("#board-menu-button")
	}
}
