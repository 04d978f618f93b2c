package sandbox

import (
	"cmp"
	"slices"
	"strconv"
	"time"
)

const maxCommands = 100

var createRate = rate{200, 24 * time.Hour}

// A commandSet is the commands of one server, or the global ones.
type commandSet struct {
	defined []Definition
	creates window
}

// Definitions returns the commands registered for a server, or for 0 the global ones.
func (d *Discord) Definitions(server ID) []Definition {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.definitions(server)
}

func (d *Discord) definitions(server ID) []Definition {
	if set, ok := d.commands[server]; ok {
		return set.defined
	}
	return nil
}

func (d *Discord) commandScope(c *call) (ID, *failure) {
	if c.id("application_id") != BotID {
		return 0, breach(MissingAccess, "%q is not the application's id", c.PathValue("application_id"))
	}
	if c.PathValue("guild_id") == "" {
		return 0, nil
	}
	s, ok := d.servers[c.id("guild_id")]
	if !ok || !s.hasBot {
		return 0, refusal(MissingAccess)
	}
	return s.id, nil
}

func (d *Discord) getCommands(c *call) (response, *failure) {
	server, fail := d.commandScope(c)
	defined := slices.Clone(d.definitions(server))
	if whole, _ := strconv.ParseBool(c.URL.Query().Get("with_localizations")); !whole {
		for i, def := range defined {
			defined[i] = def.reworded(dropTranslations, dropTranslations)
		}
	}
	return success(orEmpty(defined)), fail
}

func (d *Discord) putCommands(c *call) (response, *failure) {
	var defined []Definition
	server, unreachable := d.commandScope(c)
	if fail := cmp.Or(unreachable, c.decode(&defined)); fail != nil {
		return response{}, fail
	}
	if len(defined) > maxCommands {
		return response{}, breach(TooManyCommands, "%d commands; the limit is %d", len(defined), maxCommands)
	}
	var f form
	f.require(defined != nil, "the body", "must be an array")
	names := map[string]bool{}
	for i := range defined {
		def := &defined[i]
		def.Kind = cmp.Or(def.Kind, slashCommand)
		def.ID, def.Version = derivedID("command"+server.String(), def.Name), newID()
		def.ApplicationID, def.Server = BotID, server
		if server != 0 {
			def.Contexts, def.IntegrationTypes = nil, nil
		}
		f.unique("the list", def.Name, names)
		f.checkDefinition(*def)
		*def = def.reworded(dropEchoes, dropEchoes)
	}
	if fail := f.failure(); fail != nil {
		return response{}, fail
	}
	set := cmp.Or(d.commands[server], &commandSet{})
	d.commands[server] = set
	for _, def := range defined {
		isNew := !slices.ContainsFunc(set.defined, func(old Definition) bool { return old.Name == def.Name })
		if isNew && set.creates.take(createRate, time.Now()) > 0 {
			return response{}, breach(TooManyCreates, "over %d commands created in a day", createRate.calls)
		}
	}
	set.defined = defined
	return success(defined), nil
}
