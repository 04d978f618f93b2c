// Package webtest drives the demo page in headless Chromium.
package webtest

import (
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// patience is generous because the browser may share two cores with the other tests.
const patience = 90 * time.Second

// A Browser has the page open. Each action returns once the page has shown its
// result, and fails the test if it cannot be done.
type Browser struct {
	t   testing.TB
	tab context.Context
}

// Open loads url at the width of a phone. It skips the test if neither the
// CHROMIUM variable nor the PATH gives a browser.
func Open(t testing.TB, url string) *Browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChromium(t)), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium does not start as root without it.
	}
	browser, quit := chromedp.NewExecAllocator(context.Background(), options...)
	tab, closeTab := chromedp.NewContext(browser)
	t.Cleanup(func() {
		closeTab()
		quit()
	})
	// The first action starts the browser, which lives as long as that action's context.
	if err := chromedp.Do(tab); err != nil {
		t.Fatalf("start Chromium: %v", err)
	}
	b := &Browser{t, tab}
	b.Resize(400, 800)
	b.Visit(url)
	return b
}

func findChromium(t testing.TB) string {
	for _, name := range []string{os.Getenv("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("no Chromium on the PATH, and CHROMIUM names none")
	return ""
}

func run[T any](b *Browser, doing string, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.tab, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatalf("%s: %v", doing, err)
	}
	return result
}

// Eval returns the value of a JavaScript expression, awaiting it if it is a promise.
func Eval[T any](b *Browser, expression string) T {
	b.t.Helper()
	return run(b, expression, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Until waits for a JavaScript expression to be true.
func (b *Browser) Until(expression string) {
	b.t.Helper()
	run(b, "wait for "+expression, chromedp.Evaluate[bool](`(async () => {
		while (!(`+expression+`)) await new Promise((resolve) => setTimeout(resolve, 20));
		return true;
	})()`, chromedp.EvalAwaitPromise))
}

func (b *Browser) settle() {
	b.t.Helper()
	b.Until(`document.body.ariaBusy !== "true" && document.fonts.status === "loaded" && [...document.images].every((image) => image.complete)`)
	Eval[bool](b, `new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => resolve(true))))`)
}

// Visit loads a page.
func (b *Browser) Visit(url string) {
	b.t.Helper()
	run(b, "open "+url, chromedp.Navigate(url))
	b.settle()
}

// Resize sets the window's size in CSS pixels.
func (b *Browser) Resize(width, height int64) {
	b.t.Helper()
	run(b, "resize", chromedp.EmulateViewport(width, height))
	b.settle()
}

// Keys types into the command box, without sending.
func (b *Browser) Keys(keys string) {
	b.t.Helper()
	run(b, "type "+keys, chromedp.SendKeys(chromedp.CSS("#command"), keys))
	b.settle()
}

// Type types a command and presses Enter.
func (b *Browser) Type(line string) {
	b.t.Helper()
	b.Keys(line + kb.Enter)
}

// Tap clicks with the mouse on the last element that a CSS selector matches.
func (b *Browser) Tap(selector string) {
	b.t.Helper()
	run(b, "click "+selector, b.aim(selector))
	b.settle()
}

// DoubleTap is Tap with a second click on the same spot, whatever is there after the gap.
func (b *Browser) DoubleTap(selector string, gap time.Duration) {
	b.t.Helper()
	click := b.aim(selector)
	second := time.After(gap)
	run(b, "click "+selector, click)
	<-second
	run(b, "click again", click)
	b.settle()
}

// aim is a click near the left end of an element, where a button of any length would be.
func (b *Browser) aim(selector string) chromedp.Action[chromedp.Void] {
	b.t.Helper()
	spot := Eval[[]float64](b, last(selector, `
		node.scrollIntoView({block: "nearest"});
		const box = node.getBoundingClientRect();
		return [box.x + Math.min(box.width / 2, 40), box.y + box.height / 2];`))
	return chromedp.MouseClickXY(spot[0], spot[1])
}

// Screenshot returns what the window shows, as a PNG.
func (b *Browser) Screenshot() []byte {
	b.t.Helper()
	return run(b, "take a screenshot", chromedp.CaptureScreenshot())
}

// last is an expression that runs body with node as the selector's last match.
func last(selector, body string) string {
	return fmt.Sprintf(`((node) => {
		if (!node) throw new Error("nothing matches; the page says: " + document.body.innerText);
		%s
	})([...document.querySelectorAll(%q)].at(-1))`, body, selector)
}

// Click presses the newest button in the channel whose label starts with label.
func (b *Browser) Click(label string) {
	b.t.Helper()
	b.Tap(fmt.Sprintf(`#messages button[aria-label^=%q]`, label))
}

// Pick waits for a suggestion whose name starts with name, and clicks it.
func (b *Browser) Pick(name string) {
	b.t.Helper()
	selector := fmt.Sprintf(`#suggestions [aria-label^=%q]`, name)
	b.Until(fmt.Sprintf(`document.querySelector(%q)`, selector))
	b.Tap(selector)
}

// Select chooses, in the newest menu with this placeholder, an option whose label starts with label.
func (b *Browser) Select(placeholder, label string) {
	b.t.Helper()
	b.choose(fmt.Sprintf(`#messages select[aria-label=%q] [data-label^=%q]`, placeholder, label))
}

// PlayAs switches to a player.
func (b *Browser) PlayAs(name string) {
	b.t.Helper()
	b.choose(fmt.Sprintf(`#player [value=%q]`, name))
}

// Wait lets 1, 6, 12, 24 or 168 hours pass.
func (b *Browser) Wait(hours int) {
	b.t.Helper()
	b.choose(fmt.Sprintf(`#wait [value="%d"]`, hours))
}

func (b *Browser) choose(option string) {
	b.t.Helper()
	Eval[bool](b, last(option, `node.selected = true; return node.parentNode.dispatchEvent(new Event("change"));`))
	b.settle()
}

// OpenThread opens the newest thread of the channel.
func (b *Browser) OpenThread() {
	b.t.Helper()
	b.Tap(".thread-card")
}

// Text returns the visible text of the last element that a CSS selector
// matches, such as "#messages", ".message" or "#notice".
func (b *Browser) Text(selector string) string {
	b.t.Helper()
	return Eval[string](b, last(selector, `return node.innerText;`))
}

// Fill types into the open form's field with this label, in place of what it holds, and submits the form.
func (b *Browser) Fill(label, text string) {
	b.t.Helper()
	field := fmt.Sprintf(`#modal[open] [aria-label^=%q]`, label)
	Eval[string](b, last(field, `return node.value = "";`))
	run(b, "type "+text, chromedp.SendKeys(chromedp.CSS(field), text))
	b.Tap("#modal-submit")
}

// Attach chooses a file for the command that is being typed.
func (b *Browser) Attach(name string, data []byte) {
	b.t.Helper()
	Eval[bool](b, last("#attach:not([hidden])", fmt.Sprintf(`
		const chosen = new DataTransfer(), picker = document.getElementById("upload");
		chosen.items.add(new File([Uint8Array.from(atob(%q), (c) => c.charCodeAt(0))], %q));
		picker.files = chosen.files;
		return picker.dispatchEvent(new Event("change"));`, base64.StdEncoding.EncodeToString(data), name)))
	b.settle()
}

// Speak sets the player's Discord language, such as "de".
func (b *Browser) Speak(locale string) {
	b.t.Helper()
	b.choose(fmt.Sprintf(`#language [value=%q]`, locale))
}
