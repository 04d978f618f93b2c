package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"troubadour/bot"
	"troubadour/bot/sandbox/web"
)

const (
	// demoDatabase is the demo's own, so that it never touches the configured one.
	demoDatabase = "troubadour-demo.db"
	// demoPatience bounds the wait for the bot at the start, and for the page's last request at the end.
	demoPatience = time.Minute
)

type demoCommand struct {
	Listen string `help:"Serve the page at this host and port." default:"127.0.0.1:8080" placeholder:"ADDR"`
}

func (c *demoCommand) Run(a *app) error {
	listener, err := (&net.ListenConfig{}).Listen(a.ctx, "tcp", c.Listen)
	if err != nil {
		return misuse{fmt.Errorf("the demo cannot listen at %q: %w\nChoose another address, such as `--listen 127.0.0.1:8081`", c.Listen, err)}
	}
	defer listener.Close()
	database := cmp.Or(a.dbFlag, demoDatabase)
	stage, err := a.openStage(database, nil, bot.Glance)
	if err != nil {
		return err
	}
	defer stage.sandbox.Close()
	if err := stage.bot.Start(a.ctx); err != nil {
		return err
	}
	return errors.Join(c.serve(a, stage, listener), stage.bot.Stop(context.WithoutCancel(a.ctx)), stage.save())
}

// serve shows the page until the program is told to stop.
func (c *demoCommand) serve(a *app, stage *stage, listener net.Listener) error {
	starting, cancel := context.WithTimeout(context.WithoutCancel(a.ctx), demoPatience)
	defer cancel()
	if err := errors.Join(stage.sandbox.WaitReady(starting), stage.bot.Settle(starting)); err != nil {
		return err
	}
	page := web.Options{Hosts: []string{(&url.URL{Host: c.Listen}).Hostname()}, SaveTo: stage.saved}
	server := &http.Server{Handler: web.New(stage.sandbox, stage.bot, page), ReadHeaderTimeout: demoPatience}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	if address, isTCP := listener.Addr().(*net.TCPAddr); isTCP {
		a.announceDemo(address)
	}
	select {
	case err := <-failed:
		return err
	case <-a.ctx.Done():
	}
	stopping, cancel := context.WithTimeout(context.WithoutCancel(a.ctx), demoPatience)
	defer cancel()
	return server.Shutdown(stopping)
}

func (a *app) announceDemo(address *net.TCPAddr) {
	if !address.IP.IsLoopback() {
		fmt.Fprintln(a.Stderr, "troubadour: warning: the demo has no passwords, so whoever can reach this address can play as anyone")
	}
	host := address.IP.String()
	if address.IP.IsUnspecified() {
		host = "localhost"
	}
	fmt.Fprintf(a.Stdout, "Play at http://%s\nThe game is saved as you go. Ctrl+C stops the demo.\n", net.JoinHostPort(host, strconv.Itoa(address.Port)))
}
