package toolrule

import (
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/net/idna"
)

// maxHostLength bounds the work of converting a host. It is well above the 253 bytes of a DNS name.
const maxHostLength = 1024

// parseHost returns the normalized host of address, which need not have a scheme, or "".
// Browsers end the host at a backslash and curl does not: endsAtBackslash selects one.
func parseHost(address string, endsAtBackslash bool) string {
	authority := cutScheme(strings.TrimSpace(removeLineBreaks(address)))
	terminators := `/?#`
	if endsAtBackslash {
		terminators = `/?#\`
	}
	if end := strings.IndexAny(authority, terminators); end >= 0 {
		authority = authority[:end]
	}
	authority = authority[strings.LastIndexByte(authority, '@')+1:]
	return normalizeHost(cutPort(authority))
}

// removeLineBreaks removes the characters that URL parsers skip.
func removeLineBreaks(address string) string {
	return strings.Map(func(c rune) rune {
		if c == '\t' || c == '\n' || c == '\r' {
			return -1
		}
		return c
	}, address)
}

// cutScheme removes the scheme of address and the slashes after it. After http: and https:, the slashes are optional.
func cutScheme(address string) string {
	scheme, rest, hasColon := strings.Cut(address, ":")
	isWeb := strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https")
	switch {
	case strings.EqualFold(scheme, "file"):
		return ""
	case hasColon && (isWeb || strings.HasPrefix(rest, "//") && !strings.ContainsAny(scheme, `/\?#@`)):
		return strings.TrimLeft(rest, `/\`)
	}
	return strings.TrimPrefix(address, "//")
}

// cutPort returns the host in authority, without the brackets of an IPv6 address.
func cutPort(authority string) string {
	if inner, isBracketed := strings.CutPrefix(authority, "["); isBracketed {
		host, _, _ := strings.Cut(inner, "]")
		return host
	}
	host, _, _ := strings.Cut(authority, ":")
	return host
}

// normalizeHost returns the form of host that is equal for each way to write it.
func normalizeHost(host string) string {
	if decoded, err := url.PathUnescape(host); err == nil {
		host = decoded
	}
	if len(host) > maxHostLength {
		return ""
	}
	host = strings.TrimRight(toASCIIHost(host), ".")
	if address, isAddress := parseIPAddress(host); isAddress {
		return address.String()
	}
	return host
}

// parseIPAddress parses an IPv6 address, or an IPv4 address in any form that inet_aton accepts, such as 0x7f.1.
func parseIPAddress(host string) (netip.Addr, bool) {
	if strings.Contains(host, ":") {
		address, err := netip.ParseAddr(host)
		return address.Unmap(), err == nil
	}
	partCount := strings.Count(host, ".") + 1
	if host == "" || host[0] < '0' || host[0] > '9' || partCount > 4 {
		return netip.Addr{}, false
	}
	var octets [4]byte
	for i, part := range strings.Split(host, ".") {
		octetCount := 1
		if i == partCount-1 {
			octetCount = len(octets) - i
		}
		value, err := strconv.ParseUint(part, 0, 8*octetCount)
		if err != nil {
			return netip.Addr{}, false
		}
		for j := i + octetCount - 1; j >= i; j-- {
			octets[j] = byte(value & 0xff)
			value >>= 8
		}
	}
	return netip.AddrFrom4(octets), true
}

// toASCIIHost returns host in lower case, with each international label in its xn-- form.
func toASCIIHost(host string) string {
	if !strings.ContainsFunc(host, func(c rune) bool { return c > '~' }) {
		return strings.ToLower(host)
	}
	// A host that is not valid, such as one with a *, is still converted as far as possible.
	converted, _ := idna.Lookup.ToASCII(host)
	return strings.ToLower(converted)
}
