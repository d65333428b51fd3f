package browsertest

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// program is examples/web, built once for all the tests.
var program string

func TestMain(m *testing.M) {
	err := buildAndRun(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) error {
	dir, err := os.MkdirTemp("", "browsertest")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	program = filepath.Join(dir, "web.exe")
	output, err := exec.Command("go", "build", "-C", "..", "-o", program, ".").CombinedOutput()
	if err != nil {
		return fmt.Errorf("cannot build the server: %w\n%s", err, output)
	}
	stop, err := startChromium()
	if err != nil {
		return fmt.Errorf("cannot start Chromium: %w", err)
	}
	defer stop()
	m.Run()
	return nil
}

// A site is the real server behind a proxy, which can fail or hold requests, and keeps its address across a restart.
type site struct {
	t       *testing.T
	address string

	mutex   sync.Mutex
	server  http.Handler
	mishaps map[string]mishap // by path
}

// A mishap answers a request in the server's place.
type mishap func(w http.ResponseWriter, r *http.Request, server http.Handler)

// startSite also lets the test run beside others, since it shares nothing with them and mostly waits.
func startSite(t *testing.T) *site {
	t.Parallel()
	s := &site{t: t, mishaps: map[string]mishap{}}
	s.restart()
	proxy := httptest.NewServer(s)
	t.Cleanup(proxy.Close)
	s.address = proxy.URL + "/"
	return s
}

// restart puts a new server, which knows no games, behind the proxy.
func (s *site) restart() {
	server := exec.Command(program, "-addr", "127.0.0.1:0")
	server.Stderr = os.Stderr
	printed, err := server.StdoutPipe()
	require.NoError(s.t, err)
	require.NoError(s.t, server.Start())
	s.t.Cleanup(func() {
		server.Process.Kill()
		server.Wait()
	})
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(s.t, err)
	address, err := url.Parse(regexp.MustCompile(`http://\S+`).FindString(line))
	require.NoError(s.t, err)

	s.mutex.Lock()
	defer s.mutex.Unlock()
	proxy := httputil.NewSingleHostReverseProxy(address)
	proxy.ErrorLog = log.New(io.Discard, "", 0) // the page cancels requests on purpose
	s.server = proxy
}

func (s *site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Otherwise the proxy may still be reading the body when the answer closes it, and then drops the answer.
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	s.mutex.Lock()
	server, answer := s.server, s.mishaps[r.URL.Path]
	s.mutex.Unlock()
	if answer == nil {
		server.ServeHTTP(w, r)
	} else {
		answer(w, r, server)
	}
}

func (s *site) link(game, deal string) string {
	return s.address + "?game=" + url.QueryEscape(game) + "&deal=" + url.QueryEscape(deal)
}

// spoil gives the requests of one name a mishap, until mend is called.
func (s *site) spoil(name string, m mishap) (mend func()) {
	set := func(m mishap) {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.mishaps["/api/"+name] = m
	}
	set(m)
	return func() { set(nil) }
}

// hold keeps the requests of one name waiting, until release is called.
func (s *site) hold(name string) (release func()) {
	released := make(chan struct{})
	s.spoil(name, func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		select {
		case <-released:
			server.ServeHTTP(w, r)
		case <-s.t.Context().Done():
		}
	})
	return func() { close(released) }
}

// reword changes some text in the server's answers.
func reword(old, new string) mishap {
	return func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		answer := httptest.NewRecorder()
		server.ServeHTTP(answer, r)
		io.WriteString(w, strings.ReplaceAll(answer.Body.String(), old, new))
	}
}

func hangUp(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }

func badGateway(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
	w.WriteHeader(http.StatusBadGateway)
	fmt.Fprint(w, "<html><h1>502 Bad Gateway</h1></html>")
}
