package sandboxtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"troubadour/bot/sandbox"
)

const (
	specURL    = "urn:discord:openapi"
	jsonSchema = "/content/application~1json/schema"
)

// documentedPermissions matches a field on which Discord's two sources disagree.
// Its documentation, which wins, has a decimal string where the description has
// an integer.
var documentedPermissions = regexp.MustCompile(`("default_member_permissions"\s*:\s*)"(\d+)"`)

// A Spec is Discord's OpenAPI description. Each schema is compiled on first use.
type Spec struct {
	mu       sync.Mutex
	compiler *jsonschema.Compiler
	schemas  map[string]*jsonschema.Schema
}

// LoadSpec reads a description in JSON.
func LoadSpec(path string) (*Spec, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", path, err)
	}
	addMediaChannels(document)
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(jsonschema.Draft2020)
	if err := compiler.AddResource(specURL, document); err != nil {
		return nil, err
	}
	return &Spec{compiler: compiler, schemas: map[string]*jsonschema.Schema{}}, nil
}

// addMediaChannels adds a type of channel that Discord documents and its description lacks.
func addMediaChannels(document any) {
	media := json.Number(strconv.Itoa(int(sandbox.MediaChannel)))
	all := descend(document, "components", "schemas", "ChannelTypes")
	inServers := descend(document, "components", "schemas", "GuildChannelResponse", "properties", "type")
	kinds, _ := all["oneOf"].([]any)
	if listed, ok := inServers["enum"].([]any); ok && len(kinds) > 0 && !slices.Contains(listed, any(media)) {
		all["oneOf"], inServers["enum"] = append(kinds, map[string]any{"const": media}), append(listed, media)
	}
}

// descend returns the object at a path in JSON, or nil.
func descend(document any, path ...string) map[string]any {
	node, _ := document.(map[string]any)
	for _, key := range path {
		node, _ = node[key].(map[string]any)
	}
	return node
}

// Check compares a request's body and its reply with the description. A
// request that was refused as malformed is left out, being a violation already,
// and so are replies that come from Discord's proxy.
func (s *Spec) Check(e sandbox.Exchange) error {
	method, path, _ := strings.Cut(string(e.Route), " ")
	operation := "/paths/" + url.PathEscape(strings.ReplaceAll(path, "/", "~1")) + "/" + strings.ToLower(method)
	var request, reply error
	if len(e.Request) > 0 && e.Status != http.StatusBadRequest {
		request = s.validate("request", operation+"/requestBody"+jsonSchema, documentedPermissions.ReplaceAll(e.Request, []byte("$1$2")))
	}
	switch {
	case len(e.Reply) == 0 || e.Reply[0] == '<' || e.Status >= http.StatusInternalServerError:
	case e.Status == http.StatusTooManyRequests:
		reply = s.validate("reply", "/components/responses/ClientRatelimitedResponse"+jsonSchema, e.Reply)
	case e.Status >= http.StatusBadRequest:
		reply = s.validate("reply", "/components/responses/ClientErrorResponse"+jsonSchema, e.Reply)
	default:
		reply = s.validate("reply", operation+"/responses/"+strconv.Itoa(e.Status)+jsonSchema, e.Reply)
	}
	if err := errors.Join(request, reply); err != nil {
		return fmt.Errorf("%s departs from Discord's OpenAPI description: %w", e.Route, err)
	}
	return nil
}

func (s *Spec) validate(what, pointer string, body []byte) error {
	schema, err := s.schema(pointer)
	if err != nil {
		return fmt.Errorf("no schema for the %s: %w", what, err)
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err == nil {
		err = schema.Validate(value)
	}
	if err != nil {
		return fmt.Errorf("the %s %.2000s: %w", what, body, err)
	}
	return nil
}

func (s *Spec) schema(pointer string) (*jsonschema.Schema, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if schema, ok := s.schemas[pointer]; ok {
		return schema, nil
	}
	schema, err := s.compiler.Compile(specURL + "#" + pointer)
	if err == nil {
		s.schemas[pointer] = schema
	}
	return schema, err
}
