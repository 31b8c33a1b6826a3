// Package permission decides whether an agent's shell command or tool call is
// allowed, needs a person's approval, or is denied.
//
// It evaluates the commands that a shell would run. A deny rule for "git push"
// matches "git status && git -C . push", and a commit message that mentions
// "rm -rf" is only data. The package executes nothing, reads no clock, network
// or process environment, and reads files only through [Request].FS.
//
// Call [Compile] once for the user's rules, and then [Evaluate] before each
// action. If the decision is [Ask], [Suggest] returns the "Always allow" choices
// to show. [Explain] returns the decision for each command in a request.
// Package store keeps the rules in a file.
//
// # Terms
//
//   - A group is an allow, an ask and a deny list of rules. [Settings] has one
//     group for commands, and one for tools, paths and domains.
//   - A board is a named scope, such as a project, that may replace either group
//     with its own. See [BoardSettings].
//   - A [Danger] is a built-in pattern for a destructive action. It asks unless
//     an allow rule covers it.
//   - The baseline lists everyday commands that need no allow rule. See
//     [BuiltinBaseline].
//   - The [Policy] decides a command that nothing else decides.
//   - Managed rules are an administrator's deny and ask rules, which apply on
//     every board. See [Env.WithManaged].
package permission
