package catalog

const (
	compressorOptions = "-c|--stdout|--to-stdout -t|--test -l|--list -d|--decompress|--uncompress -k|--keep -f|--force "
	zstdOptions       = compressorOptions + "-o=:write -D=:load --output-dir-flat=:write --output-dir-mirror=:write --rm"
)

// compressorFiles says that a compressor replaces its files, unless it only prints, tests or lists them.
var compressorFiles = []FileRule{{Kind: Written, Unless: "-c"}, {Kind: Data, When: "-t"}, {Kind: Data, When: "-l"}}

var archivePrograms = []ProgramSpec{
	{Name: "tar|gtar|bsdtar", Listing: AllValueOptions, Syntax: LeadingBundle, Operands: Archived,
		Options: "-x|--extract|--get -c|--create -r|--append -u|--update -A|--catenate|--concatenate -t|--list --delete -f|--file= " +
			"-C|--directory=:read -O|--to-stdout --remove-files --recursive-unlink -z|--gzip -j|--bzip2 -J|--xz -v|--verbose " +
			"-T|--files-from=:read -X|--exclude-from=:load --add-file=:read -g|--listed-incremental=:write --index-file=:write " +
			"--volno-file=:write -I|--use-compress-program=:shell --to-command=:shell -F|--info-script|--new-volume-script=:shell " +
			"--rmt-command=:shell --rsh-command=:shell --checkpoint=? --checkpoint-action=:taint --exclude= --include= --exclude-ignore= " +
			"--exclude-ignore-recursive= --exclude-tag= --exclude-tag-all= --exclude-tag-under= --strip-components= --transform|--xform=:data " +
			"-b|--blocking-factor= --record-size= -H|--format= --owner= --owner-map= --group= --group-map= --mode= --mtime= --sort= " +
			"--hole-detection= --level= --sparse --sparse-version= --xattrs --xattrs-exclude= --xattrs-include= -L|--tape-length= " +
			"--pax-option= -V|--label=:data -K|--starting-file= --newer-mtime= -N|--newer|--after-date= --suffix= --no-quote-chars= " +
			"--quote-chars= --quoting-style= --warning=",
		Files: []FileRule{
			{Kind: Data, When: "-x"}, {Kind: Data, When: "-t"}, {Kind: Data, When: "--delete"}, {Kind: Deleted, When: "--remove-files"},
			{Kind: WrittenInto, When: "-x", Unless: "-O", Option: "-C", Path: "."}, {Kind: Read, When: "-x", Option: "-f"},
			{Kind: Written, When: "-c", Option: "-f"}, {Kind: Written, When: "-r", Option: "-f"}, {Kind: Written, When: "-u", Option: "-f"},
			{Kind: Written, When: "-A", Option: "-f"}, {Kind: Written, When: "--delete", Option: "-f"},
		},
		Dangers: []Form{{Danger: "sync-delete", Match: "--remove-files|--recursive-unlink"}}},
	{Name: "zip", Listing: AllValueOptions, Operands: Archived,
		Options: "-b|--temp-path= -P|--password=:data -n|--suffixes= -t|--from-date= -tt|--before-date= -x|--exclude= -i|--include= " +
			"-O|--out|--output-file=:write -s|--split-size= -Z|--compression-method= -TT|--unzip-command=:shell -sf|--show-files:dry " +
			"-T|--test -r|--recurse-paths -m|--move -d|--delete -u|--update -f|--freshen -@|--names-stdin",
		Files: []FileRule{
			{Kind: Deleted, When: "-m"}, {Kind: Data, When: "-d"}, {Kind: Written, Operand: 1},
			{Kind: Loaded, Operand: 1, When: "-T"}, {Kind: Written, Operand: 1, MinOperands: 2}, {Kind: Written, Operand: 1, When: "-@"},
		},
		Dangers: []Form{{Danger: "sync-delete", Match: "--move -r"}}},
	{Name: "unzip", Listing: AllOptions, Operands: Data, Options: "-d= -P=:data -l:dry -t:dry -p:dry -v:dry -Z:dry -c:dry -q -o -n -j -x -a -C",
		Files: []FileRule{{Kind: Read, Operand: 1}, {Kind: WrittenInto, Option: "-d", Path: "."}}},
	{Name: "zipinfo", Listing: AllOptions, Traits: ReadOnly, Operands: Data, Options: "-1 -2 -s -m -l -v -h -t -T -z -x"},
	{Name: "7z|7za|7zr|7zz", Syntax: CaseInsensitiveSubcommands, Operands: Read, Options: "-o=? -p=?:data -t=? -m=? -x=? -i=? -y -r -sdel",
		LeafSubcommands: "l t h i b",
		Subcommands: []ProgramSpec{
			{Name: "a|u", Operands: Archived, Files: []FileRule{{Kind: Deleted, When: "-sdel"}, {Kind: Written, Operand: 1}}},
			{Name: "d", Operands: Data, Files: []FileRule{{Kind: Written, Operand: 1}}},
			{Name: "x", Files: []FileRule{{Kind: WrittenInto, Option: "-o", Path: "."}}},
			{Name: "e", Files: []FileRule{{Kind: WrittenInto, Option: "-o", Path: "."}}},
		},
		Dangers: []Form{{Danger: "sync-delete", Match: "a -sdel"}}},
	{Name: "cpio", Operands: Data, Options: "-i|--extract -o|--create -t|--list:dry -D|--directory= -O=:write -I=:read",
		Files: []FileRule{{Kind: WrittenInto, When: "-i", Option: "-D", Path: "."}}},

	// Compressors.
	{Name: "gzip|pigz", Listing: AllValueOptions, Operands: Read, Files: compressorFiles, Output: filterOutput,
		Options: compressorOptions + "-S|--suffix= -p|--processes= -b|--blocksize="},
	{Name: "gunzip|unpigz", Extends: "gzip"},
	{Name: "bzip2", Listing: AllValueOptions, Operands: Read, Files: compressorFiles, Output: filterOutput, Options: compressorOptions},
	{Name: "bunzip2", Extends: "bzip2"},
	{Name: "xz", Operands: Read, Files: compressorFiles, Output: filterOutput, Options: compressorOptions + "-S|--suffix= -T|--threads="},
	{Name: "unxz", Extends: "xz"},
	{Name: "zstd", Operands: Read, Output: filterOutput, Options: zstdOptions,
		Files: []FileRule{{Kind: Written, Unless: "-c"}, {Kind: Read, When: "-o"}, {Kind: Data, When: "-t"}, {Kind: Data, When: "-l"}}},
	{Name: "unzstd", Extends: "zstd"},
	{Name: "lz4", Operands: Read, Files: compressorFiles, Output: filterOutput, Options: compressorOptions},
	{Name: "zcat|gzcat", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: filterOutput, Options: "-f|--force -q|--quiet"},
	{Name: "bzcat", Operands: Read, Output: filterOutput},
	{Name: "xzcat", Operands: Read, Output: filterOutput},
	{Name: "zstdcat", Operands: Read, Output: filterOutput, Options: "-o=:write"},
}
