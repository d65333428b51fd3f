// Web serves the built-in games, and those of examples/games, to a browser. Neither it nor its page knows any rules:
// the server keeps the games and sends Views, and the page draws them and passes on what the player does.
//
//	go run ./examples/web -addr 127.0.0.1:8013
//
// The page needs Safari 16.5, Firefox 121 or Chrome 112, or later, for its nested styles and :has().
//
// Start with server.go, which lists the requests, and page/main.js, which makes them.
package main

import (
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"time"
)

func main() {
	err := run(os.Args[1:], os.Stdout)
	if err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("web", flag.ExitOnError)
	addr := flags.String("addr", "127.0.0.1:8013", "the `host:port` to listen on; port 0 takes any that is free")
	err := flags.Parse(args)
	if err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return fmt.Errorf("%q is not a flag: try -help", flags.Arg(0))
	}
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return fmt.Errorf("%w: choose another address with -addr", err)
	}
	fmt.Fprintf(out, "Play at http://%s/ (Ctrl-C stops the server)\n", listener.Addr())
	httpServer := http.Server{
		Handler:        newServer().handler(),
		ReadTimeout:    time.Minute,
		WriteTimeout:   time.Minute,
		MaxHeaderBytes: 64 << 10,
	}
	return httpServer.Serve(listener)
}
