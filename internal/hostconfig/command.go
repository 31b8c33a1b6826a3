package hostconfig

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"

	"github.com/permission/permission/internal/hook"
	"github.com/permission/permission/internal/shell"
)

const testCallTimeout = 30 * time.Second

// testCommand changes the gate, so it asks under any settings. It is only evaluated.
const testCommand = "permission rules allow doctor-test-call"

// A Command is a registered "permission hook" command.
type Command struct {
	text        string
	assignments string   // the variable assignments that text starts with
	env         []string // the same, expanded
	argv        []string
}

// parseCommand reports whether text is a call of this program's hook, optionally followed by "|| …".
func parseCommand(text string) (Command, bool) {
	call := findFirstCall(text)
	if call == nil {
		return Command{}, false
	}
	config := &expand.Config{Env: expand.ListEnviron(os.Environ()...)}
	argv, err := expand.Fields(config, call.Args...)
	if err != nil || len(argv) == 0 || !isOwnProgram(argv[0]) || !slices.Contains(argv[1:], "hook") {
		return Command{}, false
	}
	command := Command{text: text, assignments: text[:call.Args[0].Pos().Offset()], argv: argv}
	for _, assignment := range call.Assigns {
		value, err := expand.Literal(config, assignment.Value)
		if err != nil {
			return Command{}, false
		}
		command.env = append(command.env, assignment.Name.Value+"="+value)
	}
	return command, true
}

func findFirstCall(text string) *syntax.CallExpr {
	file, err := syntax.NewParser().Parse(strings.NewReader(text), "")
	if err != nil || len(file.Stmts) != 1 {
		return nil
	}
	statement := file.Stmts[0]
	if list, isList := statement.Cmd.(*syntax.BinaryCmd); isList && list.Op == syntax.OrStmt {
		statement = list.X
	}
	call, _ := statement.Cmd.(*syntax.CallExpr)
	return call
}

// isOwnProgram also accepts the name under which this process runs, since the program may have been renamed.
func isOwnProgram(path string) bool {
	getName := func(path string) string { return strings.TrimSuffix(filepath.Base(path), ".exe") }
	return getName(path) == "permission" || getName(path) == getName(os.Args[0])
}

// formatCommand returns argv as shell text.
func formatCommand(argv []string) (string, error) {
	for _, argument := range argv {
		// Some hosts expand variables in their settings, even between quotes.
		if strings.Contains(argument, "$") || strings.ContainsFunc(argument, unicode.IsControl) {
			return "", fmt.Errorf(`%q cannot be part of a hook's command: it contains "$" or a control character`, argument)
		}
	}
	return shell.QuoteArgv(argv), nil
}

// SendTestCall starts the command with a payload from host, and returns an error unless it restricts that call.
func (c Command) SendTestCall(ctx context.Context, host *hook.Host) error {
	payload, err := host.FormatTestPayload(testCommand)
	if err != nil {
		return err
	}
	if _, err := exec.LookPath(c.argv[0]); err != nil {
		return fmt.Errorf("the program %s is missing or not executable; %s", c.argv[0], formatInstallHint(host))
	}
	ctx, cancel := context.WithTimeout(ctx, testCallTimeout)
	defer cancel()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, c.argv[0], c.argv[1:]...)
	cmd.Env = append(os.Environ(), c.env...)
	cmd.Stdin = strings.NewReader(payload)
	cmd.Stderr = &stderr
	cmd.WaitDelay = time.Second
	output, err := cmd.Output()
	message := strings.Join(strings.Fields(stderr.String()), " ")
	switch {
	case err != nil:
		return fmt.Errorf("the hook failed on a test call (%w): %s", err, message)
	case !hook.IsRestrictiveReply(output):
		return fmt.Errorf("the hook did not stop the test call %q: %s", testCommand, c.text)
	case message != "":
		return fmt.Errorf("the hook printed a warning: %s", message)
	}
	return nil
}

func formatInstallHint(host *hook.Host) string {
	return fmt.Sprintf(`run "permission install %s"`, host.Name)
}
