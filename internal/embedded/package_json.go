package embedded

import (
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"strings"

	"github.com/tailscale/hujson"
)

// A Package is the part of a package.json file that decides what its scripts run.
type Package struct {
	Name       string
	Workspaces []string // glob patterns for the directories of member packages
	Scripts    map[string]Script
}

// ParsePackage parses text, the content of the package.json file fileName.
// Like npm, it ignores members of the wrong type and keeps the last of duplicate members.
func ParsePackage(fileName, text string) (Package, error) {
	text = removeJSONComments(trimByteOrderMark(text))
	parser := packageParser{
		decoder: jsontext.NewDecoder(strings.NewReader(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)),
		text:    text, script: Script{File: fileName, Line: 1}, result: Package{Scripts: map[string]Script{}},
	}
	if err := parser.readObject(parser.readMember); err != nil {
		return parser.result, fmt.Errorf("parse %s: %w", fileName, err)
	}
	return parser.result, nil
}

// removeJSONComments blanks out the comments and trailing commas that bun accepts. It keeps line numbers.
func removeJSONComments(text string) string {
	const maxBracketCount = 10_000 // bounds the recursion of the parser
	if strings.Count(text, "[")+strings.Count(text, "{") > maxBracketCount {
		return text
	}
	standard, err := hujson.Standardize([]byte(text + "\n"))
	if err != nil {
		return text
	}
	return string(standard)
}

// ListScripts returns the scripts that running name runs, in order: "pre" + name, name and "post" + name.
func (p Package) ListScripts(name string) []Script {
	var scripts []Script
	for _, prefix := range []string{"pre", "", "post"} {
		if script, isDefined := p.Scripts[prefix+name]; isDefined {
			scripts = append(scripts, script)
		}
	}
	return scripts
}

type packageParser struct {
	decoder *jsontext.Decoder
	result  Package
	text    string
	script  Script // the last one read
	offset  int64  // in text, of the last script
}

// readObject calls readValue for each member of the next value, or skips that value if it is no object.
func (p *packageParser) readObject(readValue func(name string) error) error {
	if p.decoder.PeekKind() != '{' {
		return p.decoder.SkipValue()
	}
	if _, err := p.decoder.ReadToken(); err != nil {
		return err
	}
	for {
		name, err := p.decoder.ReadToken()
		if err != nil || name.Kind() == '}' {
			return err
		}
		if err := readValue(name.String()); err != nil {
			return err
		}
	}
}

func (p *packageParser) readMember(name string) error {
	switch kind := p.decoder.PeekKind(); {
	case name == "scripts":
		return p.readObject(p.readScript)
	case name == "name" && kind == '"':
		return json.UnmarshalDecode(p.decoder, &p.result.Name)
	case name == "workspaces":
		return p.readWorkspaces("packages")
	}
	return p.decoder.SkipValue()
}

// readWorkspaces reads a list of patterns, which yarn also accepts as the member "packages" of an object.
func (p *packageParser) readWorkspaces(name string) error {
	if name != "packages" {
		return p.decoder.SkipValue()
	}
	if p.decoder.PeekKind() != '[' {
		return p.readObject(p.readWorkspaces)
	}
	var patterns []jsontext.Value
	err := json.UnmarshalDecode(p.decoder, &patterns)
	for _, pattern := range patterns {
		if unquoted, err := jsontext.AppendUnquote(nil, pattern); err == nil {
			p.result.Workspaces = append(p.result.Workspaces, string(unquoted))
		}
	}
	return err
}

func (p *packageParser) readScript(name string) error {
	if p.decoder.PeekKind() != '"' {
		return p.decoder.SkipValue()
	}
	p.script.Name = name
	p.script.Line += strings.Count(p.text[p.offset:p.decoder.InputOffset()], "\n")
	p.offset = p.decoder.InputOffset()
	err := json.UnmarshalDecode(p.decoder, &p.script.Text)
	if err == nil {
		p.result.Scripts[name] = p.script
	}
	return err
}
