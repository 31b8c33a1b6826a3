package catalog

const (
	checksumOptions = "-b|--binary -c|--check --tag -t|--text -z|--zero --ignore-missing --quiet --status --strict -w|--warn "
	encodingOptions = "-d|-D|--decode -i|--ignore-garbage -w|--wrap= "

	// singleWordDateFormat matches a format of date that yields one word, which starts with a digit.
	singleWordDateFormat = `^\+%[sYyFTmdHM](%[sYyFTmdHMSNjzZ]|[\w:.-])*$`
)

// inspectionPrograms list files, examine their bytes, or print facts about the machine.
var inspectionPrograms = []ProgramSpec{
	// Names and attributes of files.
	{Name: "ls|gls", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: FileList}},
		Options: "-a|--all -A|--almost-all --author -b|--escape --block-size= -B|--ignore-backups -c -C --color=? -d|--directory -D|--dired -f " +
			"-F --classify=? --file-type --format= --full-time -g --group-directories-first -G|--no-group -h|--human-readable --si " +
			"-H|--dereference-command-line --dereference-command-line-symlink-to-dir --hide= --hyperlink=? --indicator-style= -i|--inode " +
			"-I|--ignore= -k|--kibibytes -l -L|--dereference -m -n|--numeric-uid-gid -N|--literal -o -p -q|--hide-control-chars " +
			"--show-control-chars -Q|--quote-name --quoting-style= -r|--reverse -R|--recursive -s|--size -S --sort= --time= --time-style= -t " +
			"-T --tabsize= -u -U -v -w --width= -x -X -Z|--context --zero -1 -@ -e -O -P -W"},
	{Name: "dir|vdir", Extends: "ls"},
	{Name: "tree", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Files: []FileRule{{Kind: Read, When: "--fromfile"}},
		Options: "-o=:write -R:effect -a -d -l -f -x -L= -P= -I= --gitignore --gitfile=:load --ignore-case --matchdirs --metafirst --prune " +
			"--info --infofile=:read --noreport --charset= --filelimit= --condense -q -N -Q -p -u -g -s -h --si --du -D --timefmt= -F --inodes " +
			"--device -v -t -c -U -r --dirsfirst --filesfirst --sort= -i -A -S -n -C -X -J --fromfile"},
	{Name: "eza|exa", Operands: Data, Options: "-o|--octal-permissions"},
	{Name: "lsd", Operands: Data},
	{Name: "stat|gstat", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: "-L|--dereference -f|--file-system --cached= -c|--format=:data --printf=:data -t|--terse -F -l -n -q -r -s -x"},
	{Name: "file", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: "-C|--compile:effect -z|--uncompress:effect -Z|--uncompress-noreport:effect -f|--files-from=:read -m|--magic-file=:read " +
			"-b|--brief -e|--exclude= --exclude-quiet= -F|--separator= -i|--mime -I --apple --extension --mime-type --mime-encoding " +
			"-k|--keep-going -L|--dereference -h|--no-dereference -n|--no-buffer -N|--no-pad -0|--print0 -P|--parameter= -r|--raw " +
			"-s|--special-files -E"},
	{Name: "du|gdu", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: "-0|--null -a|--all -A|--apparent-size -B|--block-size= -b|--bytes -c|--total -D|--dereference-args -d|--max-depth= " +
			"--files0-from=:read -H -h|--human-readable --inodes -k -g -L|--dereference -l|--count-links -m -P|--no-dereference " +
			"-S|--separate-dirs --si -s|--summarize -t|--threshold= --time=? --time-style= -X|--exclude-from=:load --exclude= -I= " +
			"-x|--one-file-system"},
	{Name: "df|gdf", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: "-a|--all -B|--block-size= -h|--human-readable -H|--si -i|--inodes -k -m -g -l|--local --no-sync --output=? -P|--portability " +
			"--total -t|--type= -T|--print-type -x|--exclude-type="},
	{Name: "realpath|grealpath", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: AbsolutePath}},
		Options: "-e|--canonicalize-existing -m|--canonicalize-missing -L|--logical -P|--physical -q|--quiet --relative-to= --relative-base= " +
			"-s|--strip|--no-symlinks -z|--zero"},
	{Name: "readlink|greadlink", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: AbsolutePath}},
		Options: "-f|--canonicalize -e|--canonicalize-existing -m|--canonicalize-missing -n|--no-newline -q|--quiet -s|--silent -v|--verbose " +
			"-z|--zero"},
	{Name: "basename|gbasename", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "-a|--multiple -s|--suffix= -z|--zero"},
	{Name: "dirname|gdirname", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: ParentDirectory}},
		Options: "-z|--zero"},
	{Name: "namei", Operands: Data, Options: "-o|--owners"},
	{Name: "lsattr", Operands: Data},
	{Name: "getfacl", Operands: Data},
	// Builds of lsof for Linux and macOS have no device cache, and so no option that writes. -D is therefore unlisted.
	{Name: "lsof", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: SingleWord, When: "-t"}},
		Options: "-a -b -l -n -N -P -Q -R -t -U -v -V -w -X -E -c= -d= -p= -u= -i=? -s=? -g=? -o=? -F=? -L=? -T=? -K=? -S=? -r=?"},
	{Name: "locate|plocate", Operands: Data, Output: []OutputRule{{Kind: FileList}}},
	{Name: "mdfind", Operands: Data, Output: []OutputRule{{Kind: FileList}}},

	// Checksums.
	{Name: "md5sum|gmd5sum", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: checksumOptions},
	{Name: "sha1sum|gsha1sum", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: checksumOptions},
	{Name: "sha256sum|gsha256sum", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: checksumOptions},
	{Name: "sha512sum|gsha512sum", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: checksumOptions},
	{Name: "b2sum|gb2sum", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: checksumOptions + "-l|--length="},
	{Name: "shasum", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: checksumOptions + "-a|--algorithm= -U|--UNIVERSAL -q -s"},
	{Name: "cksum|gcksum", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: checksumOptions + "-a|--algorithm= -l|--length= --untagged"},
	{Name: "md5", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "-q -r -s=:data"},

	// Encodings and binary files.
	{Name: "base64|gbase64", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: encodingOptions + "--input=:read -o|--output=:write -b|--break="},
	{Name: "base32|gbase32", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput, Options: encodingOptions},
	{Name: "basenc|gbasenc", Listing: AllValueOptions, Operands: Read, Output: filterOutput, Options: encodingOptions},
	{Name: "od|god", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: "-A|--address-radix= --endian= -j|--skip-bytes= -N|--read-bytes= -S= --strings=? -t|--format= -v|--output-duplicates " +
			"-w|--width=? --traditional -a -b -c -d -f -i -l -o -s -x"},
	{Name: "hexdump|hd", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: "-b|--one-byte-octal -c|--one-byte-char -C|--canonical -d|--two-bytes-decimal -o|--two-bytes-octal -x|--two-bytes-hex " +
			"-e|--format=:data -f|--format-file=:read -n|--length= -s|--skip= -v|--no-squeezing"},
	{Name: "xxd", Listing: AllOptions, Syntax: SingleDashOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Files:   []FileRule{{Kind: Written, Operand: 2}},
		Options: "-c|-cols= -g|-groupsize= -l|-len= -s|-seek= -o= -n|-name= -R= -a -b -C -d -E -e -i -p|-ps|-plain -r|-revert -u -g1 -g2 -g4"},
	{Name: "strings", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput,
		Options: "-a|--all -d|--data -f|--print-file-name -n|--bytes= -t|--radix= -w|--include-all-whitespace -o -T|--target= -e|--encoding= " +
			"-U|--unicode= -s|--output-separator="},
	{Name: "nm", Operands: Loaded, Options: "-o|-A|--print-file-name --plugin=:taint"},
	{Name: "objdump", Operands: Read},
	{Name: "readelf", Operands: Loaded},
	{Name: "otool", Operands: Loaded, Options: "-o -L -l"},
	{Name: "ldd", Operands: Loaded},

	// Calculations and facts about the machine.
	{Name: "seq|gseq", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "-f|--format=:data -s|--separator=:data -w|--equal-width",
		Output: []OutputRule{{Kind: UnknownOutput, When: "-f"}, {Kind: UnknownOutput, When: "-s"}, {Kind: SingleWord, Operands: `^[\d ]+$`}}},
	{Name: "expr|gexpr", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data},
	{Name: "bc", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Options: "-l|--mathlib -q|--quiet -s|--standard -w|--warn"},
	{Name: "numfmt|gnumfmt", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Options: "-d|--delimiter= --field= --format= --from= --from-unit= --grouping --header=? --invalid= --padding= --round= --suffix= --to= " +
			"--to-unit= --unit-separator= -z|--zero-terminated"},
	{Name: "sleep|gsleep", Listing: AllOptions, Traits: ReadOnly, Operands: Data},
	{Name: "yes|gyes", Syntax: NoOptions, Operands: Data},
	{Name: "tput", Operands: Data},
	{Name: "clear", Operands: Data},
	{Name: "cal", Operands: Data},
	{Name: "uuidgen", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: singleWordOutput, Options: "-r|--random -t|--time -x|--hex"},
	{Name: "printenv|gprintenv", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "-0|--null", Output: environmentOutput,
		Dangers: []Form{{Danger: "secret-output", When: Condition{Subject: SecretName}}}},
	{Name: "nproc|gnproc", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: singleWordOutput, Options: "--all --ignore="},
	{Name: "whoami|gwhoami", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: singleWordOutput},
	{Name: "logname", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: singleWordOutput},
	{Name: "groups", Listing: AllOptions, Traits: ReadOnly, Operands: Data},
	{Name: "tty", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: singleWordOutput, Options: "-s|--silent|--quiet"},
	{Name: "getconf", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: singleWordOutput, Options: "-a"},
	{Name: "id|gid", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: singleWordOutput,
		Options: "-a -Z|--context -g|--group -G|--groups -n|--name -r|--real -u|--user -z|--zero -F -p"},
	{Name: "uname|guname", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: singleWordOutput,
		Options: "-a|--all -s|--kernel-name -n|--nodename -r|--kernel-release -v|--kernel-version -m|--machine -p|--processor " +
			"-i|--hardware-platform -o|--operating-system"},
	{Name: "hostname", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Output: singleWordOutput,
		Options: "-F|--file=:read:effect -b|--boot:effect -s|--short -f|--fqdn|--long -d|--domain -i|--ip-address -I|--all-ip-addresses",
		Effects: []Form{{When: Condition{Subject: AnyOperand}}}},
	// An operand that is not a format sets the clock.
	{Name: "date|gdate", Listing: AllOptions, Traits: ReadOnly, Operands: Data,
		Output: []OutputRule{{Kind: SingleWord, Operands: singleWordDateFormat}},
		Options: "-s|--set=:effect -d|--date=:data -r|--reference= -f|--file=:read --debug -I|--iso-8601=? --resolution -R|--rfc-email " +
			"--rfc-3339= -u|--utc|--universal -j -v=",
		Effects: []Form{{Unless: "-j", When: Condition{AnyOperand, `^[^+]`}}}},
}
