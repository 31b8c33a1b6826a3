// Package glob holds all of the project's wildcard matching.
package glob

import "strings"

// maxScannedLength is the longest text that MatchStarsMapped searches without copying it.
const maxScannedLength = 256

// MatchStars reports whether text matches pattern, whose only wildcard is *.
// A * matches any bytes, including "/".
func MatchStars(pattern, text string) bool { return matchStars(pattern, text, nil) }

// MatchStarsMapped is MatchStars that treats two bytes as equal if mapping gives them the same value.
func MatchStarsMapped(pattern, text string, mapping *ByteMap) bool {
	if len(text) > maxScannedLength {
		return MatchStars(mapping.Apply(pattern), mapping.Apply(text))
	}
	return matchStars(pattern, text, mapping)
}

// matchStars never backtracks: the leftmost occurrence of each literal is always a correct choice.
func matchStars(pattern, text string, mapping *ByteMap) bool {
	literal, pattern, hasStar := strings.Cut(pattern, "*")
	if !hasStar {
		return mapping.IsEqual(text, literal)
	}
	if !mapping.IsEqual(text[:min(len(literal), len(text))], literal) {
		return false
	}
	for index := 0; index >= 0; index = mapping.findIndex(text, literal) {
		text = text[index+len(literal):]
		literal, pattern, hasStar = strings.Cut(pattern, "*")
		if !hasStar {
			return mapping.IsEqual(text[max(len(text)-len(literal), 0):], literal)
		}
	}
	return false
}

// SplitEnds returns the text before the first of wildcardBytes and the text after the last.
// If text has none of them, both results are text.
func SplitEnds(text, wildcardBytes string) (prefix, suffix string) {
	first := strings.IndexAny(text, wildcardBytes)
	if first < 0 {
		return text, text
	}
	return text[:first], text[strings.LastIndexAny(text, wildcardBytes)+1:]
}

// MayOverlap reports whether some string could match both starPattern, whose wildcard is *, and text,
// in which wildcardBytes delimit unknown parts. It compares only their ends, so it may err towards true.
func MayOverlap(starPattern, text, wildcardBytes string) bool {
	prefix, suffix := SplitEnds(text, wildcardBytes)
	if len(prefix) == len(text) {
		return MatchStars(starPattern, text)
	}
	if !strings.Contains(starPattern, "*") {
		return HasEnds(starPattern, prefix, suffix)
	}
	patternPrefix, patternSuffix := SplitEnds(starPattern, "*")
	return AreEndsCompatible(patternPrefix, patternSuffix, prefix, suffix)
}

// AreEndsCompatible reports whether one string could start with both prefixes and end with both suffixes.
func AreEndsCompatible(prefix, suffix, otherPrefix, otherSuffix string) bool {
	prefixesAgree := strings.HasPrefix(prefix, otherPrefix) || strings.HasPrefix(otherPrefix, prefix)
	suffixesAgree := strings.HasSuffix(suffix, otherSuffix) || strings.HasSuffix(otherSuffix, suffix)
	return prefixesAgree && suffixesAgree
}

// HasEnds reports whether text starts with prefix and, after that, ends with suffix.
func HasEnds(text, prefix, suffix string) bool {
	return strings.HasPrefix(text, prefix) && strings.HasSuffix(text[len(prefix):], suffix)
}
