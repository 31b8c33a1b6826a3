package main

// A source is a program, or a package of programs, that can describe its commands.
type source struct {
	name     string
	describe func(r runner, name string) ([]command, error)
}

var sources = []source{
	{"git", describeGit},
	{"gh", describeCobra},
	{"docker", describeCobra},
	{"kubectl", describeKubectl},
	{"npm", describeNpm},
	{"node", describeWith("--help")},
	{"rsync", describeWith("--help")},
	{"tar", describeWith("--help")},
	{"curl", describeWith("--help", "all")},
	{"grep", describeWith("--help")},
	{"sed", describeWith("--help")},
	{"diff", describeWith("--help")},
	{"xargs", describeWith("--help")},
	{"rg", describeWith("-h")},
	{"coreutils", describeCoreutils},
}

const coreutils = "b2sum base32 base64 basename cat chgrp chmod chown chroot cksum comm cp csplit cut date df dirname du env expand " +
	"fmt fold groups head id install join ln ls md5sum mkdir mkfifo mknod mktemp mv nice nl nohup nproc numfmt od paste pr readlink " +
	"realpath rm rmdir seq sha1sum sha256sum sha512sum shred shuf sort split stat stdbuf tac tail tee timeout touch tr truncate " +
	"uname unexpand uniq unlink wc whoami"

// An exception lists options whose arity the help text of a command, and of its subcommands, does not show correctly.
type exception struct{ command, options string }

var exceptions = []exception{
	// The help shows a default value, but another value must be attached.
	{"kubectl", "--dry-run --cascade --validate"},

	// The help shows only the attached form, but git also accepts the next word.
	{"git diff-files", "-l -O -S"}, {"git diff-index", "-l -O -S"}, {"git diff-tree", "-l -O -S"},
	// The help shows NAME=VALUE, and the value must be attached.
	{"git", "--abbrev --no-abbrev --min-parents --max-parents"}, {"xargs", "--max-lines"}, {"du", "--time"}, {"sort", "--check"},
	{"node", "--experimental-config-file --config-file"},
	// It is a switch on the line of an option that takes a value.
	{"sort", "-c -C"}, {"diff", "-c -u"}, {"ls", "-p"}, {"node", "--experimental-default-config-file"},
	// It is prose, an example or a placeholder.
	{"nice", "-20"}, {"gh alias import", "--label"}, {"diff", "--GTYPE-group-format --LTYPE-line-format"},

	// It is a switch in the BSD program, so the catalog leaves the next word an operand.
	{"ls", "-T -w"}, {"fmt", "-p"},
	// The catalog reads the value as the operand of the equivalent command.
	{"node", "--run"},
}
