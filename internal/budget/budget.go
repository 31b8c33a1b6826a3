// Package budget bounds the work done for one request.
//
// Work is counted and never timed, so the same request always gets the same decision.
package budget

const (
	// Limit is the number of work units that one request may consume, in addition to one pass over its text.
	Limit = 16 << 20

	unitsPerTextByte = 8
	minTextUnits     = 64
)

// A Budget counts the work done for one request. The zero value is a full budget.
type Budget struct{ used int }

// Consume charges cheap steps, such as comparisons of two words, and reports whether they may be done.
func (b *Budget) Consume(steps int) bool {
	b.used += steps
	return !b.IsExhausted()
}

// ConsumeText charges for text that is expanded, copied or parsed again, and reports whether that may be done.
func (b *Budget) ConsumeText(byteCount int) bool {
	return b.Consume(minTextUnits + byteCount*unitsPerTextByte)
}

// Exhaust records that the request exceeded another limit, such as the nesting depth.
func (b *Budget) Exhaust() { b.used = max(b.used, Limit+1) }

// IsExhausted reports whether the request has exceeded a limit, so that work must stop.
func (b *Budget) IsExhausted() bool { return b.used > Limit }

// Used returns the number of units consumed.
func (b *Budget) Used() int { return b.used }
