package main

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/solitaire/solitaire"
)

// Luckier Thirteen's deal 5 can be won, and three of its cards go home at once. These turns then stall it.
const luckierLoss = "t13-t4 t13-t12 t12-t4 t10-t5 t13-t10 t13-t10 t12-t10 t12-t8 t12-t6 t11-t8 t7-t6 " +
	"t12-t7 t5-t4 t5-t10 t8-t5 t4-t10 t10-t1 t5-t8 t2-t10 t11-t2 t11-t9"

// A visitor makes requests as the page does, and remembers the last state.
type visitor struct {
	t      *testing.T
	server *server
	key    matchKey
	state  state
}

func visit(t *testing.T, s *server, choice dealChoice) *visitor {
	v := &visitor{t: t, server: s}
	v.deal(choice)
	return v
}

func visitLuckier(t *testing.T) *visitor {
	return visit(t, newServer(), dealChoice{Game: "luckier", Number: "5"})
}

func (v *visitor) request(method, path, body string) *http.Request {
	r := httptest.NewRequest(method, "http://127.0.0.1:8013"+path, strings.NewReader(body))
	r.Header.Set(keyHeader, string(v.key))
	return r
}

func (v *visitor) send(r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	v.server.handler().ServeHTTP(w, r)
	return w
}

func (v *visitor) get(path string) *httptest.ResponseRecorder {
	return v.send(v.request(http.MethodGet, path, ""))
}

func post[Body any](v *visitor, name string, body Body) *httptest.ResponseRecorder {
	data, err := json.Marshal(body)
	require.NoError(v.t, err)
	return v.send(v.request(http.MethodPost, "/api/"+name, string(data)))
}

// read takes answers about the built-in games, whose Views load by themselves.
func read[Answer any](t *testing.T, w *httptest.ResponseRecorder) (answer Answer) {
	t.Helper()
	require.Equal(t, http.StatusOK, w.Code, w.Body.String())
	require.NoError(t, json.Unmarshal(w.Body.Bytes(), &answer))
	return answer
}

func (v *visitor) command() command { return command{Revision: v.state.Revision} }

func (v *visitor) deal(choice dealChoice) {
	answer := read[dealt](v.t, post(v, "deal", choice))
	v.key, v.state = answer.Key, answer.State
}

func (v *visitor) do(name string) { v.state = read[state](v.t, post(v, name, v.command())) }

func (v *visitor) move(from, to solitaire.PileID) {
	v.state = read[state](v.t, post(v, "move", moveCommand{command: v.command(), From: from, To: to}))
}

// dealMatch goes round the requests, for any game of the catalog. Its stage is the caller's to change.
func dealMatch(t *testing.T, game, number string) *stage {
	m, err := dealChoice{Game: game, Number: number}.start(t.Context())
	require.NoError(t, err)
	return m.now.Load()
}

func pileNamed(t *testing.T, name string) (id solitaire.PileID) {
	require.NoError(t, id.UnmarshalText([]byte(name)))
	return id
}

func (v *visitor) play(moves string) {
	for text := range strings.FieldsSeq(moves) {
		move, err := v.state.View.ParseMove(text)
		require.NoError(v.t, err)
		v.move(move.From(), move.To())
	}
}

func (v *visitor) stage() *stage {
	m, err := v.server.matches.find(v.key)
	require.NoError(v.t, err)
	return m.now.Load()
}
