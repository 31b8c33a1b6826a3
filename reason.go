package permission

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/permission/permission/internal/analysis"
	"github.com/permission/permission/internal/catalog"
	"github.com/permission/permission/internal/danger"
	"github.com/permission/permission/internal/redact"
	"github.com/permission/permission/internal/shell"
)

// Why a request is unreadable, besides the causes that the analysis gives.
const (
	causeBlank         shell.Cause = "blank"
	causeLimitExceeded shell.Cause = "past-limit"
	causeInternalError shell.Cause = "internal-error"
)

// Reason explains the decision on one line, for a person or a model. Passwords and tokens in it are redacted, control
// characters are escaped, and a long Part is truncated.
func (d Decision) Reason() string {
	reason := d.describe()
	if d.getDetail().message != "" {
		reason += " Advice: " + removeQuotes(quoteUpTo(d.getDetail().message, maxMessageLength))
	}
	return reason + d.getDetail().otherCauses
}

func (d Decision) describe() string {
	part, rule := quote(d.Part)+d.getDetail().projectCommand, quote(d.Rule)
	switch d.Source {
	case SourceDenyList:
		return fmt.Sprintf("%s is denied by %s deny rule %s; do not try it another way.", part, d.describeOwner(), rule)
	case SourceAskList:
		return fmt.Sprintf("%s needs approval because of %s ask rule %s.", part, d.describeOwner(), rule)
	case SourceDanger:
		return fmt.Sprintf("%s needs approval because it %s.", part, d.describeDanger())
	case SourceUnreadable:
		return d.describeUnreadable()
	case SourceAllowList:
		return fmt.Sprintf("%s is allowed by %s allow rule %s.", part, d.describeOwner(), rule)
	case SourceBaseline:
		return fmt.Sprintf("%s is allowed by the baseline entry %s.", part, rule)
	case SourcePolicy:
		if d.Level == Allow {
			return part + " is allowed because no rule or danger stops it."
		}
		return fmt.Sprintf("%s needs approval because the policy is allowlist and %s.", part, d.describeUnlisted())
	case SourceUnlisted:
		return fmt.Sprintf("The tool %s needs approval because it is on no list.", part)
	default:
		return "Nothing is allowed without approval until the error in the permission settings is fixed."
	}
}

func (d Decision) describeOwner() string {
	switch {
	case d.Managed:
		return "the managed"
	case d.Board:
		return "this board's"
	}
	return "the"
}

func (d Decision) describeDanger() string {
	if spec := catalog.FindDanger(d.Rule); spec != nil && d.getDetail().cause != causeDangerPattern {
		return formatDanger(spec)
	}
	return "matches the danger pattern " + quote(d.Rule)
}

func formatDanger(spec *catalog.DangerSpec) string { return spec.Reason + " (" + spec.ID + ")" }

func (d Decision) describeUnlisted() string {
	switch d.getDetail().cause {
	case causeRedirect:
		return "the baseline does not allow the redirect to " + quote(d.getDetail().subject)
	case causeEffectNotShown:
		return fmt.Sprintf("it has an option, a script or an effect that the baseline entry %s does not allow", quote(d.getDetail().subject))
	default:
		return "no allow rule or baseline entry matches it"
	}
}

var unreadableExplanations = []struct {
	cause       shell.Cause
	explanation string
}{
	{causeBlank, "the command is blank"},
	{causeLimitExceeded, "it exceeds a limit on length, nesting depth or work; split it into smaller commands"},
	{causeInternalError, "the permission check failed on it, which is a bug; write it more simply"},
	{shell.SyntaxError, "it has a syntax error, or syntax that cannot be analyzed; write it in plain shell syntax"},
	{shell.DialectDependent, "shells differ on what it would run; write it in plain shell syntax"},
	{shell.DynamicCode, "it runs code that the text does not show; write the commands out"},
	{analysis.DynamicProgram, "the program that it runs comes from an expansion; write the name out"},
	{analysis.DynamicSubcommand, "its subcommand comes from an expansion; write the subcommand out"},
}

func (d Decision) describeUnreadable() string {
	explanation := fmt.Sprintf("it may match %s rule %s; write its words out, without variables, globs or wrappers", d.describeOwner(), quote(d.Rule))
	for _, known := range unreadableExplanations {
		if d.getDetail().cause == causeUsual && string(known.cause) == d.Rule {
			explanation = known.explanation
		}
	}
	if d.getDetail().cause == causeUnknownShell {
		explanation = fmt.Sprintf("the shell %s is not one of bash, zsh, sh, powershell and cmd", quote(d.getDetail().subject))
	}
	subject := "The request"
	if d.Part != "" {
		subject = quote(d.Part) + d.getDetail().projectCommand
	}
	if d.Level == Deny {
		return fmt.Sprintf("%s is refused because %s.", subject, explanation)
	}
	return fmt.Sprintf("%s needs approval because %s.", subject, explanation)
}

// describeOtherFindings returns a sentence for each danger of a command after the first.
func describeOtherFindings(findings []danger.Finding) string {
	var sentences strings.Builder
	seen := []string{findings[0].ID}
	for i := range findings {
		if id := findings[i].ID; !slices.Contains(seen, id) {
			seen = append(seen, id)
			sentences.WriteString(" It also " + formatDanger(findings[i].DangerSpec) + ".")
		}
	}
	return sentences.String()
}

// describeOtherCauses returns sentences about everything that asks besides the deciding cause, so that whoever
// approves the request knows all that it does. Commands that only the policy stops are left out.
func (e *evaluator) describeOtherCauses(deciding *outcome) string {
	const (
		maxDescribedWithRepeats = 5 // after these, a rule is described only once
		maxDescribed            = 20
	)
	described := []*outcome{deciding}
	omittedCount := 0
	for i := range e.outcomes {
		other := &e.outcomes[i]
		isRepeated := func(o *outcome) bool { return o.Rule == other.Rule && o.Part == other.Part }
		switch {
		case other.Level != Ask || other.Source == SourcePolicy || other.Source == SourceInvalid || slices.ContainsFunc(described, isRepeated):
		case len(described) > maxDescribedWithRepeats && slices.ContainsFunc(described, func(o *outcome) bool { return o.Rule == other.Rule }):
			omittedCount++
		case len(described) > maxDescribed:
			omittedCount++
		default:
			described = append(described, other)
		}
	}
	var description strings.Builder
	for _, other := range described[1:] {
		description.WriteString(" Also, " + other.Reason())
	}
	if omittedCount > 0 {
		fmt.Fprintf(&description, " Further commands that need approval: %d.", omittedCount)
	}
	return description.String()
}

const (
	maxQuotedLength  = 200
	maxMessageLength = 1000
)

// quote makes users' text safe to show on one line.
func quote(text string) string { return quoteUpTo(text, maxQuotedLength) }

func quoteUpTo(text string, maxLength int) string {
	const redactionMargin = 4096 // so that a secret is recognized even if truncation would cut it
	text = redact.Text(text[:min(len(text), maxLength+redactionMargin)])
	if len(text) > maxLength {
		end := maxLength
		for end > maxLength-utf8.UTFMax && !utf8.RuneStart(text[end]) {
			end--
		}
		text = text[:end] + "…"
	}
	return strconv.Quote(text)
}

// removeQuotes returns a result of [quote] for use in a sentence, with its control characters still escaped.
func removeQuotes(quoted string) string {
	return strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`)
}
