// Package browsertest plays examples/web in Chromium. It is a module of its own, so that the library does not
// depend on chromedp.
package browsertest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/animation"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// patience only turns a hang into a failure, so it outlasts the time that the server gives a search.
const patience = 35 * time.Second

// chromium is started once for all the tests.
var chromium context.Context

// A browser is one tab of a profile of its own.
type browser struct {
	t      *testing.T
	ctx    context.Context
	screen screen
	clock  time.Time // of the last press; see input_test.go
}

type screen struct {
	width, height int64
	touch, motion bool
}

func laptop() screen { return screen{width: 1366, height: 900} }

func phone(width, height int64) screen { return screen{width: width, height: height, touch: true} }

func startChromium() (stop func(), err error) {
	path, err := exec.LookPath("chromium")
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.StartTimeout(patience),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// Each test opens a window, for which Chromium would also render its own toolbar and start a spare process.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root, Chromium starts no other way
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	chromium, _ = chromedp.NewContext(allocator)
	return stop, chromedp.Do(chromium)
}

func startBrowser(t *testing.T, s screen) *browser {
	return (&browser{t: t, ctx: chromium, screen: s}).newTab(chromedp.WithNewBrowserContext())
}

func (b *browser) newTab(options ...chromedp.ContextOption) *browser {
	ctx, closeTab := chromedp.NewContext(b.ctx, options...)
	b.t.Cleanup(closeTab)
	tab := &browser{t: b.t, ctx: ctx}
	tab.resize(b.screen)
	if !b.screen.motion {
		tab.emulate("prefers-reduced-motion", "reduce")
	}
	return tab
}

func (b *browser) emulate(feature, value string) {
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
}

func (b *browser) resize(s screen) {
	b.screen = s
	var options []chromedp.EmulateViewportOption
	if s.touch {
		options = append(options, chromedp.EmulateTouch)
	}
	require.NoError(b.t, chromedp.Do(b.ctx, chromedp.EmulateViewport(s.width, s.height, options...)))
}

func run[T any](b *browser, doing string, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, 2*patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	require.NoError(b.t, err, doing)
	return result
}

func call[Params, Result any](b *browser, command cdp.Command[Params, Result], params Params) (result Result) {
	b.t.Helper()
	run(b, fmt.Sprintf("%+v", params), chromedp.Func(func(ctx context.Context, target *chromedp.Target) (err error) {
		result, err = cdp.Call(ctx, target, command, params)
		return err
	}))
	return result
}

func evaluate[T any](b *browser, expression string) T {
	b.t.Helper()
	return run(b, expression, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

func (b *browser) open(address string) {
	b.t.Helper()
	if strings.Contains(address, "#") {
		run(b, "leave the page", chromedp.Navigate("about:blank")) // or it might not be loaded anew
	}
	run(b, "open "+address, chromedp.Navigate(address))
	b.catchUp()
	if b.screen.motion {
		call(b, animation.SetPlaybackRate, animation.SetPlaybackRateParams{PlaybackRate: 10})
	}
	b.waitFor("#table", "")
}

func (b *browser) reload() {
	b.t.Helper()
	run(b, "reload", chromedp.Reload())
	b.catchUp()
	b.waitFor("#table", "")
}

// onEveryPage runs a script before the page's own.
func (b *browser) onEveryPage(script string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// stopClock makes every answer seem prompt to the page, however busy the machine is.
func (b *browser) stopClock() { evaluate[bool](b, "window.setInterval = () => 0, true") }

// key returns the server's name for the game on the table.
func (b *browser) key() string { return evaluate[string](b, "history.state.key") }

func (b *browser) address() string { return evaluate[string](b, "location.href") }

// waitUntil returns when a condition holds. If it never does, the failure says what the page showed.
func (b *browser) waitUntil(condition string) {
	b.t.Helper()
	shown := evaluate[string](b, fmt.Sprintf(`new Promise(function check(resolve, _, deadline = Date.now() + %d) {
		if (%s) resolve("");
		else if (Date.now() > deadline) resolve([...document.querySelectorAll("header p, #notices, dialog[open]")].map((part) => part.innerText).join(" | "));
		else setTimeout(check, 10, resolve, null, deadline);
	})`, patience.Milliseconds(), condition))
	require.Empty(b.t, shown, condition)
}

func showing(selector, text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].some((found) => found.getClientRects().length > 0 && (found.innerText ?? "").includes(%q))`, selector, text)
}

// waitFor returns when an element shows the text, and the page is at rest.
func (b *browser) waitFor(selector, text string) {
	b.t.Helper()
	b.waitUntil(`document.querySelector("#table").ariaBusy === "false" && document.getAnimations().length === 0 && ` + showing(selector, text))
}

func (b *browser) shows(selector, text string) bool {
	return evaluate[bool](b, showing(selector, text))
}

func (b *browser) text(selector string) string {
	return evaluate[string](b, fmt.Sprintf(`document.querySelector(%q).innerText`, selector))
}

func (b *browser) focused() string { return evaluate[string](b, "document.activeElement.id") }

// cardsMarked returns the codes of the cards that have a class.
func (b *browser) cardsMarked(class string) []string {
	return evaluate[[]string](b, fmt.Sprintf(`[...document.querySelectorAll(".card.%s")].map((card) => card.dataset.card)`, class))
}

// expectInSight checks that the elements lie inside the window, and that no notice, bar or dialog hides their middles.
func (b *browser) expectInSight(selector string) {
	b.t.Helper()
	b.waitFor(selector, "")
	require.Empty(b.t, evaluate[[]string](b, fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((found) => {
		const box = found.getClientRects()[0];
		if (!box) return false;
		const inside = box.left >= 0 && box.top >= 0 && box.right <= innerWidth + 1 && box.bottom <= innerHeight + 1;
		const front = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
		return !inside || !(found.closest(".pile") ?? found).contains(front);
	}).map((found) => found.id || found.ariaLabel || found.outerHTML)`, selector)), "out of sight at %dx%d", b.screen.width, b.screen.height)
}

// expectRoomForAThumb checks the size of buttons. Only a phone that is held upright can spare the full height.
func (b *browser) expectRoomForAThumb(selector string) {
	b.t.Helper()
	height := 34
	if b.screen.width < min(b.screen.height, 760) {
		height = 44
	}
	require.Empty(b.t, evaluate[[]string](b, fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((found) =>
		found.offsetParent && (found.offsetWidth < 44 || found.offsetHeight < %d)).map((found) => found.innerText)`, selector, height)), "too small at %v", b.screen)
}
