package catalog

import "github.com/permission/permission/internal/embedded"

// Where GNU and BSD disagree on whether an option takes a value, these tables list a switch, so that the next word
// is still checked as a file.

var (
	filterOutput     = []OutputRule{{Kind: FilteredInput}}
	singleWordOutput = []OutputRule{{Kind: SingleWord}}
	searchOutput     = []OutputRule{
		{Kind: UnknownOutput, When: "-q"}, {Kind: UnknownOutput, When: "-c"},
		{Kind: FileList, When: "-l"}, {Kind: FileList, When: "--files-without-match"}, {Kind: FilteredInput},
	}
)

const (
	// searchOptions mean the same to grep and rg.
	searchOptions = "-e|--regexp=:pattern -f|--file=:pattern:read -F|--fixed-strings -i|--ignore-case -w|--word-regexp -x|--line-regexp " +
		"-v|--invert-match -m|--max-count= -b|--byte-offset -n|--line-number --line-buffered -H|--with-filename -o|--only-matching -a|--text " +
		"-A|--after-context= -B|--before-context= "

	yqOptions = "-i|--inplace|--in-place -s|--split-exp=:effect --split-exp-file=:effect --expression=:data:effect --from-file=:read:effect " +
		"-C|--colors -M|--no-colors -e|--exit-status -f|--front-matter= --header-preprocess -I|--indent= -p|--input-format= " +
		"-o|--output-format= -N|--no-doc -0|--nul-output -n|--null-input -P|--prettyPrint -r|--unwrapScalar -c -j -y -v|--verbose " +
		"--csv-separator= --properties-separator= --xml-attribute-prefix= --xml-content-name="
)

// yqFiles treats the first of several operands as the expression. A single operand may be a file.
var yqFiles = []FileRule{{Kind: Written, When: "-i"}, {Kind: Data, Operand: 1, MinOperands: 2}}

var textPrograms = []ProgramSpec{
	// Searching.
	{Name: "grep|ggrep", Listing: AllOptions, Syntax: PatternFirst, Traits: ReadOnly | SearchesByDefault, Operands: Searched, Output: searchOutput,
		Options: searchOptions + "-E|--extended-regexp -G|--basic-regexp -P|--perl-regexp --no-ignore-case -z|--null-data -s|--no-messages " +
			"-l|--files-with-matches:summary -c|--count:summary -q|--quiet|--silent:summary " +
			"-h|--no-filename --label= --binary-files= -I -d|--directories= -D|--devices= -r|--recursive " +
			"-R|--dereference-recursive --include= --exclude= --exclude-from=:load --exclude-dir= --include-dir= -L|--files-without-match:summary " +
			"-T|--initial-tab -Z|--null -C|--context= --group-separator=:data --no-group-separator --color|--colour=? -U|--binary -V -O -p -S -y"},
	{Name: "egrep|gegrep", Extends: "grep"},
	{Name: "fgrep|gfgrep", Extends: "grep"},
	{Name: "zgrep|zegrep|bzgrep|xzgrep|zstdgrep", Extends: "grep"},
	{Name: "rg", Packages: "ripgrep", Listing: AllOptions, Syntax: PatternFirst, Traits: ReadOnly | SearchesByDefault, Operands: Searched,
		Output: []OutputRule{
			{Kind: UnknownOutput, When: "-q"}, {Kind: UnknownOutput, When: "-c"},
			{Kind: FileList, When: "-l"}, {Kind: FileList, When: "--files"}, {Kind: FileList, When: "--files-without-match"}, {Kind: FilteredInput},
		},
		Options: searchOptions + "-l|--files-with-matches -c|--count " +
			"--files:pattern --type-list --pre=:shell --pre-glob= --hostname-bin=:shell -z|--search-zip:effect " +
			"-s|--case-sensitive -S|--smart-case --crlf --dfa-size-limit= --regex-size-limit= -E|--encoding= --engine= --mmap --no-mmap " +
			"-U|--multiline --multiline-dotall --no-unicode --null-data -P|--pcre2 --stop-on-nonmatch -j|--threads= --auto-hybrid-regex " +
			"--no-pcre2-unicode --binary -L|--follow -g|--glob= --iglob= --glob-case-insensitive -.|--hidden --no-hidden --ignore-file=:load " +
			"--ignore-file-case-insensitive -d|--max-depth|--maxdepth= --max-filesize= --no-ignore --no-ignore-dot --no-ignore-exclude " +
			"--no-ignore-files --no-ignore-global --no-ignore-parent --no-ignore-vcs --no-require-git --one-file-system -t|--type= " +
			"-T|--type-not= --type-add= --type-clear= -u|--unrestricted -C|--context= --block-buffered --color= --colors= --column --no-column " +
			"--context-separator=:data --no-context-separator --field-context-separator=:data --field-match-separator=:data --heading " +
			"--no-heading --hyperlink-format= --include-zero -N|--no-line-number -M|--max-columns= --max-columns-preview -0|--null " +
			"--path-separator= --passthru|--passthrough -p|--pretty -q|--quiet -r|--replace=:data --sort= --sortr= --sort-files --trim " +
			"--vimgrep -I|--no-filename --count-matches --files-without-match --json --debug --trace --no-ignore-messages --no-messages " +
			"--stats --generate= --no-config --pcre2-version -h -V"},
	{Name: "ag", Syntax: PatternFirst, Traits: SearchesByDefault, Operands: Searched, Output: searchOutput,
		Options: "-o|--only-matching -l|--files-with-matches -L|--files-without-match -c|--count -q -i|--ignore-case -G|--file-search-regex= " +
			"--ignore= --depth= -m|--max-count= --pager=:shell"},
	{Name: "ack", Syntax: PatternFirst, Traits: SearchesByDefault, Operands: Searched, Output: searchOutput,
		Options: "-o --output=:data -l|--files-with-matches -L|--files-without-match -c|--count -q -i|--ignore-case --match=:pattern " +
			"-m|--max-count= --pager=:shell"},
	{Name: "ast-grep", Traits: SearchesByDefault, Operands: Searched, Files: []FileRule{{Kind: Written, When: "-U"}},
		Options: "-p|--pattern=:data -r|--rewrite=:data -l|--lang= -U|--update-all"},

	// Stream editors and query languages.
	{Name: "sed|gsed", Listing: AllOptions, Syntax: PatternFirst, Traits: ReadOnly, Language: embedded.Sed, Operands: Read, Output: filterOutput,
		Files: []FileRule{{Kind: Written, When: "-i"}},
		Options: "-i|-I|--in-place=?:effect -e|--expression=:pattern -f|--file=:pattern:read -l|--line-length=:effect -n|--quiet|--silent " +
			"-E|-r|--regexp-extended --debug --follow-symlinks --posix -s|--separate --sandbox -u|--unbuffered -z|--null-data -a -b|--binary"},
	{Name: "sd", Listing: AllValueOptions, Operands: Written, Options: "-p|--preview -F|--fixed-strings -f|--flags= -n|--max-replacements=",
		Files: []FileRule{{Kind: Read, When: "-p"}, {Kind: Data, Operand: 1}, {Kind: Data, Operand: 2}}, Output: filterOutput},
	// The file after the name in --rawfile and --slurpfile is described as an operand, and so is the filter then.
	{Name: "jq|gojq|jaq", Listing: AllOptions, Syntax: PatternFirst, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: "-f|--from-file:pattern --rawfile=:pattern --slurpfile=:pattern --arg==:data --argjson==:data --args --jsonargs " +
			"-n|--null-input -R|--raw-input -s|--slurp -c|--compact-output -r|--raw-output --raw-output0 -j|--join-output -a|--ascii-output " +
			"-S|--sort-keys -C|--color-output -M|--monochrome-output --tab --indent= --unbuffered --stream --stream-errors --seq " +
			"-L|--library-path= -e|--exit-status -b|--binary --build-configuration -V",
		Dangers: []Form{{Danger: "secret-output", Match: "-n", When: Condition{AnyOperand, `(?i)^\$?env\.\w*` + secretNameEnd + `$`}}}},
	{Name: "yq", Listing: AllOptions, Syntax: OptionalSubcommand, Traits: ReadOnly, Operands: Read, Files: yqFiles, Output: filterOutput,
		Options: yqOptions, Effects: []Form{{When: Condition{AnyOperand, `\b(load\w*|str_?load|system|eval)\s*\(`}}},
		Subcommands: []ProgramSpec{
			{Name: "eval|e", Listing: AllOptions, Traits: ReadOnly, Files: yqFiles, Output: filterOutput},
			{Name: "eval-all|ea", Listing: AllOptions, Traits: ReadOnly, Files: yqFiles, Output: filterOutput},
		}},
	{Name: "xmllint", Operands: Read, Output: filterOutput, Options: "-o|--output=:write --xpath=:data --format --noout"},

	// Filters.
	{Name: "cat|gcat", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: []OutputRule{{Kind: CopiedInput}},
		Options: "-A|--show-all -b|--number-nonblank -e -E|--show-ends -n|--number -s|--squeeze-blank -t -T|--show-tabs -u -v|--show-nonprinting"},
	{Name: "head|ghead", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: "-c|--bytes= -n|--lines= -q|--quiet|--silent -v|--verbose -z|--zero-terminated"},
	{Name: "tail|gtail", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: "-c|--bytes= -n|--lines= -f --follow=? -F --max-unchanged-stats= --pid= -q|--quiet|--silent --retry -s|--sleep-interval= " +
			"-v|--verbose -z|--zero-terminated -r -b="},
	{Name: "sort|gsort", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: "-o|--output=:write --compress-program=:shell -T|--temporary-directory=:effect --files0-from=:read --random-source=:load " +
			"-b|--ignore-leading-blanks -d|--dictionary-order -f|--ignore-case -g|--general-numeric-sort -i|--ignore-nonprinting " +
			"-M|--month-sort -h|--human-numeric-sort -n|--numeric-sort -R|--random-sort -r|--reverse --sort= -V|--version-sort --batch-size= " +
			"-c -C --check=? --debug -k|--key= -m|--merge -s|--stable -S|--buffer-size= -t|--field-separator= --parallel= -u|--unique " +
			"-z|--zero-terminated"},
	{Name: "shuf|gshuf", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Files: []FileRule{{Kind: Data, When: "-e"}}, Output: filterOutput,
		Options: "-e|--echo -i|--input-range= -n|--head-count= -o|--output=:write --random-source=:load -r|--repeat -z|--zero-terminated"},
	{Name: "uniq|guniq", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Files: []FileRule{{Kind: Written, Operand: 2}}, Output: filterOutput,
		Options: "-c|--count -d|--repeated -D --all-repeated=? -f|--skip-fields= --group=? -i|--ignore-case -s|--skip-chars= -u|--unique " +
			"-z|--zero-terminated -w|--check-chars="},
	{Name: "cut|gcut", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: "-b|--bytes= -c|--characters= -d|--delimiter= -f|--fields= -n -w --complement -s|--only-delimited -O|--output-delimiter= " +
			"-F= -z|--zero-terminated"},
	{Name: "tr|gtr", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: filterOutput,
		Options: "-c|-C|--complement -d|--delete -s|--squeeze-repeats -t|--truncate-set1 -u"},
	{Name: "nl|gnl", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: "-b|--body-numbering= -d|--section-delimiter= -f|--footer-numbering= -h|--header-numbering= -i|--line-increment= " +
			"-l|--join-blank-lines= -n|--number-format= -p|--no-renumber -s|--number-separator= -v|--starting-line-number= -w|--number-width="},
	{Name: "tac|gtac", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput, Options: "-b|--before -r|--regex -s|--separator="},
	{Name: "rev", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput, Options: "-0|--zero"},
	{Name: "paste|gpaste", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: "-d|--delimiters= -s|--serial -z|--zero-terminated"},
	{Name: "join|gjoin", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: "-a= -e= -i|--ignore-case -j= -o= -t= -v= -1= -2= --check-order --nocheck-order --header -z|--zero-terminated"},
	{Name: "column", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: "-t|--table -n --table-name= -O|--table-order= -N|--table-columns= -l|--table-columns-limit= -E|--table-noextreme= " +
			"-d|--table-noheadings -e|--table-header-repeat -H|--table-hide= -R|--table-right= -T|--table-truncate= -W|--table-wrap= " +
			"-L|--keep-empty-lines -J|--json -r|--tree= -i|--tree-id= -p|--tree-parent= -c|--output-width= -o|--output-separator= " +
			"-s|--separator= -x|--fillrows"},
	{Name: "fold|gfold", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput, Options: "-b|--bytes -s|--spaces -w|--width="},
	{Name: "fmt|gfmt", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: "-c|--crown-margin -p --prefix= -s|--split-only -t|--tagged-paragraph -u|--uniform-spacing -w|--width= -g|--goal="},
	{Name: "expand|gexpand", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput, Options: "-i|--initial -t|--tabs="},
	{Name: "unexpand|gunexpand", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: "-a|--all --first-only -t|--tabs="},
	{Name: "tsort|gtsort", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput},
	{Name: "pr|gpr", Operands: Read, Output: filterOutput, Options: "-h|--header=:data -l|--length= -o|--indent= -w|--width="},
	{Name: "iconv", Operands: Read, Output: filterOutput, Options: "-o|--output=:write -f|--from-code= -t|--to-code= -c -s -l|--list"},
	{Name: "envsubst", Listing: AllValueOptions, Operands: Data, Output: filterOutput},
	{Name: "split|gsplit", Listing: AllValueOptions, Operands: Read, Files: []FileRule{{Kind: Written, Operand: 2}},
		Options: "-a|--suffix-length= --additional-suffix= -b|--bytes= -C|--line-bytes= -l|--lines= -n|--number= -t|--separator= -p= --filter=:shell"},
	{Name: "csplit|gcsplit", Listing: AllValueOptions, Operands: Data, Files: []FileRule{{Kind: Read, Operand: 1}},
		Options: "-b|--suffix-format= -f|--prefix=:write -n|--digits="},

	// Comparing and counting.
	{Name: "diff|gdiff", Listing: AllOptions, Traits: ReadOnly, Operands: Read,
		Options: "--normal -q|--brief -s|--report-identical-files -c -C= --context=? -u -U= --unified=? -e|--ed -n|--rcs -y|--side-by-side " +
			"-W|--width= --left-column --suppress-common-lines -p|--show-c-function -F|--show-function-line=:data -L|--label=:data " +
			"-t|--expand-tabs -T|--initial-tab --tabsize= --suppress-blank-empty -l|--paginate:effect -r|--recursive --no-dereference " +
			"-N|--new-file --unidirectional-new-file --ignore-file-name-case --no-ignore-file-name-case -x|--exclude= -X|--exclude-from=:load " +
			"-S|--starting-file= --from-file=:read --to-file=:read -i|--ignore-case -E|--ignore-tab-expansion -Z|--ignore-trailing-space " +
			"-b|--ignore-space-change -w|--ignore-all-space -B|--ignore-blank-lines -I|--ignore-matching-lines=:data -a|--text " +
			"--strip-trailing-cr -D|--ifdef= --line-format= --old-line-format= --new-line-format= --unchanged-line-format= --old-group-format= " +
			"--new-group-format= --changed-group-format= --unchanged-group-format= -d|--minimal --horizon-lines= --speed-large-files " +
			"--color=? --palette="},
	{Name: "colordiff", Extends: "diff"},
	{Name: "diff3", Operands: Read, Options: "--diff-program=:shell"},
	{Name: "sdiff", Operands: Read, Options: "-o|--output=:write --diff-program=:shell"},
	{Name: "cmp", Listing: AllOptions, Traits: ReadOnly, Operands: Read,
		Options: "-b|--print-bytes -i|--ignore-initial= -l|--verbose -n|--bytes= -s|--quiet|--silent -x -z"},
	{Name: "comm|gcomm", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: "-1 -2 -3 -i --check-order --nocheck-order --output-delimiter= --total -z|--zero-terminated"},
	{Name: "wc|gwc", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: SingleWord, Operands: "^$"}},
		Options: "-c|--bytes -m|--chars -l|--lines --files0-from=:read -L|--max-line-length -w|--words --total="},
	{Name: "cloc", Operands: Data, Options: "--out|--report-file=:write --extract-with=:shell --vcs=:shell"},
	{Name: "tokei", Operands: Data, Options: "-o|--output="},

	// Viewers and editors.
	{Name: "less|zless", Operands: Read, Output: filterOutput, Options: "-o|--log-file=:write -O|--LOG-FILE=:write -p|--pattern=:data"},
	{Name: "more|zmore", Operands: Read, Output: filterOutput},
	{Name: "bat|batcat", Operands: Read, Output: filterOutput, Options: "--pager=:shell -l|--language= -r|--line-range= -p|--plain -n|--number"},
	{Name: "pandoc", Operands: Read, Options: "-o|--output=:write -f|--from= -t|--to= -F|--filter=:shell --pdf-engine=:shell"},
	{Name: "pdftotext", Syntax: SingleDashOptions, Operands: Read, Files: []FileRule{{Kind: Written, Operand: 2}},
		Listing: AllValueOptions, Options: "-f= -l= -r= -x= -y= -W= -H= -enc= -eol= -opw= -upw= -fixed= -colspacing="},
	{Name: "open", Operands: Read, Options: "-a= -b="},
	{Name: "xdg-open", Operands: Read},
	{Name: "code|code-insiders|codium", Operands: Read},
	{Name: "pbcopy", Operands: Data},
	{Name: "xclip", Syntax: SingleDashOptions, Operands: Read, Options: "-selection|-sel= -o|-out -i|-in"},
	{Name: "vim|vi|ex|view|gvim|mvim|vimdiff", Syntax: PlusOptions, Language: embedded.Vim, Operands: Written,
		Options: "-c|+=:code --cmd=:code -u=:load -S=:load -i= -t= -T= -w=:write -W=:write -e -E -s -n -N -R -o -O -d --clean"},
	{Name: "nvim", Extends: "vim", Options: "--headless -l=:load"},
	{Name: "ed", Language: embedded.Vim, Operands: Written, Options: "-s|--quiet|--silent -p|--prompt=:data"},
	{Name: "emacs", Operands: Written, Options: "--eval|--execute= -l|--load=:load --script=:load -f|--funcall= --batch -nw -Q"},
	{Name: "nano|pico", Operands: Written},
	{Name: "micro", Operands: Written},

	// Programs that change files in the ways that their input says.
	{Name: "patch|gpatch", Listing: AllValueOptions, Language: embedded.Patch, Operands: Loaded, Files: []FileRule{{Kind: Written, Operand: 1}},
		Options: "-o|--output=:write -d|--directory=:write -i|--input=:load -r|--reject-file=:write -p|--strip= -F|--fuzz= -D|--ifdef= " +
			"-V|--version-control= -B|--prefix= -Y|--basename-prefix= -z|--suffix= -g|--get= --quoting-style= --reject-format= --read-only= " +
			"-R|--reverse --dry-run:dry"},
	{Name: "apply_patch|applypatch", Language: embedded.Patch, Operands: Code},
	{Name: "dos2unix|mac2unix", Operands: Written, Options: "-i|--info=?:dry"},
	{Name: "unix2dos|unix2mac", Operands: Written, Options: "-i|--info=?:dry"},
}
