package embedded

import "github.com/permission/permission/internal/redact"

// isEnvironmentName reports whether the members or keys of name are the environment variables.
func isEnvironmentName(name string) bool {
	return isOneOf(name, "environ", "env", "ENV", "$ENV", "$_ENV")
}

// readEnvironment returns the value of the environment variable called name.
func readEnvironment(name string) value {
	switch {
	case name == "HOME":
		return homeDirectory
	case redact.IsSecretName(name):
		return value{secret: name}
	}
	return value{}
}

// addPrintedSecrets records each secret in printed as the equivalent command, so that it asks only if the output is displayed.
func (s *codeScanner) addPrintedSecrets(printed ...value) {
	for _, item := range printed {
		if item.secret != "" && s.consumeBudget(len(item.secret)) {
			s.effects.addArgv([]string{"printenv", item.secret}, Likely)
		}
	}
}
