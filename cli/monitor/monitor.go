// Package monitor serves a running bot's health check and Prometheus metrics.
package monitor

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"troubadour/db"
)

const (
	queryTimeout = 5 * time.Second
	// A connected bot writes its pulse every few seconds, so one this old means that it cannot write.
	stalePulse = 2 * time.Minute
)

// Subject is the bot whose state is read at each request.
type Subject struct {
	DB *db.DB
	// Connected reports whether interactions can arrive.
	Connected func() bool
	// Started is when the bot began to serve.
	Started time.Time
}

// Serve answers /healthz and /metrics until ctx ends, and then returns nil.
func Serve(ctx context.Context, listener net.Listener, metrics *Metrics, subject Subject) error {
	state := prometheus.NewRegistry()
	state.MustRegister(stateCollector{subject})
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(prometheus.Gatherers{metrics.registry, state}, promhttp.HandlerOpts{MaxRequestsInFlight: 4}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		if err := subject.check(r.Context()); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	server := &http.Server{Handler: mux, ReadTimeout: 10 * time.Second, WriteTimeout: 15 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 16 << 10}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// check says why the bot cannot play, in words that give away nothing of its set-up.
func (s Subject) check(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, queryTimeout)
	defer cancel()
	switch uptime, err := s.DB.Uptime(ctx); {
	case err != nil:
		return errors.New("cannot read the database")
	case !s.Connected():
		return errors.New("not connected to Discord")
	case time.Since(uptime.LastAlive) > stalePulse && time.Since(s.Started) > stalePulse:
		return errors.New("cannot write to the database")
	}
	return nil
}
