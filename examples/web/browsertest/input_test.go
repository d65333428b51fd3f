package browsertest

import (
	"fmt"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Presses carry the time of the browser's own clock, so whether two make a double click owes nothing to how fast
// the test runs.
const (
	deliberately = 2 * time.Second
	doubleClick  = 400 * time.Millisecond
)

// catchUp keeps a press from bearing a time before its page was loaded. Chromium crashes if one then changes the address.
func (b *browser) catchUp() {
	if now := time.Now(); b.clock.Before(now) {
		b.clock = now
	}
}

type point struct{ X, Y float64 }

func (p point) plus(x, y float64) point { return point{p.X + x, p.Y + y} }

// locate returns the middle of an element, or of a pile's top card. Of a covered card it returns a point that shows.
func (b *browser) locate(selector string) point {
	b.t.Helper()
	b.waitFor(selector, "")
	return b.locateNow(selector)
}

func (b *browser) locateNow(selector string) point {
	b.t.Helper()
	return evaluate[point](b, fmt.Sprintf(`{
		const found = document.querySelector(%q);
		const chosen = found.querySelector(".card:last-child") ?? found;
		chosen.scrollIntoView({ block: "nearest" });
		const box = chosen.getBoundingClientRect();
		chosen.matches(".card:not(:last-child)") ? { X: box.x + 8, Y: box.y + 3 } : { X: box.x + box.width / 2, Y: box.y + box.height / 2 };
	}`, selector))
}

// stroke presses at the first point, some time after the last press, and lets go at the last. It uses a finger if
// the screen takes one.
func (b *browser) stroke(after time.Duration, path ...point) {
	b.t.Helper()
	b.clock = b.clock.Add(after)
	now := input.TimeSinceEpoch(float64(b.clock.UnixMilli()) / 1000)
	send := func(mouse input.DispatchMouseEventType, touch input.DispatchTouchEventType, at point) {
		if !b.screen.touch {
			call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{
				Type: mouse, X: at.X, Y: at.Y, Button: input.MouseButtonLeft, ClickCount: 1, Timestamp: now})
			return
		}
		fingers := []*input.TouchPoint{}
		if touch != input.DispatchTouchEventTypeTouchEnd {
			fingers = append(fingers, &input.TouchPoint{X: at.X, Y: at.Y})
		}
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: touch, TouchPoints: fingers, Timestamp: now})
	}
	send(chromedp.MousePressed, input.DispatchTouchEventTypeTouchStart, path[0])
	for _, at := range path[1:] {
		send(chromedp.MouseMoved, input.DispatchTouchEventTypeTouchMove, at)
	}
	send(chromedp.MouseReleased, input.DispatchTouchEventTypeTouchEnd, path[len(path)-1])
}

func (b *browser) click(selector string) {
	b.t.Helper()
	b.stroke(deliberately, b.locate(selector))
}

// doubleClick lets the page come to rest between the two halves, which is when the second can do most harm.
func (b *browser) doubleClick(selector string) {
	b.t.Helper()
	at := b.locate(selector)
	b.stroke(deliberately, at)
	b.waitFor("#table", "")
	b.stroke(doubleClick, at)
}

// drag brings the middle of a card to the middle of another element, and then some pixels to the right.
func (b *browser) drag(card, to string, right float64) {
	b.t.Helper()
	start := b.locate(card)
	way := evaluate[point](b, fmt.Sprintf(`{
		const [from, to] = [%q, %q].map((selector) => document.querySelector(selector))
			.map((found) => (found.querySelector(".card:last-child") ?? found).getBoundingClientRect());
		({ X: to.x + to.width / 2 - from.x - from.width / 2, Y: to.y + to.height / 2 - from.y - from.height / 2 });
	}`, card, to))
	b.stroke(deliberately, start, start.plus(way.X/2, way.Y/2), start.plus(way.X+right, way.Y))
}

// press sends each key's text with its going down, as a keyboard does. chromedp.KeyEvent sends it apart, so that an
// Enter which the page has handled would also click the button.
func (b *browser) press(keys string, options ...chromedp.KeyOption) {
	b.t.Helper()
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := events[0], events[len(events)-1]
		if len(options) == 0 {
			down.Text = events[1].Text
		}
		for _, event := range []*input.DispatchKeyEventParams{down, up} {
			for _, option := range options {
				option(event)
			}
			call(b, input.DispatchKeyEvent, *event)
		}
	}
}

func (b *browser) focus(selector string) {
	b.t.Helper()
	run(b, "focus "+selector, chromedp.Focus(selector))
}

// script gives an expression the point as x and y.
func (p point) script(expression string) string {
	return fmt.Sprintf("((x, y) => %s)(%v, %v)", expression, p.X, p.Y)
}
