package main

import (
	"embed"
	"net/http"
	"path"
	"slices"

	"github.com/solitaire/solitaire"
)

//go:embed page
var page embed.FS

// keyHeader names the game that a request is about. A cookie would also be sent to every other server on the same host.
const keyHeader = "Game-Key"

type server struct {
	matches  *store
	searcher searcher
}

func newServer() *server {
	return &server{matches: newStore(maxMatches), searcher: make(searcher, searchesAtOnce)}
}

func (s *server) handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", servePage)
	mux.HandleFunc("GET /{file}", servePage)
	mux.Handle("GET /api/catalog", respond(func(*http.Request) (catalog, error) { return newCatalog() }))
	mux.Handle("GET /api/game", respond(s.current))
	mux.Handle("POST /api/kept", accept(s.kept))
	mux.Handle("POST /api/deal", accept(s.deal))
	mux.Handle("POST /api/move", accept(s.move))
	mux.Handle("POST /api/undo", accept(s.simply((*stage).undo)))
	mux.Handle("POST /api/redo", accept(s.simply((*stage).redo)))
	mux.Handle("POST /api/restart", accept(s.simply((*stage).restart)))
	mux.Handle("POST /api/end", accept(s.simply((*stage).end)))
	mux.Handle("POST /api/rewind", accept(s.rewind))
	mux.Handle("POST /api/hint", accept(s.hint))
	mux.Handle("POST /api/review", accept(s.review))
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
	return m.now.Load().state(), nil
}

// kept returns those of the keys whose games have not been forgotten.
func (s *server) kept(_ *http.Request, keys []matchKey) ([]matchKey, error) {
	return slices.DeleteFunc(keys, s.matches.lacks), nil
}

func (s *server) deal(r *http.Request, choice dealChoice) (dealt, error) {
	m, err := choice.start(r.Context())
	if err != nil {
		return dealt{}, err
	}
	return dealt{Key: s.matches.add(m), State: m.now.Load().state()}, nil
}

func (s *server) move(r *http.Request, c moveCommand) (state, error) {
	return s.change(r, c.command, func(next *stage) error { return next.move(c.From, c.To, int(c.Cards)) })
}

func (s *server) rewind(r *http.Request, c rewindCommand) (state, error) {
	return s.change(r, c.command, func(next *stage) error { return next.rewind(c.Moves) })
}

// simply serves an action that takes no arguments.
func (s *server) simply(action func(*stage) error) func(*http.Request, command) (state, error) {
	return func(r *http.Request, c command) (state, error) { return s.change(r, c, action) }
}

func (s *server) change(r *http.Request, c command, action func(*stage) error) (state, error) {
	m, seen, err := s.find(r, c)
	if err != nil {
		return state{}, err
	}
	return m.change(seen, action)
}

func (s *server) hint(r *http.Request, c command) (*hint, error) {
	_, seen, err := s.find(r, c)
	if err != nil {
		return nil, err
	}
	return recall(r.Context(), s.searcher, seen.hint, seen.findHint)
}

func (s *server) review(r *http.Request, c command) (*review, error) {
	_, seen, err := s.find(r, c)
	if err != nil {
		return nil, err
	}
	return recall(r.Context(), s.searcher, seen.review, seen.findReview)
}

// find returns the match that a command is about, and its stage if that is still the one that the page saw.
func (s *server) find(r *http.Request, c command) (*match, *stage, error) {
	m, err := s.matches.find(keyOf(r))
	if err != nil {
		return nil, nil, err
	}
	now := m.now.Load()
	if now.revision != c.Revision {
		return nil, nil, errStale
	}
	return m, now, nil
}
