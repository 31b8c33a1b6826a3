package analysis

import (
	"path"
	"slices"
	"strings"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/shell"
)

// A createdLink is a link that the request itself creates, so that no file system shows it yet.
type createdLink struct{ path, target string }

// recordCreatedLink records the link of a command such as "ln -s TARGET NAME".
func (a *analyzer) recordCreatedLink(c *Command) {
	if c.Spec.Operands != catalog.Linked || c.OperandCount != 2 || c.Location != OnThisHost || !a.Budget.ConsumeText(len(c.Dir)) {
		return
	}
	operands := slices.Collect(c.Operands)
	target, name := operands[0].Value.Text, resolveCleanPath(c.Dir, operands[1].Value.Text)
	for _, linkPath := range []string{name, path.Join(name, path.Base(target))} { // NAME may be a directory
		a.createdLinks = append(a.createdLinks, createdLink{linkPath, shell.ResolvePath(path.Dir(linkPath), target)})
	}
}

// addLinkTargets adds the files that an access reaches through links that the request has created.
func (a *analyzer) addLinkTargets(c *Command, file File) {
	actsOnLink := file.Operation == fspath.Delete && file.Entry == "" || c.HasWords() && c.Spec.Operands == catalog.Linked
	filePath := resolveCleanPath(file.Dir, file.Name)
	for _, link := range slices.Backward(a.createdLinks) { // a target may lead through an earlier link
		if !a.Budget.ConsumeText(len(filePath)) {
			return
		}
		rest, hasPrefix := strings.CutPrefix(filePath, link.path)
		if hasPrefix && (strings.HasPrefix(rest, "/") || rest == "" && !actsOnLink) {
			filePath = path.Clean(link.target + rest)
			file.Name, file.Dir = filePath, ""
			a.appendFile(&c.Resources, file)
		}
	}
}
