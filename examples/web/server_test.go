package main

import (
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/solitaire/solitaire"
)

func TestServesThePage(t *testing.T) {
	v := visitor{t: t, server: newServer()}
	home := v.get("/?game=lincoln&deal=7")
	assert.Contains(t, home.Body.String(), "<title>Solitaire</title>")
	assert.Contains(t, home.Header().Get("Content-Security-Policy"), "default-src 'self'")
	assert.Contains(t, v.get("/main.js").Header().Get("Content-Type"), "javascript")
	assert.Equal(t, http.StatusNotFound, v.get("/main.go").Code)

	names := read[catalog](t, v.get("/api/catalog"))
	assert.Equal(t, []string{"Luckier Thirteen", "Lincoln Greens", "Lincoln Greens (strict draw)"}, names.Graded)
	assert.Equal(t, names.Graded, names.Games[:len(names.Graded)])
	assert.Contains(t, names.Games, "Klondike")
	assert.Len(t, names.Cards, 52)
}

func TestBadRequestsChangeNothing(t *testing.T) {
	for _, c := range []struct {
		name, path, body string
		status           int
		says             string
	}{
		{"no body", "move", ``, 400, "as JSON"},
		{"two values", "undo", `{REV} {}`, 400, "as JSON"},
		{"unknown field", "move", `{REV, "form": "t1"}`, 400, `unknown field "form"`},
		{"too large", "move", `{REV}` + strings.Repeat(" ", maxRequestBytes), 413, "too large"},
		{"no revision", "restart", `null`, 409, "has changed"},
		{"no pile", "move", `{REV}`, 422, "pile"},
		{"markup for a pile", "move", `{REV, "from": "<b>"}`, 400, "<b>"},
		{"illegal move", "move", `{REV, "from": "t1", "to": "t2"}`, 422, "build down by one rank"},
		{"nothing to undo", "undo", `{REV}`, 422, "no move to undo"},
		{"nothing to redo", "redo", `{REV}`, 422, "no move to redo"},
		{"rewind ahead", "rewind", `{REV, "moves": 99}`, 422, "move 99 of 3"},
		{"rewind before the deal", "rewind", `{REV, "moves": -1}`, 400, "-1"},
		{"early review", "review", `{REV}`, 422, "only a game that is over"},
		{"early end", "end", `{REV}`, 422, "a hint has found lost or stuck"},
		{"Microsoft's Spider", "deal", `{"game": "spider", "number": "microsoft-1"}`, 422, "only FreeCell"},
		{"Microsoft's zero", "deal", `{"game": "freecell", "number": "microsoft-0"}`, 422, "not a Microsoft number"},
		{"over 32 bits", "deal", `{"game": "freecell", "number": "microsoft-4294967296"}`, 422, "from 1 to 4294967295"},
		{"unknown game", "deal", `{"game": "poker"}`, 422, "poker"},
		{"unknown difficulty", "deal", `{"game": "luckier", "difficulty": "cruel"}`, 400, "cruel"},
		{"number and difficulty", "deal", `{"game": "luckier", "difficulty": "easy", "number": "1"}`, 422, "not both"},
		{"number and winnable", "deal", `{"game": "spider", "winnable": true, "number": "1"}`, 422, "not both"},
		{"no difficulties", "deal", `{"game": "freecell", "difficulty": "easy"}`, 422, "FreeCell has no difficulties"},
		{"run where there are none", "move", `{REV, "from": "t1", "to": "t2", "cards": 2}`, 422, "only one card"},
		{"negative run", "move", `{REV, "from": "t1", "cards": -1}`, 400, "-1"},
		{"hexadecimal", "deal", `{"game": "luckier", "number": "0x10"}`, 422, "not a deal number"},
		{"over 64 bits", "deal", `{"game": "luckier", "number": "18446744073709551616"}`, 422, "not a deal number"},
	} {
		t.Run(c.name, func(t *testing.T) {
			v := visitLuckier(t)
			body := strings.ReplaceAll(c.body, "REV", `"revision": "`+string(v.state.Revision)+`"`)
			w := v.send(v.request(http.MethodPost, "/api/"+c.path, body))
			assert.Equal(t, c.status, w.Code)
			assert.Contains(t, w.Body.String(), c.says)
			assert.Contains(t, w.Header().Get("Content-Type"), "text/plain")
			assert.Equal(t, "nosniff", w.Header().Get("X-Content-Type-Options"))
			assert.Equal(t, v.state, read[state](t, v.get("/api/game")))
		})
	}
}

func TestOtherSitesCannotPlay(t *testing.T) {
	for _, c := range []struct {
		name, method, host, origin string
		status                     int
	}{
		{"own page", "POST", "127.0.0.1:8013", "http://127.0.0.1:8013", 200},
		{"localhost", "POST", "localhost:8013", "http://localhost:8013", 200},
		{"IPv6", "POST", "[::1]:8013", "http://[::1]:8013", 200},
		{"other site", "POST", "127.0.0.1:8013", "http://other.example", 403},
		{"other port", "POST", "127.0.0.1:8013", "http://127.0.0.1:9000", 403},
		{"sandboxed frame", "POST", "127.0.0.1:8013", "null", 403},
		{"rebound name", "POST", "other.example:8013", "http://other.example:8013", 403},
		{"name that starts well", "POST", "localhost.other.example", "", 403},
		{"link", "GET", "127.0.0.1:8013", "", 405},
	} {
		t.Run(c.name, func(t *testing.T) {
			v := visitLuckier(t)
			r := v.request(c.method, "/api/move", `{"from": "t13", "revision": "`+string(v.state.Revision)+`"}`)
			r.Host = c.host
			r.Header.Set("Origin", c.origin)
			assert.Equal(t, c.status, v.send(r).Code)
			moved := read[state](t, v.get("/api/game")).View != v.state.View
			assert.Equal(t, c.status == http.StatusOK, moved)
		})
	}
}

func TestARepeatedMovePlaysOnce(t *testing.T) {
	v := visit(t, newServer(), dealChoice{Game: "lincoln"})
	statuses := make([]int, 4)
	var tabs sync.WaitGroup
	for i := range statuses {
		tabs.Add(1)
		go func() {
			defer tabs.Done()
			statuses[i] = post(v, "move", moveCommand{command: v.command(), From: solitaire.Stock.Pile(1)}).Code
		}()
	}
	tabs.Wait()
	assert.ElementsMatch(t, []int{200, 409, 409, 409}, statuses)
	assert.Len(t, read[state](t, v.get("/api/game")).History, 1)
}

func TestACommandForTheLastGameIsStale(t *testing.T) {
	v := visitLuckier(t)
	old := v.command()
	v.deal(dealChoice{Game: "luckier", Number: "5"})
	for _, name := range []string{"move", "undo", "redo", "restart", "rewind", "end", "hint", "review"} {
		assert.Equal(t, http.StatusConflict, post(v, name, old).Code, name)
	}
}

func TestADealReplacesNoGame(t *testing.T) {
	v := visit(t, newServer(), dealChoice{Game: "lincoln"})
	earlier := *v
	v.deal(dealChoice{Game: "lincoln-strict"})
	assert.NotEqual(t, earlier.key, v.key)
	assert.Equal(t, v.state, read[state](t, v.get("/api/game")))
	assert.Equal(t, earlier.state, read[state](t, earlier.get("/api/game")))
}

func TestTheGameLeftLongestIsForgotten(t *testing.T) {
	for name, use := range map[string]func(*visitor){
		"a look": func(v *visitor) { v.get("/api/game") },
		"a move": func(v *visitor) { v.play("draw") },
		"a hint": func(v *visitor) { post(v, "hint", v.command()) },
	} {
		t.Run(name, func(t *testing.T) {
			s, choice := newServer(), dealChoice{Game: "lincoln"}
			s.matches = newStore(2)
			inUse, left := visit(t, s, choice), visit(t, s, choice)
			use(inUse)
			newest := visit(t, s, choice)
			assert.Equal(t, []matchKey{inUse.key}, read[[]matchKey](t, post(newest, "kept", []matchKey{left.key, inUse.key})))
			assert.Equal(t, http.StatusNotFound, left.get("/api/game").Code)
			assert.Equal(t, inUse.state, read[state](t, inUse.get("/api/game")))
			assert.Equal(t, newest.state, read[state](t, newest.get("/api/game")))
		})
	}
}

func TestBadArguments(t *testing.T) {
	assert.ErrorContains(t, run([]string{"lincoln"}, io.Discard), `"lincoln" is not a flag`)
	assert.ErrorContains(t, run([]string{"-addr", "8013"}, io.Discard), "missing port")
}
