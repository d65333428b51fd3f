// Package browsertest plays examples/web in Chromium. It is a module of its own, so that the library does not
// depend on chromedp.
package browsertest

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// patience only turns a hang into a failure.
const patience = 2 * time.Minute

// startServer runs the real command on a free port.
func startServer(t *testing.T) (address string, stop func()) {
	program := filepath.Join(t.TempDir(), "web.exe")
	build := exec.Command("go", "build", "-o", program, ".")
	build.Dir = ".."
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)

	server := exec.Command(program, "-addr", "127.0.0.1:0")
	server.Stderr = os.Stderr
	printed, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	stop = func() {
		server.Process.Kill()
		server.Wait()
	}
	t.Cleanup(stop)
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(t, err)
	return regexp.MustCompile(`http://\S+`).FindString(line), stop
}

// A browser is a new Chromium with one tab.
type browser struct {
	t   *testing.T
	ctx context.Context
}

type screen struct {
	width, height int64
	reducedMotion bool
}

func startBrowser(t *testing.T, s screen) browser {
	chromium, err := exec.LookPath("chromium")
	require.NoError(t, err)
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium),
		chromedp.StartTimeout(patience),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // as root, Chromium starts no other way
		chromedp.Flag("force-prefers-reduced-motion", s.reducedMotion),
	)
	ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	require.NoError(t, chromedp.Do(ctx, chromedp.EmulateViewport(s.width, s.height)))
	return browser{t: t, ctx: ctx}
}

func run[T any](b browser, doing string, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	require.NoError(b.t, err, doing)
	return result
}

func evaluate[T any](b browser, expression string) T {
	b.t.Helper()
	return run(b, expression, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

func (b browser) open(address string) {
	b.t.Helper()
	run(b, "open "+address, chromedp.Navigate(address))
	b.waitFor("#table", "")
}

// waitFor returns when an element shows the text, and the page is at rest.
func (b browser) waitFor(selector, text string) {
	b.t.Helper()
	evaluate[bool](b, fmt.Sprintf(`new Promise(function check(resolve) {
		const found = document.querySelector(%q);
		const still = document.querySelector("#table").ariaBusy === "false" && document.getAnimations().length === 0;
		if (still && found?.checkVisibility() && found.textContent.includes(%q)) resolve(true);
		else setTimeout(check, 10, resolve);
	})`, selector, text))
}

type point struct{ X, Y float64 }

// locate returns the middle of an element, or of a pile's top card.
func (b browser) locate(selector string) point {
	b.t.Helper()
	b.waitFor(selector, "")
	return evaluate[point](b, fmt.Sprintf(`{
		const found = document.querySelector(%q);
		const box = (found.querySelector(".card:last-child") ?? found).getBoundingClientRect();
		({ X: box.x + box.width / 2, Y: box.y + box.height / 2 });
	}`, selector))
}

func (b browser) click(selector string) {
	b.t.Helper()
	at := b.locate(selector)
	run(b, "click "+selector, chromedp.MouseClickXY(at.X, at.Y))
}

func (b browser) drag(from, to string) {
	b.t.Helper()
	start, end := b.locate(from), b.locate(to)
	run(b, "drag "+from, chromedp.DragAndDropXY(start.X, start.Y, end.X, end.Y, 3))
}

func (b browser) press(keys string) {
	b.t.Helper()
	run(b, "press "+keys, chromedp.KeyEvent(keys))
}
