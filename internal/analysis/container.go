package analysis

import (
	"path"
	"strings"

	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/shell"
)

// translateContainerPath replaces a path beneath a mount with the host's path. It reports false for any other
// absolute path that is written, because that changes only the container.
func (a *analyzer) translateContainerPath(c *Command, file *File) bool {
	if !shell.IsRootedPath(file.Name) && !shell.IsRootedPath(file.Dir) {
		return true // the container's working directory may be the project
	}
	name := resolveCleanPath(file.Dir, file.Name)
	runner := c
	for runner.Location == InContainer {
		runner = a.Parent(runner)
	}
	mountLength := 0 // the longest target hides the others
	for i := 0; i < len(runner.Args) && a.Budget.Consume(1+len(runner.Args[i].Value.Text)); i++ {
		if !runner.Args[i].HasRole(catalog.RoleMount) {
			continue
		}
		source, target := parseMount(runner.Args[i].Value.Text)
		if rest, ok := strings.CutPrefix(name+"/", strings.TrimSuffix(target, "/")+"/"); ok && len(target) > mountLength {
			file.Name, file.Dir, file.IsRemote = path.Join(source, rest), runner.Dir, runner.Location != OnThisHost
			mountLength = len(target)
		}
	}
	return mountLength > 0 || !file.Operation.IsWrite()
}

// parseMount parses SOURCE:TARGET[:OPTIONS], or a list such as type=bind,src=SOURCE,dst=TARGET.
func parseMount(mount string) (source, target string) {
	if !strings.Contains(mount, "=") {
		source, target, _ = strings.Cut(mount, ":")
		target, _, _ = strings.Cut(target, ":")
		return source, target
	}
	for field := range strings.SplitSeq(mount, ",") {
		switch key, value, _ := strings.Cut(field, "="); key {
		case "src", "source":
			source = value
		case "dst", "dest", "destination", "target":
			target = value
		}
	}
	return source, target
}
