package main

import (
	"context"
	"flag"
	"fmt"
	"iter"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"
)

const (
	waitTimeout  = 2 * time.Minute
	pollInterval = 20 * time.Millisecond
)

var screenshotDirectory = flag.String("screenshots", "", "save screenshots in this `directory`")

// All tests share one browser process, which the first of them starts.
var (
	getBrowser  = sync.OnceValues(startBrowser)
	stopBrowser = func() {}
)

func TestMain(m *testing.M) {
	defer func() { stopBrowser() }()
	m.Run()
}

func findBrowser() string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func startBrowser() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findBrowser()), chromedp.StartTimeout(waitTimeout), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	for _, name := range []string{
		"disable-background-networking", "disable-gpu", "disable-quic", "no-first-run", "disable-component-update", "disable-sync",
		"allow-pre-commit-input",     // by default, input that precedes a page's first frame is dropped
		"disable-back-forward-cache", // Back must load the page again
	} {
		options = append(options, chromedp.Flag(name, true))
	}
	allocator, cancelAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	browser, cancelBrowser := chromedp.NewContext(allocator)
	stopBrowser = func() {
		cancelBrowser()
		cancelAllocator()
	}
	return browser, chromedp.Do(browser)
}

// A tab is a browser window that displays the pages.
type tab struct {
	t            *testing.T
	ctx          context.Context
	warningCount atomic.Int32 // of "Leave site?" dialogs, which the tab accepts
}

func openTab(t *testing.T, url string) *tab {
	t.Helper()
	if findBrowser() == "" {
		t.Skip("no browser: put chromium or google-chrome on PATH to run this test")
	}
	browser, err := getBrowser()
	require.NoError(t, err)
	ctx, cancel := context.WithTimeout(browser, 3*waitTimeout)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx, chromedp.WithNewWindow(true))
	t.Cleanup(cancel)

	b := &tab{t: t, ctx: ctx}
	b.resize(1120, 1000)
	go b.acceptDialogs(chromedp.Events(ctx, page.JavascriptDialogOpening))
	b.visit(url)
	return b
}

func (b *tab) acceptDialogs(dialogs iter.Seq2[page.EventJavascriptDialogOpening, error]) {
	for _, err := range dialogs {
		if err != nil {
			return
		}
		b.warningCount.Add(1)
		// If this fails, the test times out waiting for the next page.
		_, _ = chromedp.Call(b.ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
	}
}

func (b *tab) runActions(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.ctx, actions...))
}

// evaluateScript evaluates script, in which each $ELEMENT is the element that the next selector matches.
func evaluateScript[T bool | int | string | []string | []float64](b *tab, script string, selectors ...string) T {
	b.t.Helper()
	for _, selector := range selectors {
		script = strings.Replace(script, "$ELEMENT", fmt.Sprintf("document.querySelector(%q)", selector), 1)
	}
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script))
	require.NoError(b.t, err, script)
	return value
}

// waitUntil polls a JavaScript condition. It ignores errors, which a navigation can cause.
func (b *tab) waitUntil(condition string) {
	b.t.Helper()
	require.Eventually(b.t, func() bool {
		isTrue, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](condition))
		return err == nil && isTrue
	}, waitTimeout, pollInterval, condition)
}

// waitForNewForm calls trigger, then waits until a navigation or a response has replaced the form.
func (b *tab) waitForNewForm(trigger func()) {
	b.t.Helper()
	evaluateScript[bool](b, `document.querySelector("#settings")?.setAttribute("data-stale", ""), true`)
	trigger()
	b.waitUntil(`document.readyState == "complete" && !!document.querySelector("#settings:not([data-stale], [aria-busy])")`)
}

func (b *tab) navigateByScript(script string) {
	b.t.Helper()
	b.waitForNewForm(func() { evaluateScript[bool](b, "setTimeout(() => "+script+"), true") })
}

func (b *tab) visit(url string) {
	b.t.Helper()
	b.navigateByScript(fmt.Sprintf("location.assign(%q)", url))
}

func (b *tab) resize(width, height int64) {
	b.t.Helper()
	b.runActions(chromedp.EmulateViewport(width, height))
}

// findCenter returns the viewport coordinates of an element, after scrolling it clear of the footer.
func (b *tab) findCenter(selector string) (x, y float64) {
	b.t.Helper()
	point := evaluateScript[[]float64](b, `(element => {
		const getCenter = box => [box.x + box.width / 2, box.y + box.height / 2];
		if (!element.contains(document.elementFromPoint(...getCenter(element.getBoundingClientRect())))) {
			element.scrollIntoView({block: "center"});
		}
		return getCenter(element.getBoundingClientRect());
	})($ELEMENT)`, selector)
	return point[0], point[1]
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.runActions(chromedp.MouseClickXY(b.findCenter(selector)))
}

func (b *tab) focus(selector string) {
	b.t.Helper()
	evaluateScript[bool](b, "$ELEMENT.focus(), true", selector)
}

func (b *tab) pressKeys(keys string) {
	b.t.Helper()
	b.runActions(chromedp.KeyEvent(keys))
}

// pressEnter sends the key and its character as one event, as a keyboard does. KeyEvent
// sends the character separately, so preventDefault would not suppress it.
func (b *tab) pressEnter() {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{
		Type: "keyDown", Key: "Enter", Code: "Enter", Text: "\r", WindowsVirtualKeyCode: 13,
	})
	require.NoError(b.t, err)
}

// appendText inserts text at the end of a field, as pasting does.
func (b *tab) appendText(selector, text string) {
	b.t.Helper()
	evaluateScript[bool](b, "(field => (field.focus(), field.selectionStart = field.value.length, true))($ELEMENT)", selector)
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text})
	require.NoError(b.t, err)
}

func (b *tab) replaceText(selector, text string) {
	b.t.Helper()
	evaluateScript[string](b, `$ELEMENT.value = ""`, selector)
	b.appendText(selector, text)
}

// selectOption selects the option whose label starts with prefix, with the arrow keys.
func (b *tab) selectOption(selector, prefix string) {
	b.t.Helper()
	index := evaluateScript[int](b, fmt.Sprintf("[...$ELEMENT.options].findIndex(option => option.text.startsWith(%q))", prefix), selector)
	require.GreaterOrEqual(b.t, index, 0, "no option %q in %s", prefix, selector)
	b.focus(selector)
	b.pressKeys(kb.Home + strings.Repeat(kb.ArrowDown, index))
}

func (b *tab) saveScreenshot(name string) {
	b.t.Helper()
	if *screenshotDirectory == "" {
		return
	}
	png, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	require.NoError(b.t, err)
	require.NoError(b.t, os.WriteFile(filepath.Join(*screenshotDirectory, name+".png"), png, 0o600))
}
