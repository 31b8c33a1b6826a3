package pathpattern

import (
	"path"
	"strings"

	"github.com/permission/permission/internal/fspath"
	"github.com/permission/permission/internal/glob"
)

// wildcardBytes delimit the parts of a pattern or of a path that stand for other text.
const wildcardBytes = glob.ShellWildcards + `\` + fspath.UnknownPart

// minEvidenceLength is the length of literal text that two wildcard segments must share to match plausibly. A dot is too little.
const minEvidenceLength = 2

type segmentKind uint8

const (
	literalSegment segmentKind = iota
	starSegment                // its only wildcard is *
	complexSegment
)

// A segmentPattern is one compiled segment of a pattern. It is already folded if the index ignores case.
type segmentPattern struct {
	text           string
	prefix, suffix string // the literal ends of text
	kind           segmentKind
}

func compileSegment(text string) segmentPattern {
	if literal, isLiteral := glob.Unescape(text); isLiteral {
		return newLiteralSegment(literal)
	}
	pattern := segmentPattern{text: text, kind: starSegment}
	pattern.prefix, pattern.suffix = glob.SplitEnds(text, wildcardBytes)
	if strings.ContainsAny(text, `?[\`) {
		pattern.text = glob.EscapeBraces(text)
		pattern.kind = complexSegment
	}
	return pattern
}

func newLiteralSegment(text string) segmentPattern {
	return segmentPattern{text: text, prefix: text, suffix: text}
}

// matches reports whether the literal name matches p.
func (p *segmentPattern) matches(name string, mapping *glob.ByteMap) bool {
	switch p.kind {
	case literalSegment:
		return mapping.IsEqual(p.text, name)
	case starSegment:
		return glob.MatchStarsMapped(p.text, name, mapping)
	default:
		return glob.Match(p.text, mapping.Apply(name))
	}
}

// An inexactSegment is a segment of a path that stands for several names: a shell glob, or one with an unknown part.
type inexactSegment struct {
	text           string
	prefix, suffix string // the literal ends of text
	hasUnknown     bool
}

func isInexact(segment string, isGlob bool) bool {
	return isGlob && strings.ContainsAny(segment, `*?[\`) || strings.Contains(segment, fspath.UnknownPart)
}

func newInexactSegment(text string, isGlob bool, mapping *glob.ByteMap) inexactSegment {
	wildcards := fspath.UnknownPart
	if isGlob {
		text = glob.WidenBrackets(text)
		wildcards = wildcardBytes
	}
	segment := inexactSegment{text: mapping.Apply(text), hasUnknown: strings.Contains(text, fspath.UnknownPart)}
	segment.prefix, segment.suffix = glob.SplitEnds(segment.text, wildcards)
	return segment
}

func (s *inexactSegment) hasLiteralEnd() bool { return s.prefix != "" || s.suffix != "" }

// mayMatch reports whether a name that s stands for could match pattern.
func (s *inexactSegment) mayMatch(pattern *segmentPattern) bool {
	switch {
	case s.hasUnknown && !s.hasLiteralEnd():
		return true
	case strings.HasPrefix(pattern.prefix, ".") && s.prefix == "":
		// No glob matches a leading dot, and "$name.json" is unlikely to have one. "${dir}.env" does.
		return s.hasUnknown && pattern.matches(s.suffix, nil)
	case pattern.kind == literalSegment && !s.hasUnknown:
		return glob.MatchShell(s.text, pattern.text)
	case pattern.kind == literalSegment:
		return glob.HasEnds(pattern.text, s.prefix, s.suffix)
	}
	return glob.AreEndsCompatible(pattern.prefix, pattern.suffix, s.prefix, s.suffix)
}

// isPlausible reports whether a match that mayMatch found rests on more than wildcards, as
// "*.p*" against "*.pem" does not. isDirectory says that the path continues after s.
func (s *inexactSegment) isPlausible(pattern *segmentPattern, isDirectory bool) bool {
	if pattern.kind == literalSegment {
		hasExtension := len(path.Ext(pattern.text)) > 0 && !strings.HasPrefix(pattern.text, ".")
		return s.hasLiteralEnd() || !s.hasUnknown && (!isDirectory || !hasExtension)
	}
	return min(len(s.prefix), len(pattern.prefix)) >= minEvidenceLength || min(len(s.suffix), len(pattern.suffix)) >= minEvidenceLength
}
