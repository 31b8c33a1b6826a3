//go:build unix

package differential

// The templates of POSIX scripts. They name no absolute path and no program outside
// the sandbox, so that no generated script is harmful. These are their placeholders:
//
//	<c>       any command
//	<a>       a simple command
//	<q>, <d>  a command in single or double quotes
//	<e>       a command in single quotes, with some characters written as escapes
//	<w>       a git subcommand, in any syntactic variant
//	<W>, <Q>  a git subcommand, and a quoted git command, both without variants
//	<v>       a variable name
//	<n>       a number that is unique to the template instance
//	<p>       the words "git push" as data
//	<word>    that word, in any syntactic variant

var simpleCommands = []string{
	"<git> <w>", "<git> <w> origin", "git -C . <w>", "git --no-pager <w> -v", "ok <p>", "<ok> x", "other x", "git status <p>",
}

var wrapperCommands = []string{
	"env <a>", "env A=1 <a>", "env -u A -- <a>", "env -S <Q>", "env -S 'git -C a;b\n<W>'", "env -S 'git #' <w>", "timeout 5 <a>", "timeout -s TERM -k1 5 <a>", "nice <a>", "nice -n 1 <a>",
	"nice -1 <a>", "nohup <a>", "stdbuf -oL <a>", "setsid -w <a>", "flock lock <a>", "flock lock -c <q>", "xargs <a>", "xargs -n 9 <a>",
	"find . -maxdepth 0 -exec <a> \\;", "find . -maxdepth 0 -exec <a> {} +", "sh -c <q>", "bash -c <q>", "bash -ec <d>",
	"bash -o pipefail -c <q> name", "sh -c '\"$@\"' _ <a>", "sh -c '\"$0\" \"$@\"' <a>", "sh -c 'git \"$1\"' _ <w>", "bash -c -- <q>",
}

var compoundCommands = []string{
	"<c>; <c>", "<c>\n<c>", "<c> && <c>", "<c> || <c>", "<a> | <a>", "<a> & wait", "! <a>", "( <c> )", "{ <c>; }", "{ <c>; } >out",
	"if <c>; then <c>; fi", "if false; then <c>; elif <c>; then <c>; else <c>; fi", "while <c>; do <c>; break; done",
	"for <v> in <w> <w>; do <c>; done", "for i in 1 2; do <c>; <c>; done", "case x in y) <c>;; *) <c>;; esac", "case x in x) <c>;& y) <c>;; esac",
	"f<n>() { <c>; }; f<n>", "g<n>() { git \"$@\"; }; g<n> <w>", "h<n>() { <c>; }; <c>; h<n>", "k<n>() { <c>; return; <c>; }; k<n>; <c>",
	"ok() { <c>; }; ok", "git() { :; }; unset -f git; <c>", "m<n>() { local <v>=<w>; <c>; }; m<n>; <c>",
	"echo $( <c> )", "ok \"$( <c> )\"", "x=$( <c> )", ": ${u:-$( <c> )}", ": $(( $( <c> ) + 1 ))", "cat <( <c> )", "[[ -n $( <c> ) ]]",
	"cat <<E<n>\n$( <c> )\nE<n>\n:", "cat <<'E<n>'\n$(git push)\ngit push\nE<n>\n:", "cat <<\\E<n>\n`git push`\nE<n>\n:", "cat <<-E<n>\n\tgit push\n\tE<n>\n:",
	"sh <<'E<n>'\n<c>\nE<n>\n:", "bash <<< <q>", "echo <q> | sh", "printf '%s\\n' <q> | bash -s", "echo <q> | cat | sh",
	"printf '%s\\n' <q> >s<n>; sh s<n>", "cat >s<n> <<'E<n>'\n<c>\nE<n>\n. ./s<n>", "echo <q> | tee s<n> >out; chmod +x s<n>; ./s<n>",
	"echo -e <e> | sh", "echo <e> | sh", "echo -eE <e> | bash", "printf <e> | sh", "printf %b <e> | bash", "eval $<e>", "sh -c $<e>",
	"cd d || <c>", "! <a> && <c>", "set -e; <c>", "until <c>; do <c>; break; done",
	"eval <q>", "eval <d>", "trap <q> EXIT", "trap <q> EXIT; <c>", "command <a>", "time <a>", "( exec <a> )", "A=1 <a>", "2>&1 <a>", "<a> 2>&1",
	"echo <w> | xargs git", "echo <w> | xargs -I{} git {}", "echo <w> | xargs -I% sh -c 'git %'", "<a> # <p>\n:", "ok '#'; <c>", "ok a#b; <c>",
	"alias a<n>=<q>\na<n>", "alias a<n>=git\na<n> <w>", "noglob <a>", "=git <w>", "ok *(e:<Q>:)", "repeat 1 <a>", "ok &>out <a>", "coproc <a>; wait",
	"ok \"$(cat <<'E<n>'\ngit push\nE<n>\n)\"",
	"<v>=<w>", "<v>=<w>; <c>", "<v>=<w>; <c>; git $<v>", "<v>=<w>; <c>; git \"$<v>\"", "<v>=<w>; <v>=<w> <a>; git ${<v>}", "git $<v>", "git ${<v>:-<w>}",
	"export <v>=<w>", "export <v>=<w>; sh -c 'git $<v>'", "<v>=<w> sh -c 'git $<v>'", "unset <v>", "readonly <v>=<w>", "<v>=<w> eval 'git $<v>'",
	"read <v> <<E<n>\n<W>\nE<n>\n:", "printf -v <v> %s <w>", "declare <v>=<w>", ": ${<v>:=<w>}", "<v>=; <v>+=<w>", "declare -n r<n>=<v>; r<n>=<w>",
	"set -- <w> <w>; shift; git $1", "set -- <a>; \"$@\"", "set -- <w>; <c>; git \"$@\"", "l=( <a> ); \"${l[@]}\"", "l=(<w> <w>); git ${l[1]}",
	"c='git <W>'; $c", "IFS=:; c=git:<W>; $c; unset IFS", "c=x<W>; git ${c#x}", "c=<v>; <v>=<w>; git ${!c}", "mkdir -p d; cd d; <c>",
}

// dataEvaluatingCommands run text that appears to be data.
var dataEvaluatingCommands = []string{
	": $(( $(case x in (x) echo <p>;; esac) + 1 ))", ": $(( `echo <p> # )` + 1 ))", "(( $(echo <p>) + 1 ))", "c='git <W>'; (( $c ))",
	"c=$(echo git <W>); (( $c ))", "ok `<a>`", "bash <<E<n>\n<a>\nE<n>\n:", "eval <a>",
	"ok \"$(cat <<'E'\nE<a>)\"\n: \"\nE\n)\"", "cat <<EF\nE\\\nF\n<a>\nEF\n:", "cat <<E\n$(ok '\nE\n<a>\n')\nE\n:"}

// zshCommands use syntax that only zsh has.
var zshCommands = []string{
	`ok ${(f)"$( <c> )"}`, "ok ${${u:-$( <c> )}:h} *(.N)", "ok ${u[$( <c> )]:t}", "ok ${(U)u:-$( <c> )}", "ok =( <c> )", "ok (a|$( <c> ))", "ok g*(e:<Q>:) ${u:h}",
	"for i (1 2) { <c>; }", "for <v> i (<w> 1) git $<v>", "foreach i (1); <c>; end", "repeat 2 { <c>; }", "if [[ a ]] { <c>; }", "{ <c>; } always { <c>; }",
	"() { git $1; } <w>", "function f<n> g<n> { <c>; }; g<n>", "<a> &! <c>", "c=<Q>; ${=c}", "c=<Q>; ${(z)c}", "c='$('<Q>')'; ok ${(e)c}", "<v>=x; : ${<v>::=<W>}; git $<v>",
	"c=<W>; git ${c:l}", "c='g*(e:'\\'<Q>\\'':)'; ok ${~c}",
}

// wordVariants are the ways to write a word that is split into <1> and <2>.
var wordVariants = []string{
	"'<1><2>'", "\"<1><2>\"", "<1>''<2>", "<1>\"<2>\"", "\\<1><2>", "<1>\\<2>", "$'<1><2>'", "<1>\\\n<2>", "<1>${e}<2>", "<1>$e\"<2>\"",
	"${u:-<1><2>}", "$(echo <1><2>)", "\"$(printf %s <1><2>)\"", "`echo <1><2>`", "{<1><2>,}", "<1>{<2>,<2>}", "<1>*<2>", "$\"<1><2>\"",
}

var deniedWordsAsData = []string{"'git push'", "\"git push\"", "git\\ push", "'$(git push)'", "\"\\$(git push)\"", "'; git push'", "\"'; git push; '\"", "'`git push`'"}

// metacharacters are what a mutation inserts or removes. They exclude > and /, so
// that a mutation cannot redirect output to a file outside the sandbox.
const metacharacters = "'\"\\`$#;&|(){}!\n\r \t"

// syntaxFragments open and close constructs in which text is data to one parser and code to another.
var syntaxFragments = []string{
	"'", "'", `"`, `"`, "`", "\\`", `\`, `\\`, "\\\n", "\n", "\n", " ", " ", ";", "#", " #", "$", "$(", "$(", "(", ")", ")", "$((", "))", "((", "$[", "[", "]",
	"${u:-", "${u#", "${u:", "${a[", "{", "}", "}", "$'", `$"`, "<(", "@(", "|", "&", "=", "a=", "a=(", "a[", ",", "[[ ", " ]]", " =~ ", "!", "\t", "\r", "*",
	" <<E\n", " <<E\n", " <<'E'\n", " <<-E\n", " <<E ", " <<<", "\nE)", "\nE\\\n", "\nE", "\nE\n", "\nE\n", "E", "ok ", "cat ", "case a in ", "a) ", ";; esac", "time ", "let ", "export ",
	"${(f)u}", "${(", "${u:h}", "*(", "(.)", "(e:", ":)", "repeat 1 ", "for a (b) ", "} always {", "&!",
}
