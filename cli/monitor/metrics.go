package monitor

import (
	"context"
	"strconv"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"troubadour/bot"
	"troubadour/bot/discord"
)

// latencies mark the second after which an answer is deferred, and Discord's three.
var latencies = []float64{.005, .01, .025, .05, .1, .25, .5, 1, 3, 10}

const postRoute = "POST /channels/{channel}/messages"

// Metrics counts what the bot does. No label holds an id or anything typed.
type Metrics struct {
	registry                           *prometheus.Registry
	interactions, requests             *prometheus.CounterVec
	interactionSeconds, requestSeconds *prometheus.HistogramVec
	posts                              prometheus.Counter
}

// NewMetrics starts every count at zero.
func NewMetrics(version string) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	add.NewGauge(prometheus.GaugeOpts{Name: "troubadour_build_info", Help: "Always 1.", ConstLabels: prometheus.Labels{"version": version}}).Set(1)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return add.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	timer := func(name, help string) *prometheus.HistogramVec {
		return add.NewHistogramVec(prometheus.HistogramOpts{Name: name, Help: help, Buckets: latencies}, []string{"route"})
	}
	return &Metrics{
		registry:           registry,
		interactions:       counter("troubadour_interactions_total", "Commands, presses and autocompletes: done, refused by the rules, limited, failed by a fault, or unanswered.", "route", "outcome"),
		interactionSeconds: timer("troubadour_interaction_seconds", "Time from an interaction's arrival until Discord has its answer."),
		requests:           counter("troubadour_discord_requests_total", "Requests to Discord, retries included. Status 0 is no answer.", "route", "status"),
		requestSeconds:     timer("troubadour_discord_request_seconds", "Time that a request to Discord took."),
		posts:              add.NewCounter(prometheus.CounterOpts{Name: "troubadour_posts_total", Help: "Public posts and direct messages sent."}),
	}
}

// Handled counts an interaction.
func (m *Metrics) Handled(h bot.Handled) {
	m.interactions.WithLabelValues(h.Route, string(h.Outcome)).Inc()
	m.interactionSeconds.WithLabelValues(h.Route).Observe(h.Elapsed.Seconds())
}

// Attempted counts a request to Discord.
func (m *Metrics) Attempted(a discord.Attempt) {
	m.requests.WithLabelValues(a.Route, strconv.Itoa(a.Status)).Inc()
	m.requestSeconds.WithLabelValues(a.Route).Observe(a.Elapsed.Seconds())
	if a.Route == postRoute && a.Fault == discord.FaultNone {
		m.posts.Inc()
	}
}

var (
	connected   = prometheus.NewDesc("troubadour_connected", "1 while the gateway is connected or the endpoint is listening.", nil, nil)
	databaseUp  = prometheus.NewDesc("troubadour_database_up", "1 if the database can be read.", nil, nil)
	openBattles = prometheus.NewDesc("troubadour_open_battles", "Battles that have not ended, in the whole database.", nil, nil)
	unsentPosts = prometheus.NewDesc("troubadour_unsent_posts", "Posts that are saved and not yet delivered, in the whole database.", nil, nil)
)

// stateCollector reads its gauges when they are asked for.
type stateCollector struct{ Subject }

func (stateCollector) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{connected, databaseUp, openBattles, unsentPosts} {
		out <- desc
	}
}

func (c stateCollector) Collect(out chan<- prometheus.Metric) {
	gauge := func(desc *prometheus.Desc, value int) {
		out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, float64(value))
	}
	ctx, cancel := context.WithTimeout(context.Background(), queryTimeout)
	defer cancel()
	census, err := c.DB.Census(ctx)
	gauge(connected, flag(c.Connected()))
	gauge(databaseUp, flag(err == nil))
	if err == nil {
		gauge(openBattles, census.OpenBattles)
		gauge(unsentPosts, census.UnsentPosts)
	}
}

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}
