package hook

import (
	"path"
	"slices"

	"github.com/permission/permission"
	"github.com/permission/permission/internal/fspath"
)

// addRewrittenPaths returns paths, and the ones that the host's tools may open instead.
func (h *Host) addRewrittenPaths(paths []string) []string {
	if h.rewritePath == nil {
		return paths
	}
	var all []string
	for _, name := range paths {
		all = append(all, name, h.rewritePath(name))
	}
	return slices.Compact(all)
}

// addURLs sets the request's address, and adds a variant for each further one.
func (c *Call) addURLs(urls []string) {
	if len(urls) == 0 {
		return
	}
	c.Request.URL = urls[0]
	for _, url := range urls[1:] {
		c.variants = append(c.variants, permission.Request{Tool: c.Request.Tool, URL: url})
		c.approval = approveNothing // the allow rule for the first address does not cover this one
	}
}

// addHomeVariant adds a variant whose paths start with "~", if home is a
// directory such as /var/lib/jenkins that the evaluator cannot recognize by name.
func (c *Call) addHomeVariant(home string) {
	homePath := fspath.Parse("", home)
	if homePath.HomeDepth() > 0 || len(homePath.Segments()) == 0 {
		return
	}
	variant := permission.Request{
		Tool:   c.Request.Tool,
		Reads:  c.listHomeRelativePaths(c.Request.Reads, homePath),
		Writes: c.listHomeRelativePaths(c.Request.Writes, homePath),
	}
	if len(variant.Reads)+len(variant.Writes) > 0 {
		c.variants = append(c.variants, variant)
	}
}

// listHomeRelativePaths returns as "~/…" those of names that are in home, except the files of a project there.
func (c *Call) listHomeRelativePaths(names []string, home fspath.Path) []string {
	workspace := fspath.Parse("", c.Request.Workspace)
	var paths []string
	for _, name := range names {
		file := fspath.Parse(c.Request.Dir, name)
		isProjectFile := workspace.Contains(file) && !workspace.Contains(home)
		if segments, isInHome := home.CutPrefix(file); isInHome && !isProjectFile {
			paths = append(paths, path.Join("~", path.Join(segments...)))
		}
	}
	return paths
}
