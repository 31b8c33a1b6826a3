package analysis

import (
	"strings"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/shell"
)

// addAddress adds a network address, which names a file if its scheme is file.
func (a *analyzer) addAddress(c *Command, address shell.Word, template File) {
	if strings.HasPrefix(address.Text, "file:") {
		a.addFile(c, address, template)
	} else {
		c.URLs = append(c.URLs, URL{Address: replaceAddressGlobs(address.Text), IsPossible: c.Mode == Heuristic})
	}
}

// replaceAddressGlobs makes the globs that clients such as curl expand, {a,b} and [a-z], an unknown part.
func replaceAddressGlobs(address string) string {
	start := strings.IndexAny(address, "{[")
	if start < 0 {
		return address
	}
	length := strings.IndexAny(address[start:], "}]")
	if length < 0 || strings.Count(address[start:start+length], ":") > 1 { // an IPv6 address
		return address
	}
	rest := address[start+length+1:]
	if host, _, _ := strings.Cut(rest, "/"); strings.ContainsAny(host, "{[") {
		rest = rest[strings.LastIndexAny(host, "}]")+1:]
	}
	return address[:start] + shell.UnknownSegment + rest
}

// addRemoteHost adds the host of an operand of the form [USER@]HOST:PATH, and reports whether it has that form.
func (c *Command) addRemoteHost(operand string) bool {
	host, _, hasHost := strings.Cut(operand, ":")
	isDrive := len(host) == 1 && (host[0] >= 'A' && host[0] <= 'Z' || strings.Contains(operand, `\`))
	isLocal := isDrive || strings.ContainsAny(host, "/~") || strings.HasPrefix(host, ".")
	if !hasHost || isLocal || !c.Spec.HasTrait(catalog.CopiesRemotely) {
		return false
	}
	if strings.Contains(operand, "://") {
		host = operand
	}
	c.URLs = append(c.URLs, URL{Address: host, IsPossible: c.Mode == Heuristic})
	return true
}

// addCodeAddresses adds the web addresses that inline code contains, which it may fetch.
func (c *Command) addCodeAddresses(code string) {
	for {
		_, rest, found := strings.Cut(code, "://")
		if !found {
			return
		}
		end := strings.IndexAny(rest, "/ \t\n'\"`)")
		if end < 0 {
			end = len(rest)
		}
		c.URLs = append(c.URLs, URL{Address: rest[:end], IsPossible: true})
		code = rest[end:]
	}
}

// addPossibleAddresses adds the arguments that look like network addresses, unless the catalog says what they are.
func (c *Command) addPossibleAddresses() {
	if c.Program.HasTrait(catalog.ReadOnly) || c.Spec.Operands == catalog.Fetched || c.IsHelpOrDryRun {
		return
	}
	for i := range c.Args {
		if arg := &c.Args[i]; !arg.HasRole(catalog.RoleData|catalog.RoleURL) && isNetworkAddress(arg.Value.Text) {
			c.URLs = append(c.URLs, URL{Address: arg.Value.Text, IsPossible: true})
		}
	}
}

// isNetworkAddress reports whether text has the form SCHEME://HOST or git@HOST:PATH.
func isNetworkAddress(text string) bool {
	prefix, rest, hasColon := strings.Cut(text, ":")
	hasForm := strings.HasPrefix(rest, "//") || hasColon && strings.HasPrefix(prefix, "git@")
	return hasForm && prefix != "file" && !strings.ContainsAny(prefix, " /=")
}

func isWebAddress(text string) bool {
	return strings.HasPrefix(text, "https://") || strings.HasPrefix(text, "http://")
}
