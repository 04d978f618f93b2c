package config

import (
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"troubadour/internal/tomlfile"
)

// largest is far above real use, and low enough that no sum overflows.
const largest = 1_000_000_000

// check finds values that are of the right type and still cannot work.
func (c *Config) check() (problems tomlfile.Problems) {
	for _, finding := range []struct{ key, cause string }{
		{"db", checkDatabase(c.DB.Reveal())},
		{"content_dir", checkPath(c.ContentDir)},
		{"discord.api_url", checkWebAddress(c.Discord.APIURL.Reveal())},
		{"discord.listen", checkListen(c.Discord.Listen, c.Discord.Transport == HTTP)},
		{"discord.requests_per_second", checkRange(c.Discord.RequestsPerSecond, 1, largest)},
		{"limits.commands_per_minute", checkRange(c.Limits.CommandsPerMinute, 1, largest)},
		{"limits.commands_per_minute_per_server", checkRange(c.Limits.CommandsPerMinutePerServer, 1, largest)},
		{"limits.open_battles", checkRange(c.Limits.OpenBattles, 1, largest)},
		{"limits.render_slots", checkRange(c.Limits.RenderSlots, 0, 1024)},
		{"backup.dir", checkPath(c.Backup.Dir)},
		{"backup.keep", checkRange(c.Backup.Keep, 0, 3650)},
		{"monitor.listen", checkListen(c.Monitor.Listen, false)},
		{"monitor.listen", c.checkListenersDiffer()},
	} {
		if finding.cause != "" {
			from := c.origins[finding.key]
			problems = append(problems, tomlfile.Problem{File: from.name, Line: from.line, Key: finding.key, Cause: finding.cause})
		}
	}
	return problems
}

func checkDatabase(location string) string {
	scheme, _, isURL := strings.Cut(location, "://")
	if location == "" || isURL && scheme != "postgres" && scheme != "postgresql" {
		return "expected a file's path, such as troubadour.db, or a postgres:// URL"
	}
	return checkPath(location)
}

func checkPath(path string) string {
	switch {
	case strings.ContainsFunc(path, unicode.IsControl):
		return "the path holds a tab or a line break; in a config file, put a path with backslashes in single quotes"
	case path == "~" || strings.HasPrefix(path, "~/") || strings.HasPrefix(path, `~\`):
		return "only a shell knows what ~ means; write the whole path"
	default:
		return ""
	}
}

func checkWebAddress(address string) string {
	if u, err := url.Parse(address); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return "expected an address that starts with https:// or http://"
	}
	return ""
}

func checkListen(address string, required bool) string {
	if address == "" && !required {
		return ""
	}
	host, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil || strings.ContainsAny(host, "/ ") {
		return `expected a host and port, such as "127.0.0.1:8080", or ":8080" for every interface`
	}
	return ""
}

func (c *Config) checkListenersDiffer() string {
	address := c.Monitor.Listen
	if c.Discord.Transport == HTTP && address != "" && address == c.Discord.Listen && !strings.HasSuffix(address, ":0") {
		return "discord.listen has this address already; choose another port"
	}
	return ""
}

func checkRange(n, least, most int) string {
	switch {
	case n < least:
		return fmt.Sprintf("the least allowed is %d", least)
	case n > most:
		return fmt.Sprintf("the most allowed is %d", most)
	default:
		return ""
	}
}
