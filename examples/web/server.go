package main

import (
	"context"
	"embed"
	"net/http"
	"path"

	"github.com/solitaire/solitaire"
)

//go:embed page
var page embed.FS

// keyHeader names the game that a request is about. A cookie would also be sent to every other server on the same host.
const keyHeader = "Game-Key"

type server struct {
	matches  *store
	reviewer reviewer
}

func newServer() *server {
	return &server{matches: newStore(maxMatches), reviewer: newReviewer()}
}

func (s *server) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", servePage)
	mux.HandleFunc("GET /{file}", servePage)
	mux.Handle("GET /api/catalog", respond(func(*http.Request) (catalog, error) { return newCatalog() }))
	mux.Handle("GET /api/game", respond(s.current))
	mux.Handle("POST /api/deal", accept(s.deal))
	mux.Handle("POST /api/move", accept(s.move))
	mux.Handle("POST /api/undo", accept(s.simply((*match).undo)))
	mux.Handle("POST /api/redo", accept(s.simply((*match).redo)))
	mux.Handle("POST /api/restart", accept(s.simply((*match).restart)))
	mux.Handle("POST /api/finish", accept(s.simply((*match).finish)))
	mux.Handle("POST /api/rewind", accept(s.rewind))
	mux.Handle("POST /api/hint", accept(s.hint))
	mux.Handle("POST /api/review", studying(s, s.reviewer.review))
	mux.Handle("POST /api/chart", studying(s, s.reviewer.chart))
	mux.Handle("POST /api/par", studying(s, s.reviewer.par))
	return guard(mux)
}

func servePage(w http.ResponseWriter, r *http.Request) {
	http.ServeFileFS(w, r, page, path.Join("page", r.PathValue("file")))
}

// A command is a request about the game as the page last saw it.
type command struct {
	Revision revision `json:"revision"`
}

type moveCommand struct {
	command
	From  solitaire.PileID `json:"from"`
	To    solitaire.PileID `json:"to"`             // left out for a tap
	Cards uint8            `json:"cards,omitzero"` // the card that was touched and those on it; left out if the pile was
}

type rewindCommand struct {
	command
	Moves uint `json:"moves"`
}

type dealt struct {
	Key   matchKey `json:"key"`
	State state    `json:"state"`
}

func keyOf(r *http.Request) matchKey { return matchKey(r.Header.Get(keyHeader)) }

func (s *server) current(r *http.Request) (state, error) {
	m, err := s.matches.find(keyOf(r))
	if err != nil {
		return state{}, err
	}
	return m.current(), nil
}

func (s *server) deal(r *http.Request, choice dealChoice) (dealt, error) {
	m, err := choice.start(r.Context())
	if err != nil {
		return dealt{}, err
	}
	return dealt{Key: s.matches.add(m), State: m.current()}, nil
}

func (s *server) move(r *http.Request, c moveCommand) (state, error) {
	return s.change(r, c.command, func(m *match) error { return m.move(c.From, c.To, int(c.Cards)) })
}

func (s *server) rewind(r *http.Request, c rewindCommand) (state, error) {
	return s.change(r, c.command, func(m *match) error { return m.rewind(c.Moves) })
}

// simply serves an action that takes no arguments.
func (s *server) simply(action func(*match) error) func(*http.Request, command) (state, error) {
	return func(r *http.Request, c command) (state, error) { return s.change(r, c, action) }
}

func (s *server) change(r *http.Request, c command, action func(*match) error) (state, error) {
	m, err := s.matches.find(keyOf(r))
	if err != nil {
		return state{}, err
	}
	return m.change(c.Revision, action)
}

func (s *server) hint(r *http.Request, c command) (hint, error) {
	m, game, err := s.snapshot(r, c)
	if err != nil {
		return hint{}, err
	}
	return m.hinter.hint(r.Context(), game.Position())
}

// studying serves a search of the whole game.
func studying[Answer any](s *server, study func(context.Context, *solitaire.Game) (Answer, error)) http.Handler {
	return accept(func(r *http.Request, c command) (answer Answer, err error) {
		_, game, err := s.snapshot(r, c)
		if err != nil {
			return answer, err
		}
		return study(r.Context(), game)
	})
}

func (s *server) snapshot(r *http.Request, c command) (*match, *solitaire.Game, error) {
	m, err := s.matches.find(keyOf(r))
	if err != nil {
		return nil, nil, err
	}
	game, err := m.snapshot(c.Revision)
	return m, game, err
}
