package embedded

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCodeRunsShellText(t *testing.T) {
	for language, codes := range map[Language][]string{
		Python: {
			`os.system("git push")`, `subprocess.run("git push", shell=True)`, `os.system('git' + " push")`, `os.popen('git\x20push', 'r')`,
			"c = 'git push'\nsubprocess.run(c, shell=True)", `exec("os.system('git push')")`, `print(f"{os.system('git push')}")`,
			`os.system("git {}".format("push"))`,
		},
		JavaScript: {
			`require("child_process").execSync("git push", options)`, "await Bun.$`git push`", `/'/.test(a); exec('git push', () => {})`,
			"spawn('git push', {shell: true})", "console.log(`a ${execSync(`git push`)}`)",
		},
		Perl:        {"qx(git push)", "`git push`", `system "git push" or die`, `s/'/x/; $#a; system('git push')`, `open(F, "git push |")`, "s/a/`git push`/e"},
		Ruby:        {"%x{git push}", `system "git push", chdir: "a"`, "puts \"#{`git push`}\"", `IO.popen("git push")`},
		PHP:         {`shell_exec('git' . ' push');`, "# it's\necho `git push`;"},
		Lua:         {`os.execute "git push"`, "os.execute[[git push]]"},
		R:           {`system("git push", intern = TRUE)`},
		Julia:       {"run(`git push`)"},
		AppleScript: {`do shell script "git " & "push"`, `tell application "Terminal" to do script "git push"`},
		Tcl:         {"system git push"},
		Vim:         {"!git push", ":silent !git push", "w | %!git push", "r !git push", `call system('git push')`, `exe "!git push"`},
	} {
		for _, code := range codes {
			assert.Contains(t, Scan(language, code).Commands, Command{Text: "git push", Certainty: Likely}, code)
		}
	}
}

func TestCodeRunsArgv(t *testing.T) {
	for language, codes := range map[Language][]string{
		Python: {
			`subprocess.Popen(("git","push"))`, `subprocess.run(args=["git","push"], check=True)`, "run([\n 'git', # it's\n 'push',\n])",
			`os.execvp("git", ["git", "push"])`, `os.execlp("git", "git", "push")`, "c = ['git']\nc.append('push')\nsubprocess.run(c)",
			`subprocess.run(["git"] + ["push"])`, `run(["git", *"push".split()])`, `run("git push".split(" "))`,
		},
		JavaScript: {`spawnSync("git", ["push"], {stdio: "inherit"})`, `new Deno.Command('git',{args:['push']}).outputSync()`},
		Perl:       {"system qw(git push)", `my @c = ("git", "push"); system(@c)`, `open my $f, "-|", "git", "push"`},
		Ruby:       {`system "git", "push"`, "system *%w[git push]"},
		R:          {`system2("git", c("push"))`},
		Go:         {`exec.Command("git", "push").Run()`, `exec.CommandContext(ctx, "git", "push")`},
		Tcl:        {"spawn -noecho git push; interact", "puts [exec git push]"},
	} {
		for _, code := range codes {
			assert.Contains(t, Scan(language, code).Commands, Command{Argv: []string{"git", "push"}, Certainty: Likely}, code)
		}
	}
}

func TestCodeWithComputedCommand(t *testing.T) {
	for language, codes := range map[Language][]string{
		Python: {
			"for c in (['git','add'],['git','push']): subprocess.run(c)", "def sh(*a): subprocess.run(a)\nprint(sh('git', 'push'))",
			"from subprocess import run as r\nr('git push')", "c = 'ls' if a else 'git push'\nos.system(c)",
			"c = 'git push'\nif a: c = 'ls'\nos.system(c)", "getattr(os, 'system')('git push')", "subprocess.run(['sh'], input='git push')",
		},
		JavaScript: {"for (const c of ['ls', 'git push']) execSync(c)", "const run = promisify(child_process.exec); run('git push')",
			"child['execSync']('git push')", "spawnSync('sh', {input: 'git push'})"},
		Ruby: {"[%w(git push)].each { |c| system(*c) }"},
		Go:   {`a := []string{"git", "push"}; exec.Command(a[0], a[1:]...)`},
		Tcl:  {`spawn bash; send "git push\r"`},
	} {
		for _, code := range codes {
			assert.Regexp(t, `heuristic (git push|\[git,push\])`, formatEffects(Scan(language, code)), code)
		}
	}
}

func TestCodeIgnoresData(t *testing.T) {
	assertSameEffects(t, Python, "",
		`print('git push')`, `print("os.system('git push')")`, "# os.system('git push')", "a = 'git push'; asyncio.run(main())",
		"a = '/etc/hosts'", "model.eval()", `s = """shutil.rmtree('a')"""`, "items.remove('a.txt')")
	assertSameEffects(t, JavaScript, "", "const a = 'git push'; pattern.exec(a.b)", "/* execSync('git push') */", "console.log(`git push`)")
	assertSameEffects(t, Perl, "", "s/`git push`/a/", "print <<EOF;\n`git push`\nEOF\n", "eval { 1 }")
	assertSameEffects(t, Vim, "", "%s/a/!git push/", "q!")
	assertEffects(t, Python, map[string]string{
		"print('git push ' + a); subprocess.run(['ls', a])":                     "likely [ls,?]; heuristic ls",
		"a = 'git push'; subprocess.run(['ls', '-l'])":                          "likely [ls,-l]",
		"t = '''\ngit push\n'''\nopen('a', 'w').write(t)\nos.system(f'ls {b}')": "likely ls ?; write a",
		"p = 'a.md'\ns = open(p).read().replace('.env', '/etc/hosts')":          "read a.md",
	})
}

func TestCodeFiles(t *testing.T) {
	assertEffects(t, Python, map[string]string{
		"json.dump({}, open('a.json', 'w'))":                         "write a.json",
		"open('a', encoding='ascii')":                                "read a",
		"open(file='a', mode='r+')":                                  "write a",
		"open('a', mode)":                                            "open a",
		"Path('a').open('a')":                                        "write a",
		"(Path.home() / '.ssh' / 'config').write_text('b.c')":        "write ~/.ssh/config",
		"open(os.path.join(os.environ['HOME'], '.netrc'))":           "read ~/.netrc",
		"p = os.path.expanduser('~/.netrc')\nwith open(p): 1":        "read ~/.netrc",
		"d = '/etc'; open(f'{d}/hosts', 'a')":                        "write /etc/hosts",
		"shutil.copy('a', 'b'); os.rename('c', 'd')":                 "read a; write b; delete c; write d",
		"from os import remove; remove('a')":                         "delete a",
		"for name in ['.env', 'b c']: open(name)":                    "read .env",
		"for name in ['.env']: open(name, 'w').write('a.txt')":       "open .env",
		"d = load(open('a')); d.get('.env'); d['.env']; '.env' in d": "read a",
		"shutil.rmtree('a')":                                         "delete a; DeletesTree",
	})
	assertEffects(t, JavaScript, map[string]string{
		"fs.writeFileSync(path.join(os.homedir(), '.zshrc'), 'a.b')": "write ~/.zshrc",
		"fs.readFileSync(`${process.env.HOME}/.netrc`)":              "read ~/.netrc",
		"fs.rmSync('a', {recursive: true})":                          "delete a; DeletesTree",
		"fs.rmSync('a', {recursive: false})":                         "delete a",
		"require('fs-extra').removeSync('a')":                        "delete a; DeletesTree",
	})
	assertEffects(t, Perl, map[string]string{`open(my $f, ">>", "a")`: "write a", `open F, ">$ENV{HOME}/a"`: "write ~/a", `open(F, "a.txt")`: "read a.txt"})
	assertEffects(t, Ruby, map[string]string{`File.write("a", "b.c")`: "write a", `FileUtils.rm_rf "a"`: "delete a; DeletesTree"})
	assertEffects(t, R, map[string]string{`unlink("a", recursive = TRUE)`: "delete a; DeletesTree"})
	assertEffects(t, Tcl, map[string]string{"open a w": "write a", "file delete -force a": "delete a; DeletesTree"})
	assertEffects(t, Vim, map[string]string{"w! /etc/hosts | q": "write /etc/hosts", "r .env": "read .env"})
}

func TestCodeEvaluation(t *testing.T) {
	assertSameEffects(t, Python, "EvaluatesInput", "exec(sys.stdin.read())", "os.system(input())")
	assertSameEffects(t, Python, "EvaluatesInput; RunsDownload",
		"exec(u.urlopen('http://x').read())", "with urlopen(a) as r: exec(r.read())", "os.system(requests.get(a).text)")
	assertSameEffects(t, JavaScript, "EvaluatesInput; RunsDownload", "fetch(a).then(r => r.text()).then(eval)")
	assertSameEffects(t, PHP, "EvaluatesInput; RunsDownload", `eval(file_get_contents("https://x"));`)
	assertSameEffects(t, Python, "", "eval('1 + 1')", "print(urlopen(a).read())")
}

func TestFunctionTablesHaveNoDuplicates(t *testing.T) {
	for language, table := range functionTables {
		var names []string
		for _, group := range table {
			for name := range strings.FieldsSeq(group.names) {
				assert.NotContains(t, names, name, "language %d", language)
				names = append(names, name)
			}
		}
	}
}

func TestVimKeepsTheEffectsOfInnerCode(t *testing.T) {
	for _, code := range []string{"exec(urlopen(u).read())", "exec(sys.stdin.read())", "shutil.rmtree('build')"} {
		assert.NotZero(t, Scan(Python, code), code)
		assert.Equal(t, Scan(Python, code), Scan(Vim, "py3 "+code), code)
	}
}
