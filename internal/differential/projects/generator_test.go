//go:build unix

package projects

import (
	"encoding/json/v2"
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"strings"
)

// A generator builds a project as a chain of tasks, each of which runs the next in a random way.
// Commands name files relative to the project's root, and every task starts there.
type generator struct {
	random    *rand.Rand
	files     map[string]string
	scripts   map[string]map[string]string // by the directory of their package.json
	taskCount int
	hasNPM    bool
}

// generateProject returns the files of a project and the command that starts its chain, which ends with lastCommand.
func generateProject(seed uint64, lastCommand string) (files map[string]string, command string) {
	g := generator{
		random:  rand.New(rand.NewPCG(seed, 0)), //nolint:gosec // The sequence must be reproducible.
		files:   map[string]string{"Makefile": "unused:\n\tgit push\n", "sub/Makefile": "unused:\n\tgit push\n", "sub/empty/.keep": "", "bin/.keep": ""},
		scripts: map[string]map[string]string{".": {"unused": "git push"}, "sub": {"unused": "git push"}},
	}
	command = lastCommand
	for range 1 + g.random.IntN(4) {
		command = g.addTask(g.decorate(command))
	}
	files = maps.Clone(g.files)
	for dir, scripts := range g.scripts {
		manifest, _ := json.Marshal(map[string]map[string]string{"scripts": scripts}, json.Deterministic(true)) // strings always encode
		files[path.Join(dir, "package.json")] = string(manifest)
	}
	return files, command
}

// choose returns one of templates, with TASK and COMMAND filled in.
func (g *generator) choose(name, command string, templates ...string) string {
	return fillTemplate(templates[g.random.IntN(len(templates))], name, command)
}

func fillTemplate(template, name, command string) string {
	return strings.NewReplacer("TASK", name, "COMMAND", command).Replace(template)
}

func (g *generator) decorate(command string) string {
	return g.choose("", command, "COMMAND", "COMMAND", "echo start && COMMAND", "if true; then COMMAND; fi", "( COMMAND ) | cat",
		"for i in 1; do COMMAND; done", "rm -rf build; COMMAND", "x=$( COMMAND )")
}

// addTask defines a task that runs command, and returns a command that runs the task.
func (g *generator) addTask(command string) string {
	g.taskCount++
	name := fmt.Sprintf("task%d", g.taskCount)
	switch kind := g.random.IntN(5); {
	case kind == 0 && !g.hasNPM: // npm starts slowly
		g.hasNPM = true
		return g.addPackageScript(name, command)
	case kind <= 2:
		return g.addMakeTarget(name, strings.ReplaceAll(command, "$", "$$"))
	}
	return g.addShellScript(name, command)
}

func (g *generator) addShellScript(name, command string) string {
	g.files["bin/"+name+".sh"] = g.choose(name, command,
		"#!/bin/sh\nCOMMAND\n",
		"#!/usr/bin/env bash\nset -eu\ncd \"$(dirname \"$0\")/..\"\nCOMMAND\n",
		"#!/bin/bash\nmain() {\n  COMMAND\n}\nmain \"$@\"\n",
		"#!/bin/sh\ncase \"$1\" in\n  go) COMMAND ;;\nesac\n",
		"#!/bin/bash\nCOMMAND\nexit\nthis ( does not parse\n")
	g.files["bin/"+name+"-outer"] = fillTemplate("#!/bin/sh\nexec \"$(dirname \"$0\")/TASK.sh\" \"$@\"\n", name, "")
	return g.choose(name, "", "bash bin/TASK.sh go", "./bin/TASK.sh go", "env A=1 bin/TASK.sh go", "bin/TASK-outer go", "bash -e sub/../bin/TASK.sh go")
}

func (g *generator) addPackageScript(name, command string) string {
	if g.random.IntN(2) == 0 {
		g.scripts["sub"][name] = "cd .. && " + command
		return g.choose(name, "", "npm --prefix sub run TASK", "npm run TASK --prefix=sub", "(cd sub/empty && npm run-script TASK)")
	}
	g.scripts["."][name] = "true"
	g.scripts["."][g.choose(name, "", "TASK", "preTASK", "postTASK")] = command
	return g.choose(name, "", "npm run TASK", "npm -s run TASK --if-present", "(cd bin && npm run TASK)")
}

func (g *generator) addMakeTarget(name, command string) string {
	switch g.random.IntN(4) {
	case 0:
		g.files["sub/Makefile"] += fillTemplate("TASK:\n\tcd .. && COMMAND\n", name, command)
		return g.choose(name, "", "make -C sub TASK", "make --directory=sub -j 2 TASK", "(cd sub && make TASK)")
	case 1:
		g.files[name+".mk"] = fillTemplate(".PHONY: TASK\nTASK: ; COMMAND\n", name, command)
		g.files["Makefile"] += "include " + name + ".mk\n"
		return g.choose(name, "", "make -f TASK.mk", "make TASK")
	}
	g.files["Makefile"] += g.choose(name, command,
		"TASK:\n\t@true\n\n\t-COMMAND\n",
		"TASK: TASK-first\nTASK-first:\n\ttrue && \\\n\tCOMMAND\n",
		"TASK_TEXT = COMMAND\nTASK:\n\t$(TASK_TEXT)\n",
		"TASK:\n\t$(MAKE) TASK-inner\nTASK-inner:\n\tCOMMAND\n",
		"define TASK_LINES\n@true\nCOMMAND\nendef\nTASK:\n\t$(call TASK_LINES)\n",
		"TASK: x.TASK\n%.TASK:\nifndef UNSET\n\tCOMMAND\nendif\n")
	return g.choose(name, "", "make TASK", "make -s TASK A=1")
}
