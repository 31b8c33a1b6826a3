package redact

import (
	"slices"
	"strings"
)

const mask = "***"

// passwordOptions are a program's options that take a password although their names do not say so.
type passwordOptions struct {
	programs []string
	attached string   // takes a password in the same word: -pSECRET
	separate string   // takes a password in the next word
	login    []string // take USER:PASSWORD
}

var passwordOptionTable = []passwordOptions{
	{programs: []string{"mysql", "mysqldump", "mysqladmin", "mysqlimport", "mariadb", "mariadb-dump", "7z", "unrar"}, attached: "-p"},
	{programs: []string{"sshpass", "login", "mongo", "mongosh", "mongodump", "mongorestore"}, attached: "-p", separate: "-p"},
	{programs: []string{"redis-cli", "valkey-cli"}, separate: "-a"},
	{programs: []string{"sqlcmd", "zip", "unzip"}, attached: "-P", separate: "-P"},
	{programs: []string{"curl"}, login: []string{"-u", "-su", "-sSu", "-U", "--user", "--proxy-user"}},
	{programs: []string{"http", "https", "xh"}, login: []string{"-a"}},
}

var (
	secretParameters = []string{"key", "sig", "signature", "x-amz-signature", "x-goog-signature", "code", "pwd"}
	secretHeaders    = []string{"cookie", "set-cookie"}
	authSchemes      = []string{"bearer", "basic", "token", "digest", "apikey"}
)

// Text returns s, a command line or URL, with each inline password and token replaced by "***".
// Commit hashes, paths and references to variables are kept.
func Text(s string) string {
	r := redactor{text: s}
	for r.offset < len(s) {
		if name := r.readName(); name != "" {
			r.redactAfterName(name)
		} else {
			r.skipPunctuation()
		}
	}
	if r.copiedLength == 0 {
		return s
	}
	return string(r.output) + s[r.copiedLength:]
}

// A redactor makes one pass over text.
type redactor struct {
	text         string
	offset       int
	output       []byte
	copiedLength int             // of the prefix of text that output represents
	openQuote    byte            // the quote that encloses offset, or 0
	options      passwordOptions // of the current command's program
	previousName string
}

func (r *redactor) rest() string { return r.text[r.offset:] }

func (r *redactor) readName() string {
	start := r.offset
	for r.offset < len(r.text) && isNameByte(r.text[r.offset]) {
		r.offset++
	}
	return r.text[start:r.offset]
}

func isNameByte(c byte) bool { return isAlphanumeric(rune(c)) || c == '_' || c == '-' || c == '.' }

func (r *redactor) skipPunctuation() {
	switch c := r.text[r.offset]; {
	case c == r.openQuote:
		r.openQuote = 0
	case r.openQuote == 0 && (c == '"' || c == '\''):
		r.openQuote = c
	case r.openQuote == 0 && (c == ';' || c == '|' || c == '&'):
		r.options = passwordOptions{}
	}
	r.offset++
}

// skipPrefix advances past prefix, and reports whether it was there.
func (r *redactor) skipPrefix(prefix string) bool {
	hasPrefix := strings.HasPrefix(r.rest(), prefix)
	if hasPrefix {
		r.offset += len(prefix)
	}
	return hasPrefix
}

func (r *redactor) skipAny(characters string) {
	r.offset = len(r.text) - len(strings.TrimLeft(r.rest(), characters))
}

// redactAfterName masks name, which ends at offset, or the secret that it introduces.
func (r *redactor) redactAfterName(name string) {
	start := r.offset - len(name)
	preceding := r.text[max(0, start-1):start]
	followsSet := r.previousName == "set"
	r.previousName = name
	isQuoted := strings.ContainsAny(preceding, `"'{`)
	switch {
	case preceding == "$":
	case isKnownToken(name):
		r.maskRange(start, r.offset)
	case r.skipPrefix("://"):
		r.redactUserInfo()
	case name[0] == '-':
		r.redactOption(name)
	case r.skipPrefix("="):
		isSecretParameter := strings.ContainsAny(preceding, "?&") && containsFold(secretParameters, name)
		if isSecretParameter || IsSecretName(name) {
			r.redactValue()
		}
	case strings.EqualFold(name, "authorization"), isQuoted && (IsSecretName(name) || containsFold(secretHeaders, name)):
		r.redactField(name)
	case name == "Bearer", followsSet && IsSecretName(name):
		r.redactNextWord()
	default:
		r.selectProgram(name)
	}
}

func (r *redactor) selectProgram(name string) {
	for _, options := range passwordOptionTable {
		if slices.Contains(options.programs, name) {
			r.options = options
		}
	}
}

func (r *redactor) redactOption(name string) {
	start := r.offset - len(name)
	switch {
	case slices.Contains(r.options.login, name):
		r.skipAny(" =")
		r.redactLogin()
	case len(name) > 2 && name[1] != '-' && slices.Contains(r.options.login, name[:2]):
		r.redactLogin()
	case name == r.options.separate && strings.HasPrefix(r.rest(), " "):
		r.redactNextWord()
	case r.options.attached != "" && strings.HasPrefix(name, r.options.attached):
		r.offset = start + len(r.options.attached)
		r.redactValue()
	case !IsSecretName(name):
	case r.skipPrefix("="):
		r.redactValue()
	default:
		r.redactNextWord()
	}
}

// redactLogin masks the password in USER:PASSWORD.
func (r *redactor) redactLogin() {
	if strings.HasPrefix(r.rest(), `"`) || strings.HasPrefix(r.rest(), "'") {
		r.skipPunctuation()
	}
	start := r.offset
	if isKnownToken(r.readName()) {
		r.maskRange(start, r.offset)
	}
	for r.offset < len(r.text) && !strings.ContainsRune(": \t\n\"'", rune(r.text[r.offset])) {
		r.offset++
	}
	if r.skipPrefix(":") {
		r.redactValue()
	}
}

// redactField masks the value of a header or of a JSON member, after any authentication scheme.
func (r *redactor) redactField(name string) {
	if strings.HasPrefix(r.rest(), `":`) || strings.HasPrefix(r.rest(), `':`) {
		r.skipPunctuation()
	} else if r.isAtProse(name) {
		return
	}
	if !r.skipPrefix(":") && !r.skipPrefix(`\":`) {
		return
	}
	r.skipAny(" ")
	start := r.offset
	if !containsFold(authSchemes, r.readName()) || !r.skipPrefix(" ") {
		r.offset = start
	}
	r.redactValue()
	for containsFold(secretHeaders, name) && r.skipPrefix("; ") {
		r.redactValue()
	}
}

// isAtProse reports whether name is more likely the label of a message, as in "auth: add login", than a header.
func (r *redactor) isAtProse(name string) bool {
	return containsFold([]string{"auth", "pass", "secrets"}, name) && strings.HasPrefix(r.rest(), ": ")
}

// redactUserInfo masks the password of the URL whose authority starts at offset, and a user name that is a token.
func (r *redactor) redactUserInfo() {
	authority := r.rest()
	if end := strings.IndexAny(authority, "/ \t\n"); end >= 0 {
		authority = authority[:end]
	}
	userInfo := authority[:max(0, strings.LastIndexByte(authority, '@'))]
	user, password, _ := strings.Cut(userInfo, ":")
	start := r.offset
	if (len(user) >= minUserTokenLength || isKnownToken(user)) && !isReference(user) {
		r.maskRange(start, start+len(user))
	}
	if password != "" && !isReference(password) {
		r.maskRange(start+len(user)+1, start+len(userInfo))
	}
}
