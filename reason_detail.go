package permission

import "unique"

// reasonDetail is what [Decision.Reason] says beyond the exported fields.
type reasonDetail struct {
	cause          reasonCause
	subject        string // what the cause is about
	message        string // the advice for the rule
	projectCommand string // a clause about the command in a project file that Part runs
	otherCauses    string // sentences about whatever else asks in the request
}

// A reasonCause tells apart the cases that have the same [Source].
type reasonCause uint8

const (
	causeUsual          reasonCause = iota // Rule is a rule, a danger's id, or a [shell.Cause]
	causeDangerPattern                     // Rule is a regular expression
	causePossibleMatch                     // Rule is a deny or ask rule that may match
	causeUnknownShell                      // the subject is Request.Shell
	causeRedirect                          // the subject is a file that a baseline command is redirected to
	causeEffectNotShown                    // the subject is a baseline entry that does not show an effect
)

func (d Decision) getDetail() reasonDetail {
	if d.detail == (unique.Handle[reasonDetail]{}) {
		return reasonDetail{}
	}
	return d.detail.Value()
}

func (d *Decision) setDetail(detail reasonDetail) {
	if detail != (reasonDetail{}) {
		d.detail = unique.Make(detail)
	}
}

// withCause returns d with the cause that makes it ask. An allow needs none.
func (d Decision) withCause(cause reasonCause, subject string) Decision {
	if d.Level != Allow {
		d.setDetail(reasonDetail{cause: cause, subject: subject})
	}
	return d
}
