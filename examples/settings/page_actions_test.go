package main

import (
	"fmt"

	"github.com/chromedp/chromedp"
)

func formatButtonSelector(value string) string { return fmt.Sprintf("button[value=%q]", value) }

// submit clicks the button that has this value, and waits for the response.
func (b *tab) submit(button string) {
	b.t.Helper()
	b.waitForNewForm(func() { b.click(formatButtonSelector(button)) })
}

// submitTwice double-clicks a button, with the response to the first click arriving between the clicks.
func (b *tab) submitTwice(button string) {
	b.t.Helper()
	x, y := b.findCenter(formatButtonSelector(button))
	b.submit(button)
	b.runActions(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	b.waitUntil(`!document.querySelector("[aria-busy]")`)
}

// submitAndWaitForError clicks a button whose request will not return the page.
func (b *tab) submitAndWaitForError(button string) {
	b.t.Helper()
	b.click(formatButtonSelector(button))
	b.waitUntil(`!document.querySelector("#request-error").hidden && !document.querySelector("[aria-busy]")`)
}

func formatLevelSelector(rule string) string {
	return fmt.Sprintf("select[aria-label=%q]", "Level of "+rule)
}

func formatRowSelector(rule string) string { return "li:has(" + formatLevelSelector(rule) + ")" }

func (b *tab) setLevel(rule, level string) {
	b.t.Helper()
	b.selectOption(formatLevelSelector(rule), level)
}

func (b *tab) addRules(group, level, text string) {
	b.t.Helper()
	b.appendText("#"+group+"-input", text)
	b.selectOption("#"+group+"-input-level", level)
	b.submit("add:" + group)
}

// explain returns the displayed decision for text.
func (b *tab) explain(text string) string {
	b.t.Helper()
	b.replaceText("#explain-text", text)
	b.submit("explain")
	return b.getText("#decision")
}

func (b *tab) openBoard(name string) {
	b.t.Helper()
	b.click("#board-menu-button")
	b.waitForNewForm(func() { b.click(fmt.Sprintf("#board-menu a[href$=%q]", name)) })
}

// getText returns the value of a field, or the visible text of another element.
func (b *tab) getText(selector string) string {
	b.t.Helper()
	return evaluateScript[string](b, `(element => element.matches("input, textarea") ? element.value : element.innerText.trim())($ELEMENT)`, selector)
}

// getRows returns the rows of a section as "Level rule", without the managed rules.
func (b *tab) getRows(section string) []string {
	b.t.Helper()
	return evaluateScript[[]string](b, `[...$ELEMENT.querySelectorAll(".rules > li:not(.managed):has(code)")].map(row =>
		row.querySelector("option:checked, .level").innerText + " " + row.querySelector("code").innerText)`, "#"+section)
}

func (b *tab) isInViewport(selector string) bool {
	b.t.Helper()
	return evaluateScript[bool](b, `(box => box.width > 0 && box.left >= 0 && box.right <= innerWidth &&
		box.top >= 0 && box.bottom <= document.querySelector("footer").getBoundingClientRect().top)($ELEMENT.getBoundingClientRect())`, selector)
}
