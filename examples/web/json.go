package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
)

const maxRequestBytes = 1024

var (
	errUnreadable = errors.New("cannot read the request")
	errTooLarge   = fmt.Errorf("a request may have at most %d bytes", maxRequestBytes)
)

// accept serves a function that takes JSON and gives JSON.
func accept[Request, Answer any](serve func(*http.Request, Request) (Answer, error)) http.Handler {
	return respond(func(r *http.Request) (answer Answer, err error) {
		request, err := decode[Request](r.Body)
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
	data, err := io.ReadAll(io.LimitReader(body, maxRequestBytes+1))
	switch {
	case err != nil:
		return request, fmt.Errorf("%w: %v", errUnreadable, err)
	case len(data) > maxRequestBytes:
		return request, errTooLarge
	case !json.Valid(data):
		return request, fmt.Errorf("%w: it is not JSON", errUnreadable)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&request)
	if err != nil {
		return request, fmt.Errorf("%w: %v", errUnreadable, err)
	}
	return request, nil
}

func statusOf(err error) int {
	switch {
	case errors.Is(err, errUnreadable):
		return http.StatusBadRequest
	case errors.Is(err, errTooLarge):
		return http.StatusRequestEntityTooLarge
	case errors.Is(err, errNoMatch):
		return http.StatusNotFound
	case errors.Is(err, errStale):
		return http.StatusConflict
	}
	return http.StatusUnprocessableEntity
}
