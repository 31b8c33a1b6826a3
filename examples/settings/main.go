// Command settings serves the Security and Board settings pages on loopback.
package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"embed"
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	"github.com/permission/permission"
	"github.com/permission/permission/examples/settings/ui"
	"github.com/permission/permission/store"
)

//go:embed sample
var sampleFiles embed.FS

type options struct {
	settingsPath string
	managedPath  string
	port         int
	boards       []string
}

func main() {
	log.SetFlags(0)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	opts, err := parseOptions(args)
	if err != nil {
		return err
	}
	if opts.settingsPath == "" {
		tempDirectory, err := os.MkdirTemp("", "permission-settings-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(tempDirectory)
		if err := os.CopyFS(tempDirectory, sampleFiles); err != nil {
			return err
		}
		opts.settingsPath = filepath.Join(tempDirectory, "sample", "settings.json")
		opts.managedPath = cmp.Or(opts.managedPath, filepath.Join(tempDirectory, "sample", "managed.json"))
	}
	pages, err := newPages(opts)
	if err != nil {
		return err
	}

	listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(opts.port))
	if err != nil {
		return err
	}
	token := rand.Text()
	fmt.Fprintf(out, "Editing %s\nOpen http://%s/%s/\n", opts.settingsPath, listener.Addr(), token)
	return serveUntilDone(ctx, listener, ui.Local(token, pages))
}

func parseOptions(args []string) (options, error) {
	var opts options
	flags := flag.NewFlagSet("settings", flag.ExitOnError)
	flags.StringVar(&opts.settingsPath, "settings", "", "edit this `file` instead of a temporary sample")
	flags.StringVar(&opts.managedPath, "managed", "", "read managed rules from this `file` instead of "+store.DefaultManagedPath())
	flags.IntVar(&opts.port, "port", 0, "listen on this port of 127.0.0.1 instead of a free one")
	flags.Func("board", "add a board with this `name` to the settings file; may be repeated", func(name string) error {
		opts.boards = append(opts.boards, name)
		return nil
	})
	_ = flags.Parse(args) // it exits on an error
	if flags.NArg() > 0 {
		return opts, fmt.Errorf("unexpected argument %q; name a file with -settings", flags.Arg(0))
	}
	if opts.managedPath != "" {
		// LoadManaged would treat a mistyped path as a file with no rules.
		if _, err := os.Stat(opts.managedPath); err != nil {
			return opts, fmt.Errorf("-managed: %w", err)
		}
	}
	return opts, nil
}

func newPages(opts options) (http.Handler, error) {
	env, err := permission.ParseEnv(os.Getenv)
	if err != nil {
		return nil, err
	}
	managed, env, err := store.LoadManaged(cmp.Or(opts.managedPath, store.DefaultManagedPath()), env)
	if err != nil {
		return nil, err
	}
	settings := store.Open(opts.settingsPath)
	if err := ui.RecordBoards(settings, opts.boards...); err != nil {
		return nil, err
	}
	return ui.New(settings, env, managed), nil
}

// serveUntilDone serves until ctx is done, then waits for active requests to finish.
func serveUntilDone(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadTimeout: time.Minute}
	serveErrors := make(chan error, 1)
	go func() { serveErrors <- server.Serve(listener) }()
	select {
	case err := <-serveErrors:
		return err
	case <-ctx.Done():
		return server.Shutdown(context.WithoutCancel(ctx))
	}
}
