package permission_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission"
)

const projectDir = "/home/dev/proj"

// projectFiles maps names, relative to projectDir, to contents.
type projectFiles map[string]string

func (files projectFiles) buildFS() fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, text := range files {
		fsys[projectDir[1:]+"/"+name] = &fstest.MapFile{Data: []byte(text), Mode: 0o755}
	}
	return fsys
}

var pushDenied = permission.Rules{Deny: []string{"git push"}}

func evaluateInProject(t *testing.T, fsys fs.FS, commandRules permission.Rules, command string) permission.Decision {
	t.Helper()
	req := request{Command: command, Dir: projectDir, Workspace: projectDir, FS: fsys}
	return permission.Evaluate(req, compile(t, settings{Commands: commandRules}), nil, permission.Env{})
}

// assertProjectLevel checks the level of each command with "git push" denied.
func assertProjectLevel(t *testing.T, fsys fs.FS, expected permission.Level, commands ...string) {
	t.Helper()
	for _, command := range commands {
		decision := evaluateInProject(t, fsys, pushDenied, command)
		assert.Equal(t, expected, decision.Level, "%s: %+v", command, decision)
	}
}

var sampleProject = projectFiles{
	"ship.sh": "#!/bin/sh\n# git push\nset -e\ngit push origin\n",
	"git.sh":  "git \"$1\"\n",
	"self.sh": "./self.sh x \"$@\"\nbash self.sh\n",
	"clean.sh": "#!/bin/bash\nexport PATH=bin:$PATH\nrm -rf \"$1\" dist\neval \"$X\"\n\"$TOOL\" \"$@\"\ngit $ARGS\necho git push\n" +
		"ln -s a \"$T/bin/$P\"\n",
	"tool.py":        "#!/usr/bin/env python3\ngit push\n",
	"bin/release":    "#!/usr/bin/env bash\nsource \"$(dirname \"$0\")/common.sh\"\n",
	"bin/root.sh":    "ROOT=$(cd \"$(dirname \"$(realpath \"${BASH_SOURCE[0]}\")\")/..\" && pwd)\ncd \"$ROOT\" && make ship\n",
	"bin/sibling.sh": "\"${0%/*}/common.sh\"\n",
	"bin/common.sh":  "git push\n",
	"bin/program":    "\x7fELF\x00\x00\ngit push\n",
	"src/index.js":   "",
	"lib/a/Makefile": "all:\n\tgit push\n",
	"package.json": `{"workspaces": ["lib/*"], "scripts": {"release": "git push", "git": "git", "all": "npm run build && yarn release",
		"build": "rm -rf dist && tsc", "test": "shx rm -rf coverage; jest", "deploy": "true", "postdeploy": "./ship.sh", "loop": "npm run loop",
		"postversion": "git push", "start": "make ship", "step:one": "git push", "steps": "run-s build step:*"}}`,
	"lib/a/package.json": `{"name": "@app/first", "scripts": {"build": "git push"}}`,
	"lib/b/package.json": `{"name": "@app/second", "scripts": {"build": "tsc"}}`,
	"Makefile": "GIT ?= git\ntest: clean\n\tgo test ./...\nclean:\n\trm -rf $(BUILD) dist\nship:\n\t@$(GIT) push\nall: test ship\n" +
		"nested:\n\t$(MAKE) -C lib/a\nrun:\n\tgit $(ACTION)\n",
	"other.mk": "all:\n\tgit push\n",
	"justfile": "build:\n  rm -rf dist\nship: build\n  git push\nrun *args:\n  git {{args}}\n",
}

func TestShellScripts(t *testing.T) {
	fsys := sampleProject.buildFS()
	assertProjectLevel(t, fsys, permission.Deny,
		"bash ship.sh", "./ship.sh", "source ship.sh", ". ./ship.sh", "sh -e "+projectDir+"/ship.sh", "~/proj/ship.sh", "cd src && ../ship.sh",
		"timeout 5 ./ship.sh", "bash git.sh push", "bin/release", "cd /tmp && ~/proj/bin/root.sh", "bin/sibling.sh",
		`python3 -c "import os; os.system('bin/release')"`,
		`"$(git rev-parse --show-toplevel)/ship.sh"`, "cp ship.sh /tmp/copy.sh && bash /tmp/copy.sh", "bash < ship.sh")
	assertProjectLevel(t, fsys, permission.Allow,
		"bash git.sh status", "bash -n ship.sh", "cat ship.sh", "./missing.sh", "./clean.sh build", "./self.sh", "./tool.py", "bin/program",
		"ssh host ./ship.sh", "bash src")
	assertProjectLevel(t, nil, permission.Allow, "bash ship.sh")
}

func TestPackageScripts(t *testing.T) {
	fsys := sampleProject.buildFS()
	assertProjectLevel(t, fsys, permission.Deny,
		"npm run release", "npm run-script all", "pnpm release", "pnpm run release", "yarn release", "bun run release", "npm run deploy",
		"npm run git -- push", "yarn git push", "npm start", "npm version patch", "cd src && npm run release", "npm run steps",
		"npm --prefix lib/a run build", "yarn --cwd lib/a build", "pnpm -C lib/a build", "npm run build -w lib/a", "node --run release",
		"npm run build --workspaces", "pnpm --filter @app/first build", "pnpm -r build", "yarn workspace @app/first build")
	assertProjectLevel(t, fsys, permission.Allow,
		"npm test", "npm run build", "npm run", "npm run missing", "npm run loop", "npm run git -- status", "npm install", "npm view release",
		"npm run deploy --ignore-scripts", "npm run build -w @app/second", "yarn workspace @app/second build", "cd lib/b && npm run release")
}

func TestMakeAndJustTargets(t *testing.T) {
	fsys := sampleProject.buildFS()
	assertProjectLevel(t, fsys, permission.Deny,
		"make ship", "make -j4 all", "make nested", "make -C lib/a", "make -f other.mk", "make run ACTION=push", "ACTION=push make run",
		"just ship", "just run push", "cd src && just ship", "just -f justfile build ship")
	assertProjectLevel(t, fsys, permission.Allow,
		"make", "make test", "make -n ship", "make ship GIT=echo", "make --version", "cd src && make ship",
		"just", "just run status", "just --dry-run ship", "just --show ship")
}

func TestProjectFilesAsEditorsSaveThem(t *testing.T) {
	files := projectFiles{}
	for name, text := range sampleProject {
		files[name] = "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")
	}
	assertProjectLevel(t, files.buildFS(), permission.Deny, "bash bin/common.sh", "./ship.sh", "npm run release", "make ship", "just ship")
}

func TestWrittenFileTakesPrecedence(t *testing.T) {
	fsys := sampleProject.buildFS()
	assertProjectLevel(t, fsys, permission.Allow,
		"echo ls > ship.sh; bash ship.sh", "cd . && echo ls > ship.sh && bash ship.sh", "echo 'ship: ; ls' > Makefile && make ship")
	assertProjectLevel(t, fsys, permission.Deny,
		"echo 'git push' > clean.sh; ./clean.sh", "echo ls >> ship.sh; bash ship.sh", "echo ls > src/ship.sh; bash ship.sh",
		"false && echo ls > ship.sh; bash ship.sh", "bash ship.sh; echo ls > ship.sh", "echo 'test: ship' >> Makefile; make test")
}

func TestDangersInProjectFiles(t *testing.T) {
	fsys := sampleProject.buildFS()
	assert.Equal(t, permission.SourceDanger, evaluateInProject(t, fsys, permission.Rules{}, "npm run release").Source)
	assert.Equal(t, permission.Ask, evaluateInProject(t, fsys, permission.Rules{Ask: []string{"tsc"}}, "npm run build").Level)

	allowed := permission.Rules{Allow: []string{"npm run all", "bash ship.sh"}}
	assert.Equal(t, permission.Allow, evaluateInProject(t, fsys, allowed, "npm run all; bash ship.sh").Level)
	assert.Equal(t, permission.Ask, evaluateInProject(t, fsys, allowed, "bash ship.sh; npm run deploy").Level)
	allowed.Deny = pushDenied.Deny
	assert.Equal(t, permission.Deny, evaluateInProject(t, fsys, allowed, "npm run all").Level)
}

func TestProjectFilesNeedNoAllowRule(t *testing.T) {
	lists := compile(t, settings{Commands: rules{Allow: []string{"./clean.sh", "make test"}}})
	req := request{Command: "./clean.sh && npm test && make test && ls", Dir: projectDir, FS: sampleProject.buildFS()}
	assert.Equal(t, permission.Allow, permission.Evaluate(req, lists, nil, allowlist).Level)
}

func TestProjectReasons(t *testing.T) {
	for command, expected := range map[string]string{
		"npm run release": `"npm run release" runs "git push" (package.json, script "release"), which is denied by`,
		"bash ship.sh":    `"bash ship.sh" runs "git push origin" (ship.sh, line 4), which is denied by`,
		"make nested":     `"make nested" runs "git push" (lib/a/Makefile, line 2, target "all"), which is denied by`,
	} {
		assert.Contains(t, evaluateInProject(t, sampleProject.buildFS(), pushDenied, command).Reason(), expected)
	}
}

func TestSpecialProjectFiles(t *testing.T) {
	fsys := sampleProject.buildFS()
	for name, file := range map[string]*fstest.MapFile{
		"fifo.sh":   {Mode: fs.ModeNamedPipe, Data: []byte("git push")},
		"device.sh": {Mode: fs.ModeDevice, Data: []byte("git push")},
		"link.sh":   {Mode: fs.ModeSymlink, Data: []byte("ship.sh")},
		"deep":      {Mode: fs.ModeSymlink, Data: []byte("lib/a")},
	} {
		fsys[projectDir[1:]+"/"+name] = file
	}
	assertProjectLevel(t, fsys, permission.Allow, "bash fifo.sh", "./device.sh", "make -f fifo.sh")
	assertProjectLevel(t, fsys, permission.Deny, "./link.sh", "bash deep/../../ship.sh")
}

func TestScriptsThatCannotBeInterpreted(t *testing.T) {
	for name, text := range map[string]string{
		"syntax error": "if then ((( fi\n",
		"expansion":    "echo {1..99}{1..99}{1..99}{1..99}\n",
		"nesting":      strings.Repeat("(\n", 100) + "ls" + strings.Repeat("\n)", 100) + "\n",
		"functions":    "f() { $X; }\necho {1..99}{1..99}{1..99}{1..99}\n",
		"length":       strings.Repeat("test -f \"$a\" && cp \"$a\" b\n", 30000),
	} {
		t.Run(name, func(t *testing.T) {
			fsys := projectFiles{"plain.sh": text, "push.sh": text + "case $1 in\n  a) if true; then git push; fi ;;\nesac\n"}.buildFS()
			assertProjectLevel(t, fsys, permission.Allow, "bash plain.sh")
			assertProjectLevel(t, fsys, permission.Deny, "bash push.sh", "bash plain.sh; git push")
		})
	}
}

func TestProjectFileLimits(t *testing.T) {
	padding := strings.Repeat("# comment\n", 110_000)
	files := projectFiles{"huge.sh": padding, "push.sh": "git push\n" + padding, "program": "\x7fELF\x00" + padding}
	for index := range 32 {
		files[fmt.Sprintf("%d.sh", index)] = "ls\n"
		files["many.sh"] += fmt.Sprintf("./%d.sh\n", index)
	}
	fsys := files.buildFS()
	assertProjectLevel(t, fsys, permission.Ask, "./huge.sh", "./many.sh")
	assertProjectLevel(t, fsys, permission.Deny, "./push.sh")
	assertProjectLevel(t, fsys, permission.Allow, "./program", files["many.sh"])
	assert.Equal(t, permission.Allow, evaluateInProject(t, fsys, permission.Rules{}, "./huge.sh; ./many.sh").Level)
}
