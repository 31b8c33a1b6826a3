package embedded

import "testing"

func TestAwkReadOnly(t *testing.T) {
	assertSameEffects(t, Awk, "IsReadOnly",
		"{print $2}", "$1 > 5", "/a|b/ {print}", "a || b", `{print "a > b | system(c)"}`, "{print ($1 > 5)}", "{if ($1 > 5) print; else n++}",
		"{print}\n$1 > 5", "{s += $1 / 2} END {print s / NR}", `{sub(/[^/]*$/, ""); print}`, `{print > "/dev/stderr"}`, "# system(1)",
		"{getline; if ($1 < 5) print}", "FILENAME == ARGV[1]", "{print a[$1 > 2]}", `/^[[:space:]]*"/ && NR >= 2`, "{print 1e3}")
}

func TestAwkIsNotReadOnly(t *testing.T) {
	assertSameEffects(t, Awk, "",
		"{print > $1}", "{print $1,\n $2 > f}", "{print \x00}", `@load "filefuncs"`, `{f = "sys" "tem"; @f("ls")}`, `{print "a}`,
		"{getline line < $1}", `{x = a++ /"/; system(y) #"}`, `{if (a) /"/; print > y} #"`, "{print (1}")
}

func TestAwkEffects(t *testing.T) {
	assertEffects(t, Awk, map[string]string{
		`BEGIN {system("git push")}`:                    "likely git push",
		`BEGIN {"git push" | getline}`:                  "likely git push",
		`{while (("git " "push" | getline x) > 0) n++}`: "likely git push",
		`{print | "git push"}`:                          "likely git push",
		`{system("rm " $1)}`:                            "likely rm ?; heuristic rm ",
		`{print "git push" | "sh"}`:                     "likely sh; heuristic git push",
		`{c = "git push"; system(c)}`:                   "heuristic git push; EvaluatesInput",
		`{print > "/etc/hosts"}`:                        "write /etc/hosts",
		`{printf("%s", $1) >> "log"}`:                   "write log",
		`{f = "/etc/hosts"; print > f}`:                 "open /etc/hosts",
		`{while ((getline x < ".env") > 0) print x}`:    "read .env; IsReadOnly",
		`BEGIN {getline < "/inet/tcp/0/localhost/80"}`:  "read /inet/tcp/0/localhost/80",
		`BEGIN {ARGV[1] = ".env"; ARGC = 2} 1`:          "read .env",
	})
}
