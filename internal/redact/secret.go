// Package redact recognizes passwords and tokens in command lines and URLs.
package redact

import (
	"slices"
	"strings"
)

var (
	// secretSuffixes end the last word of a secret's name, as in PGPASSWORD and _authToken.
	secretSuffixes = []string{
		"token", "secret", "password", "passwd", "passphrase", "credential", "credentials",
		"apikey", "secretkey", "accesskey", "privatekey",
	}
	// secretWords are secret only as the whole last word: DB_PASS is, BYPASS is not.
	secretWords = []string{"pass", "auth", "authorization", "otp", "bearer", "secrets"}
	// qualifiedSecretWords are secret only after another word: MYSQL_PWD is, PWD is not.
	qualifiedSecretWords = []string{"key", "pwd", "pw", "pat"}
	// publicKeyKinds precede "key" in a name that is no secret.
	publicKeyKinds = []string{
		"public", "pub", "publishable", "sort", "cache", "primary", "foreign", "partition", "hash", "range",
		"idempotency", "project", "issue", "object", "s3", "host", "tag", "label", "routing", "recv", "list",
	}
	// switchPrefixes start the name of a boolean or a count, as in --no-password and USE_AUTH.
	switchPrefixes = []string{"no", "use", "skip", "ask", "with", "show", "enable", "disable", "require", "max", "has", "is"}
	// encodingWords may follow a secret's name, as in SECRET_KEY_BASE and TOKEN_B64.
	encodingWords = []string{"base", "base64", "b64", "json", "value", "string", "hex", "prod", "production", "staging", "dev", "test"}

	// tokenPrefixes start the tokens of well-known services.
	tokenPrefixes = []string{
		"ghp_", "gho_", "ghu_", "ghs_", "ghr_", "github_pat_", "glpat-", "sk-", "sk_live_", "sk_test_", "rk_live_",
		"xoxa-", "xoxb-", "xoxc-", "xoxe-", "xoxp-", "xoxr-", "xoxs-", "xapp-", "AKIA", "ASIA", "AIza", "ya29.",
		"npm_", "pypi-", "hf_", "dckr_pat_", "dop_v1_", "hvs.", "whsec_", "eyJ",
	}
)

const (
	minTokenBodyLength = 8  // after a prefix in tokenPrefixes
	minRandomRunLength = 25 // of letters and digits, in a token of unknown format
	minUserTokenLength = 16 // of a URL's user name that is taken for a token
)

// IsSecretName reports whether name, a variable, option, header or parameter name, denotes a
// secret value. API_TOKEN and --api-key do; TOKEN_FILE, MAX_TOKENS and SSH_AUTH_SOCK do not.
func IsSecretName(name string) bool {
	rest, last := cutLastWord(name)
	for rest != "" && (containsFold(encodingWords, last) || strings.Trim(last, "0123456789") == "") {
		rest, last = cutLastWord(rest)
	}
	_, previous := cutLastWord(rest)
	switch {
	case containsFold(switchPrefixes, previous):
		return false
	case containsFold(qualifiedSecretWords, last):
		return previous != "" && !containsFold(publicKeyKinds, previous)
	}
	return containsFold(secretWords, last) || slices.ContainsFunc(secretSuffixes, func(suffix string) bool {
		return strings.EqualFold(last[max(0, len(last)-len(suffix)):], suffix)
	})
}

// ContainsSecret reports whether word may contain a password or token. It is stricter than
// [Text]: any long run of letters and digits counts, including a commit hash.
func ContainsSecret(word string) bool {
	return hasRandomRun(word) || Text(word) != word
}

// cutLastWord splits name before its last word. Words are separated by "_", "-" or ".".
func cutLastWord(name string) (rest, last string) {
	index := strings.LastIndexAny(name, "_-.")
	return name[:max(index, 0)], name[index+1:]
}

func containsFold(words []string, word string) bool {
	return slices.ContainsFunc(words, func(candidate string) bool {
		return len(candidate) == len(word) && strings.EqualFold(candidate, word)
	})
}

// isKnownToken reports whether word has the format of a well-known service's token.
// An identifier such as npm_config_registry has no digit or upper-case letter, and does not.
func isKnownToken(word string) bool {
	return len(word) > minTokenBodyLength && slices.ContainsFunc(tokenPrefixes, func(prefix string) bool {
		body, hasPrefix := strings.CutPrefix(word, prefix)
		if !hasPrefix || len(body) < minTokenBodyLength {
			return false
		}
		isIdentifier := strings.Trim(body, "abcdefghijklmnopqrstuvwxyz_-.") == ""
		return !isIdentifier || len(body) >= minUserTokenLength && !strings.ContainsAny(body, "_-.")
	})
}

// hasRandomRun reports whether word has minRandomRunLength consecutive letters and digits, at least one a digit.
func hasRandomRun(word string) bool {
	for run := range strings.FieldsFuncSeq(word, func(c rune) bool { return !isAlphanumeric(c) }) {
		if len(run) >= minRandomRunLength && strings.ContainsAny(run, "0123456789") {
			return true
		}
	}
	return false
}

func isAlphanumeric(c rune) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
}
