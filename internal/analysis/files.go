package analysis

import (
	"cmp"
	"path"
	"strings"

	"github.com/permission/permission/internal/argv"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/doubling"
	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/shell"
)

// addFile adds an access to the file that a word names. The template has the operation and the source.
func (a *analyzer) addFile(c *Command, name shell.Word, template File) {
	if name.Text == "" || name.Text == "-" && template.Source != FromRedirect { // a standard stream
		return
	}
	if c.IsHelpOrDryRun && template.Operation.IsWrite() && !c.isWrittenInDryRun(&template) {
		return
	}
	file := template
	file.Name, file.Dir, file.IsGlob = name.Text, c.Dir, name.Has(shell.Glob)
	file.IsPossible = file.IsPossible || c.Mode == Heuristic
	if !c.Dialect.IsPOSIX() {
		file.Name = convertBackslashes(file.Name)
	}
	file.IsRemote = c.Location != OnThisHost
	if root, ok := strings.CutSuffix(name.Text, descendantSuffix); ok && name.Has(shell.FileListTainted) {
		file.Name, file.MayBeAnyDescendant = root+"/", true
	}
	if c.Location == InContainer && !a.translateContainerPath(c, &file) {
		return
	}
	a.appendFile(&c.Resources, file)
	if len(a.createdLinks) > 0 && !file.IsRemote && !a.Budget.IsExhausted() {
		a.addLinkTargets(c, file)
	}
}

// isWrittenInDryRun reports whether c writes a file even though it changes nothing else, as it does a log.
func (c *Command) isWrittenInDryRun(file *File) bool {
	isOutputOption := file.Source == FromOption && file.Operation == fspath.Write && c.HasRole(catalog.RoleDryRun)
	return isOutputOption || file.Source == FromRedirect || c.Spec.HasTrait(catalog.ReadOnly)
}

// appendFile normalizes a file's path and appends it, followed by the file that its symbolic links lead to.
func (a *analyzer) appendFile(resources *Resources, file File) {
	resources.Files = doubling.Append(resources.Files, file)
	added := &resources.Files[len(resources.Files)-1]
	a.normalizer.Normalize(&added.Access)
	if a.input.FS == nil || file.IsRemote {
		return
	}
	if target, isLink := a.normalizer.ResolveLinks(&added.Access); isLink {
		file.Access = target
		resources.Files = append(resources.Files, file)
	}
}

func (a *analyzer) addRedirectFiles(c *Command, redirects []shell.Redirect) {
	for _, redirect := range redirects {
		operation := fspath.Write
		if redirect.Mode == shell.RedirectRead {
			operation = fspath.Read
		}
		if redirect.File.Text != "/dev/null" {
			a.addFile(c, redirect.File, File{Operation: operation, Source: FromRedirect})
		}
	}
}

// addArgumentFiles adds the files and addresses that c's operands and options name.
func (a *analyzer) addArgumentFiles(c *Command) {
	a.addOperandFiles(c)
	for i := range c.Args {
		if option := &c.Args[i]; option.Type == argv.Option && option.HasValue {
			a.addOptionFile(c, option)
		}
	}
	for i := range c.Spec.Files {
		if rule := &c.Spec.Files[i]; rule.Option != "" || rule.Path != "" {
			a.addRuleFile(c, rule)
		}
	}
	if c.Spec.HasTrait(catalog.ChangesRepository) && c.Location == OnThisHost && !a.IsStartDir(c.Dir) {
		a.addFile(c, shell.Word{Text: "."}, File{Operation: fspath.WriteInto})
	}
	c.addPossibleAddresses()
}

// getOperandKind returns what c's operands are, before any file rule applies.
func (c *Command) getOperandKind() catalog.OperandKind {
	if c.HasUnlistedSubcommand {
		return catalog.UnknownOperands
	}
	return c.Spec.Operands
}

// hasPatternOperand reports whether the first operand is a pattern or a script, and so is not a file.
func (c *Command) hasPatternOperand() bool {
	return c.Spec.HasSyntax(catalog.PatternFirst) && !c.HasRole(catalog.RolePattern)
}

// applyFileRule reports whether a rule applies to c, and the index of the option that makes it apply.
func (c *Command) applyFileRule(rule *catalog.FileRule) (causeIndex int, applies bool) {
	if rule.Unless != "" && c.FindOption(rule.Unless) != nil {
		return 0, false
	}
	if rule.MinOperands > 0 && c.OperandCount < rule.MinOperands {
		return 0, false
	}
	if rule.When == "" {
		return 0, true
	}
	if option := c.FindOption(rule.When); option != nil && strings.HasPrefix(option.Value.Text, rule.WhenValue) {
		return option.Last, true
	}
	return 0, false
}

func getOperation(kind catalog.OperandKind) fspath.Operation {
	switch kind {
	case catalog.Read, catalog.Revisions, catalog.Fetched:
		return fspath.Read
	case catalog.Searched:
		return fspath.Search
	case catalog.Archived:
		return fspath.ReadTree
	case catalog.Loaded:
		return fspath.Load
	case catalog.Written, catalog.WrittenFromStdin:
		return fspath.Write
	case catalog.WrittenInto:
		return fspath.WriteInto
	case catalog.Deleted:
		return fspath.Delete
	default:
		return fspath.Unknown
	}
}

// addUnknownFile adds an argument that may be a file or an address.
func (a *analyzer) addUnknownFile(c *Command, name shell.Word, template File) {
	switch {
	case containsBlank(name.Text) && !shell.IsRootedPath(name.Text):
	case isNetworkAddress(name.Text): // see addPossibleAddresses
	default:
		name.Text = strings.TrimPrefix(strings.TrimPrefix(name.Text, "file://"), "fileb://")
		// Forms such as @file, key=file and REVISION:file end in a path.
		if prefixEnd := strings.LastIndexAny(name.Text, "@=:"); prefixEnd >= 0 && !shell.IsRootedPath(name.Text) {
			name.Text = name.Text[prefixEnd+1:]
		}
		template.Operation = fspath.Unknown
		a.addFile(c, name, template)
	}
}

func (a *analyzer) addOptionFile(c *Command, option *argv.Arg) {
	value := option.Value
	file := File{Source: FromOption, IsOptionValue: true, WordIndex: option.ValueIndex(), HasWord: true, CauseIndex: option.First}
	role := catalog.Role(0)
	if option.Option != nil {
		role = option.Option.Role
	} else if usual := catalog.ConventionalRole(option.Name); usual != catalog.RoleWrite || strings.Contains(value.Text, "/") {
		role = usual // an output without a slash is more likely the name of a format
	}
	if role&catalog.RoleFields != 0 && strings.Contains(value.Text, "=") {
		source, target := parseMount(value.Text)
		value.Text = cmp.Or(target, source)
	}
	switch {
	case role&catalog.RoleDelete != 0:
		file.Operation = fspath.Delete
	case role&catalog.RoleWrite != 0:
		file.Operation = fspath.Write
	case role&catalog.RoleRead != 0:
		file.Operation = fspath.Read
	case role&(catalog.RoleLoad|catalog.RoleManifest) != 0:
		file.Operation = fspath.Load
		if _, name, hasKey := strings.Cut(value.Text, "="); hasKey { // KEY=FILE
			a.addFile(c, value.WithText(name), file)
		}
	case role&catalog.RoleUpload != 0 && strings.ContainsAny(value.Text, "@<"):
		file.Operation = fspath.Read
		value.Text, _, _ = strings.Cut(value.Text[strings.IndexAny(value.Text, "@<")+1:], ";")
	case role&catalog.RoleURL != 0:
		file.Operation = fspath.Read
		a.addAddress(c, value, file)
		return
	case role == 0 && option.Option == nil && !option.MayBeOptionValue:
		a.addUnknownFile(c, value, file)
		return
	default:
		return
	}
	a.addFile(c, value, file)
}

// addRuleFile adds the file of a rule that names an option or a default path.
func (a *analyzer) addRuleFile(c *Command, rule *catalog.FileRule) {
	causeIndex, applies := c.applyFileRule(rule)
	if !applies {
		return
	}
	file := File{Operation: getOperation(rule.Kind), CauseIndex: causeIndex}
	if option := c.FindOption(rule.Option); option != nil && option.HasValue {
		file.WordIndex, file.HasWord = option.ValueIndex(), true
		a.addFile(c, option.Value, file)
	} else if rule.Operand == 0 || c.OperandCount < rule.Operand {
		a.addFile(c, shell.Word{Text: rule.Path}, file)
	}
}

// resolveCleanPath returns the path of name in dir, in a form that can be compared as text.
func resolveCleanPath(dir, name string) string { return path.Clean(shell.ResolvePath(dir, name)) }

// convertBackslashes returns a name from a Windows dialect with slashes as its separators.
func convertBackslashes(name string) string { return strings.ReplaceAll(name, `\`, "/") }
