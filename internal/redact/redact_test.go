package redact

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTextMasksSecrets(t *testing.T) {
	// Each secret is written between « and ».
	for _, template := range []string{
		"git clone https://bob:«hunter2»@example.com/a.git",
		"git clone https://«0123456789abcdef0123»@example.com/a.git",
		"psql postgres://app:«p@ss»@db/app",
		"curl 'https://example.com/?a=1&api_key=«abc»&sig=«def»'",
		"API_TOKEN=«abc» make deploy",
		`export DB_PASSWORD="«a \" b»"; ls`,
		"bash -c 'TOKEN=«abc» git push'",
		"tool --password «abc» --api-key=«def» --verbose",
		"mysql -uroot -p«foo» app; mkdir -pv a",
		"mysql -p'«a b»' app",
		"docker login -u bob -p «abc»",
		"redis-cli -a «abc» ping",
		"curl -u bob:«abc» https://example.com",
		"curl -ubob:«abc» --user 'a@example.com:«def»'",
		`curl -H "Authorization: Bearer «abc»" -H 'X-Api-Key: «def»' example.com`,
		`curl -H 'Cookie: «a=1»; «b=2»' example.com`,
		`curl -d '{"user":"bob","password":"«abc»"}'`,
		`curl -d "{\"password\": \"«abc»\"}"`,
		"echo «ghp_" + strings.Repeat("a1", 18) + "» | gh auth login --with-token",
		"aws configure set aws_secret_access_key «/abc+def»",
		"npm config set //example.com/:_authToken=«abc»",
	} {
		input := strings.NewReplacer("«", "", "»", "").Replace(template)
		expected := template
		for strings.Contains(expected, "«") {
			before, rest, _ := strings.Cut(expected, "«")
			_, after, _ := strings.Cut(rest, "»")
			expected = before + mask + after
		}
		assert.Equal(t, expected, Text(input))
	}
}

func TestTextKeepsOtherText(t *testing.T) {
	for _, input := range []string{
		"git show 3f786850e387550fdab836ed7e6dc881de23001b",
		"git clone ssh://git@example.com:22/a.git",
		`API_TOKEN=$TOKEN tool --password "$PASSWORD" --token-file a`,
		`curl -H "Authorization: Bearer $TOKEN" https://bob:$PASSWORD@example.com`,
		"mysql -p app",
		"docker run -u 1000:1000 -p 80:80 app",
		"docker login --password-stdin example.com",
		"tool --credentials ./a.json --auth=false --no-password app",
		`grep "password=" config.ini`,
		`git commit -m "Fix token: handle expiry"`,
		`git commit -m "auth: add login"`,
		"npm_config_registry=x pip install sk-learn-extras",
	} {
		assert.Equal(t, input, Text(input))
	}
}

func TestIsSecretName(t *testing.T) {
	for name := range strings.FieldsSeq("API_TOKEN AWS_SECRET_ACCESS_KEY DB_PASSWORD PGPASSWORD MYSQL_PWD --api-key apiKey " +
		"_authToken SECRET_KEY_BASE GITHUB_PAT TOKEN_2 --otp OPENAI_API_KEY") {
		assert.True(t, IsSecretName(name), name)
	}
	for name := range strings.FieldsSeq("PATH PWD OLDPWD SSH_AUTH_SOCK TOKENIZERS_PARALLELISM MAX_TOKENS TOKEN_FILE KEY_PATH " +
		"key --key --sort-key PUBLIC_KEY --author BYPASS --no-password GIT_ASKPASS AWS_ACCESS_KEY_ID _ 1") {
		assert.False(t, IsSecretName(name), name)
	}
}

func TestContainsSecret(t *testing.T) {
	for word, expected := range map[string]bool{
		"https://bob:abc@example.com": true, "https://example.com/?token=abc": true, "ghp_abcd1234": true,
		"3f786850e387550fdab836ed7e6dc881de23001b": true, "https://example.com/a": false, "src/token.go": false, "": false,
	} {
		assert.Equal(t, expected, ContainsSecret(word), word)
	}
}

func FuzzText(f *testing.F) {
	f.Add(`curl -u a:b -H "Cookie: a; b" 'https://a:b@c/?key=1' --token \"a`)
	f.Fuzz(func(t *testing.T, input string) {
		output := Text(input)
		assert.True(t, output == input || strings.Contains(output, mask))
		assert.LessOrEqual(t, len(output), len(mask)*len(input))
	})
}
