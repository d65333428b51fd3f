package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
)

const maxRequestBytes = 8 << 10 // enough for the keys of all the games that a page remembers

var errUnreadable = errors.New("cannot read the request as JSON")

// accept serves a function that takes JSON and gives JSON.
func accept[Request, Answer any](serve func(*http.Request, Request) (Answer, error)) http.Handler {
	return respond(func(r *http.Request) (answer Answer, err error) {
		request, err := decode[Request](http.MaxBytesReader(nil, r.Body, maxRequestBytes))
		if err != nil {
			return answer, err
		}
		return serve(r, request)
	})
}

// respond serves a function's answer as JSON, or its error as plain text for the player to read.
func respond[Answer any](serve func(*http.Request) (Answer, error)) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer, err := serve(r)
		if err != nil {
			http.Error(w, err.Error(), statusOf(err))
			return
		}
		w.Header().Set("Content-Type", "application/json")
		json.NewEncoder(w).Encode(answer) // fails only if the browser has left
	})
}

func decode[Request any](body io.Reader) (request Request, err error) {
	decoder := json.NewDecoder(body)
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&request)
	if err != nil {
		return request, fmt.Errorf("%w: %w", errUnreadable, err)
	}
	if _, err := decoder.Token(); err != io.EOF {
		return request, fmt.Errorf("%w: %w", errUnreadable, cmp.Or(err, errors.New("it has a second value")))
	}
	return request, nil
}

func statusOf(err error) int {
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return http.StatusRequestEntityTooLarge
	case errors.Is(err, errUnreadable):
		return http.StatusBadRequest
	case errors.Is(err, errNoMatch):
		return http.StatusNotFound
	case errors.Is(err, errStale):
		return http.StatusConflict
	}
	return http.StatusUnprocessableEntity
}
