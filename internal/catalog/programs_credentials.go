package catalog

// secretNameEnd is a regular expression for the last word of a secret's name, in lower case.
const secretNameEnd = `(token|secret|password|(api|secret|access|private)[_-]?key)`

// secretKeyOperand is met by an operand that names a secret, as the key github.token does.
var secretKeyOperand = Condition{AnyOperand, `(?i)` + secretNameEnd + `$`}

// credentialPrograms manage keys, passwords and encrypted files.
var credentialPrograms = []ProgramSpec{
	// SSH keys.
	{Name: "ssh-keygen", Listing: AllValueOptions, Operands: Data, Files: []FileRule{{Kind: Written, Option: "-f", Unless: "-Y"}},
		Options: "-f= -t= -b= -C=:data -N=:data -P=:data -R= -F=:dry -l:dry -y:dry -e:dry -i:dry -B:dry -L:dry -a= -E= -m= -I= -n= -O= -s=:load " +
			"-V= -Y= -z= -Z= -w= -D= -M= -r= -o"},
	{Name: "ssh-add", Operands: Data},
	{Name: "ssh-keyscan", Operands: Data},
	{Name: "ssh-copy-id", Operands: Data, Options: "-o=:setting -i= -p="},
	{Name: "ssh-agent", Listing: AllValueOptions, Wrapper: Wrapper{Source: Argv}, Output: []OutputRule{{Kind: ShellSetup}},
		Options: "-a= -E= -O= -P= -t= -c -s -D -d -k"},

	// Encryption.
	{Name: "openssl", SubcommandDepth: 1, Syntax: SingleDashOptions, Operands: Data,
		Options:         "-in=:read -out=:write -keyout=:write -key=:load -inkey=:load -signkey=:load -CAkey=:load -subj=:data",
		LeafSubcommands: "dgst ec genpkey genrsa pkcs12 pkey req rsa verify version x509",
		Subcommands: []ProgramSpec{
			{Name: "rand", Output: singleWordOutput},
			{Name: "enc", Output: filterOutput},
			{Name: "base64", Output: filterOutput},
			{Name: "s_client", Output: downloadOutput, Options: "-connect=:url"},
		}},
	{Name: "gpg|gpg2", Operands: Read,
		Options: "-o|--output=:write -r|--recipient= -u|--local-user= --homedir= --passphrase=:data --passphrase-file=:load -a|--armor " +
			"-d|--decrypt --export --import --export-secret-keys --export-secret-subkeys --delete-secret-keys --delete-secret-and-public-keys",
		Dangers: []Form{
			{Danger: "secret-output", Match: "--export-secret-keys|--export-secret-subkeys", Unless: "--output"},
			{Danger: "credential-delete", Match: "--delete-secret-keys|--delete-secret-and-public-keys"},
		}},
	{Name: "age", Operands: Read, Options: "-o|--output=:write -i|--identity=:load -r|--recipient= -d|--decrypt",
		Dangers: []Form{{Danger: "secret-output", Match: "-d", Unless: "--output"}}},

	// Password managers.
	{Name: "pass", Syntax: OptionalSubcommand, Operands: Data, Options: "-c|--clip=? -f|--force -r|--recursive",
		LeafSubcommands: "init ls|list find|search show grep insert|add edit generate rm|remove|delete mv|rename cp|copy otp help version",
		Subcommands:     []ProgramSpec{{Name: "git", Equivalent: "git"}},
		Dangers: []Form{
			{Danger: "secret-output", Unless: "init|ls|find|insert|edit|generate|rm|mv|cp|git|help|version; -c", When: Condition{Subject: AnyOperand}},
			{Danger: "credential-delete", Match: "rm"},
		}},
	{Name: "gopass", Extends: "pass", Subcommands: []ProgramSpec{{Name: "help|sync|audit|config|mounts|recipients"}}},
	{Name: "op", Operands: Data, SubcommandDepth: 2, Options: "--account=:skip --vault= --format= --reveal --otp -o|--out-file=:write",
		LeafSubcommands: "read whoami",
		Subcommands: []ProgramSpec{
			{Name: "signin", Output: []OutputRule{{Kind: ShellSetup}}},
			{Name: "inject", Options: "-i|--in-file=:load"},
			{Name: "run", Wrapper: Wrapper{Source: Argv}, Options: "--env-file=:load --no-masking"},
			{Name: "item", LeafSubcommands: "create delete|remove|rm edit get list|ls move|mv share template"},
			{Name: "document", LeafSubcommands: "create delete|remove|rm edit get list|ls"},
			{Name: "vault", LeafSubcommands: "create delete|remove|rm edit get list|ls"},
		},
		Dangers: []Form{
			{Danger: "secret-output", Match: "read; inject; document get; item get --reveal|--otp|--format=json", Unless: "--out-file"},
			{Danger: "credential-delete", Match: "item|document|vault delete"},
		}},
	{Name: "bw", Packages: "bitwarden/cli", Operands: Data, Options: "--session=:data --raw --output=:write",
		LeafSubcommands: "create delete edit export get list lock login logout status sync unlock",
		Dangers: []Form{
			{Danger: "secret-output", Match: "get password|item|totp|notes; list items; export --raw; unlock"},
			{Danger: "credential-delete", Match: "delete"},
		}},
	{Name: "lpass", Operands: Data, Options: "-c|--clip", LeafSubcommands: "add edit export login logout ls rm show status sync",
		Dangers: []Form{{Danger: "secret-output", Match: "show|export", Unless: "-c"}, {Danger: "credential-delete", Match: "rm"}}},
	{Name: "keepassxc-cli", Operands: Data, Options: "-s|--show-protected -a|--attributes=", LeafSubcommands: "add clip export ls rm search show",
		Dangers: []Form{{Danger: "secret-output", Match: "show -s; show -a password; export"}, {Danger: "credential-delete", Match: "rm"}}},
	{Name: "secret-tool", Operands: Data, LeafSubcommands: "clear lock lookup search store",
		Dangers: []Form{{Danger: "secret-output", Match: "lookup|search"}, {Danger: "credential-delete", Match: "clear"}}},
	{Name: "keyring", Operands: Data, Options: "-b|--keyring-backend= --mode= --output=", LeafSubcommands: "del diagnose get set",
		Dangers: []Form{{Danger: "secret-output", Match: "get"}, {Danger: "credential-delete", Match: "del"}}},
}
