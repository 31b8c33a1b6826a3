package main

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

func TestSecurityPage(t *testing.T) {
	b, s := openPages(t, readSample(t))
	assert.Equal(t, []string{"Deny git push", "Ask make deploy", "Allow go test", "Allow rm -rf build", "Allow git push origin main"}, b.getRows("commands"))
	assert.Contains(t, b.getText("#commands"), "Its level is deny, because of git push")
	assert.Contains(t, b.getText("#findings"), "git push origin main has no effect")
	assert.Contains(t, b.getText("#baseline"), "Source: built-in")
	assert.Empty(t, b.getText("#status"))

	assert.Regexp(t, `^Deny "git -C site push"`, b.explain("go test ./... && rm -rf dist && git -C site push"))
	assert.Equal(t, []string{"Allow go test ./...", "Ask rm -rf dist", "Deny git -C site push"}, b.getRows("explain"))
	b.saveScreenshot("security")

	b.setLevel("git push", "Ask")
	b.setLevel("Read", "Remove")
	b.appendText("#tools-input", "mcp__wiki__*\nWebFetch")
	assert.Contains(t, b.getText("#status"), "unsaved")
	assert.Contains(t, b.explain("git push"), `ask rule "git push"`)
	assert.Equal(t, []string{"git push"}, s.readSettings().Commands.Deny, "only Save writes the file")

	b.submit("save")
	assert.Equal(t, "Saved.", b.getText("#status"))
	saved := s.readSettings()
	assert.Equal(t, []string{"make deploy", "git push"}, saved.Commands.Ask)
	assert.Equal(t, []string{"mcp__github__*"}, saved.Tools.Allow)
	assert.Equal(t, []string{"mcp__wiki__*", "WebFetch"}, saved.Tools.Ask)
	assert.Nil(t, saved.Baseline, "an unedited baseline is not saved")
}

func TestBoardOverrideAndInherit(t *testing.T) {
	b, s := openPages(t, readSample(t))
	b.openBoard("website")
	assert.Contains(t, b.getText("#commands"), "Inherited 5 global rules apply")
	assert.Contains(t, b.getText("#tools"), "Inherited 4 global rules apply")
	globalRows := b.getRows("commands")

	b.submit("override:commands")
	assert.Equal(t, globalRows, b.getRows("commands"))
	assert.False(t, s.readSettings().Overrides("website", store.Commands), "only Save writes the file")
	b.setLevel("git push", "Remove")
	b.saveScreenshot("board")
	b.submit("save")
	assert.Equal(t, globalRows[1:], b.getRows("commands"))
	saved := s.readSettings()
	assert.Equal(t, []string{"git push"}, saved.Commands.Deny)
	assert.Empty(t, saved.Boards["website"].Commands.Deny)
	assert.False(t, saved.Overrides("website", store.Tools))
	assert.Regexp(t, `git push .*global`, b.getText("#findings"))

	b.submit("inherit:commands")
	assert.Equal(t, globalRows, b.getRows("commands"))
	assert.Contains(t, b.getText("#commands"), "Save will drop")
	b.submit("save")
	assert.Contains(t, b.getText("#commands"), "Inherited 5 global rules apply")
	assert.False(t, s.readSettings().Overrides("website", store.Commands))
}

func TestPathAndDomainRules(t *testing.T) {
	b, s := openPages(t, "{}")
	b.addRules("tools", "Deny", "Read(*.key)\nEdit(/srv/data/**)\nWebFetch(domain:example.test)")
	b.submit("save")
	assert.Len(t, s.readSettings().Tools.Deny, 3)

	assert.Regexp(t, `^Deny .*Read\(\*\.key\)`, b.explain("head certs/server.key"))
	for kind, text := range map[string]string{"File read": "certs/server.key", "File written": "/srv/data/a.db", "URL": "https://example.test/a"} {
		b.selectOption("#explain-kind", kind)
		assert.Regexp(t, `^Deny`, b.explain(text), kind)
	}
}

func TestMessageIsSavedAndRemovedWithItsRule(t *testing.T) {
	b, s := openPages(t, "{}")
	b.addRules("commands", "Deny", "npm")
	b.click(formatRowSelector("npm") + " summary")
	b.appendText(formatRowSelector("npm")+" textarea", "Use pnpm.")
	assert.Contains(t, b.explain("npm install"), "Use pnpm.")
	b.submit("save")
	assert.Equal(t, map[string]string{"npm": "Use pnpm."}, s.readSettings().Commands.Messages)
	assert.Contains(t, b.getText(formatRowSelector("npm")), "Message: Use pnpm.")

	b.setLevel("npm", "Allow")
	b.submit("save")
	assert.Empty(t, s.readSettings().Commands.Messages)
}

func TestManagedRulesAreReadOnlyOnEveryPage(t *testing.T) {
	b, _ := openPages(t, readSample(t))
	assert.Regexp(t, `(?s)terraform destroy Managed.*Deny.*Ask the platform team`, b.getText("#commands .managed"))
	b.openBoard("release")
	assert.Zero(t, evaluateScript[int](b, `$ELEMENT.querySelectorAll("input, select, textarea, button").length`, "#commands .managed"))

	b.addRules("commands", "Allow", "terraform destroy")
	assert.Contains(t, b.getText(formatRowSelector("terraform destroy")), "Its level is deny, because of the managed rule")
	assert.Regexp(t, `^Deny .*managed`, b.explain("terraform destroy"))
}

func TestDangerIsDisabledAndEnabled(t *testing.T) {
	b, s := openPages(t, "{}")
	b.click("#danger-list summary")
	assert.Regexp(t, `gate-settings\s.*\s+Always enabled`, b.getText("#dangers"))
	b.focus("#danger-rm-recursive")
	b.pressKeys(" ")
	assert.Contains(t, b.getText("#status"), "unsaved")
	assert.Regexp(t, `^Allow`, b.explain("rm -rf dist"))
	b.saveScreenshot("dangers")
	b.submit("save")
	assert.Equal(t, []string{"rm-recursive"}, s.readSettings().DisabledDangers)

	b.click("#danger-rm-recursive")
	b.submit("save")
	assert.Empty(t, s.readSettings().DisabledDangers)
	assert.Regexp(t, `^Ask`, b.explain("rm -rf dist"))
}

func TestAllowRulesShowTheDangersThatTheyCover(t *testing.T) {
	b, _ := openPages(t, readSample(t))
	assert.Contains(t, b.getText(formatRowSelector("rm -rf build")), "Covers 1 danger: rm-recursive")
	assert.NotContains(t, b.getText(formatRowSelector("go test")), "Covers")

	b.addRules("commands", "Allow", "npm")
	assert.Regexp(t, `Covers \d+ dangers?: .*publish`, b.getText(formatRowSelector("npm")), "before it is saved")
	b.addRules("tools", "Allow", "Read(.env)")
	assert.Contains(t, b.getText(formatRowSelector("Read(.env)")), "dotenv-file")
	b.submit("discard")
	b.openBoard("website")
	assert.Contains(t, b.getText("#commands"), "Covers 1 danger: rm-recursive", "when it is inherited")
}

func TestMarkupStaysText(t *testing.T) {
	const markup = `'</textarea></code>"><img src=x>'`
	const invisible = "echo 'a\u202eb\nc'"
	b, s := openPages(t, encodeSettings(t, store.File{
		Commands: permission.Rules{Ask: []string{"echo " + markup, invisible}, Messages: map[string]string{"echo " + markup: markup}},
		Baseline: []string{"ls " + markup},
		Boards:   map[string]permission.BoardSettings{markup + "&/#": {}},
	}))
	b.appendText("#find", markup)
	b.explain("ls; echo " + markup)
	assert.Equal(t, []string{"Ask echo " + markup}, b.getRows("commands"))
	assert.Equal(t, "ls; echo "+markup, b.getText("#explain-text"))
	assert.Zero(t, evaluateScript[int](b, "document.images.length"))
	assert.Empty(t, b.getText("#status"), "no text changes on its way through the form")

	b.visit(s.pageURL)
	b.setLevel(`echo 'a\u202eb\nc'`, "Deny")
	b.submit("save")
	assert.Equal(t, []string{invisible}, s.readSettings().Commands.Deny)

	b.openBoard("%23")
	b.submit("override:tools")
	b.submit("save")
	assert.True(t, s.readSettings().Overrides(markup+"&/#", store.Tools))
}

func TestThousandsOfRulesByKeyboard(t *testing.T) {
	b, s := openPages(t, generateSettings(t, 3000))
	assert.Contains(t, b.getText("#commands"), "Showing 25 of 3000 rules")
	b.setLevel("task0 run", "Remove")
	b.focus(formatButtonSelector("more:commands"))
	b.waitForNewForm(b.pressEnter)
	assert.Len(t, b.getRows("commands"), 275)

	b.appendText("#find", "TASK2321")
	b.waitForNewForm(b.pressEnter)
	assert.Equal(t, []string{"Remove task0 run", "Allow task2321 run"}, b.getRows("commands"))
	b.pressKeys(kb.Tab + kb.Tab + kb.Tab + kb.Home)
	for tabCount := 0; !evaluateScript[bool](b, `document.activeElement.id == "save"`); tabCount++ {
		require.Less(t, tabCount, 40, "Tab does not reach Save")
		b.pressKeys(kb.Tab)
	}
	b.waitForNewForm(b.pressEnter)
	assert.Equal(t, []string{"Deny task2321 run"}, b.getRows("commands"))
	assert.Len(t, s.readSettings().Commands.Deny, 1000)
}

func TestPagesWorkWithoutTheScript(t *testing.T) {
	b, s := openPages(t, "{}")
	_, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	require.NoError(t, err)
	b.waitForNewForm(func() { b.runActions(chromedp.Reload()) })
	b.addRules("commands", "Deny", "npm publish")
	assert.Equal(t, "#commands-input", evaluateScript[string](b, "location.hash"), "the browser submitted the form itself")
	b.submit("save")
	assert.Equal(t, "Saved.", b.getText("#status"))
	assert.Equal(t, []string{"npm publish"}, s.readSettings().Commands.Deny)
}

func TestFieldsHaveLabelsAndDarkModeApplies(t *testing.T) {
	b, _ := openPages(t, readSample(t))
	assert.Empty(t, evaluateScript[[]string](b, `[...document.querySelectorAll("input:not([type=hidden]), select, textarea, button")]
		.filter(e => !e.labels.length && !e.ariaLabel && !(e.matches("button") && e.innerText)).map(e => e.outerHTML)`))

	getBackground := func(colorScheme string) string {
		_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: colorScheme}},
		})
		require.NoError(t, err)
		return evaluateScript[string](b, "getComputedStyle(document.body).backgroundColor")
	}
	assert.NotEqual(t, getBackground("light"), getBackground("dark"))
	b.resize(1120, 1700)
	b.saveScreenshot("dark")
}
