package catalog

const (
	worldWritableMode = `^[+=]?[0-7]{2,}[2367]$|(^|,)[ug]*[ao][ugoa]*([-+=][rwxXst]*)*[+=][rxXst]*w|^[+=]rwx$`
	setuidMode        = `^[+=]?0*[2-7][0-7]{3}$|[+=][rwxXt]*s`

	// wholeDirectoryGlob matches a glob for all the entries of a directory, or all its hidden ones.
	wholeDirectoryGlob = `(^|/)(\*+|\*\.\*|\.\*|\.\[[!^]\.\]\*|\.\?\?\*)$`

	// copyOptions mean the same to cp, mv, ln and install.
	copyOptions = "-t|--target-directory=:target -T|--no-target-directory -S|--suffix= -b --backup=? -v|--verbose "
)

// deleteEachForms are the forms in which a program deletes files that the command does not name one by one.
var deleteEachForms = []Form{
	{Danger: "rm-each", Under: "xargs find fd parallel forfiles"},
	{Danger: "rm-each", When: Condition{Subject: FoundFile}},
}

var modeOptionForms = []Form{
	{Danger: "world-writable", Match: "-m", When: Condition{FileMode, worldWritableMode}},
	{Danger: "setuid", Match: "-m", When: Condition{FileMode, setuidMode}},
}

var filePrograms = []ProgramSpec{
	// Deleting.
	{Name: "rm|grm", Listing: AllValueOptions, Operands: Deleted,
		Options: "-r|-R|--recursive -f|--force -d|--dir -v|--verbose -i -I --interactive=? --one-file-system --preserve-root=? --no-preserve-root",
		Dangers: []Form{
			{Danger: "rm-recursive", Match: "-r"},
			{Danger: "rm-recursive", Unless: "-r", When: Condition{Subject: SplittingOperand}},
			{Danger: "rm-each", Under: "xargs find fd parallel forfiles"},
			{Danger: "rm-each", Unless: "-r", When: Condition{Subject: FoundFile}},
			{Danger: "rm-each", Unless: "-r", When: Condition{GlobOperand, wholeDirectoryGlob}},
		}},
	{Name: "unlink|gunlink", Listing: AllValueOptions, Operands: Deleted, Dangers: deleteEachForms},
	{Name: "rmdir|grmdir", Listing: AllValueOptions, Operands: Deleted, Options: "-p|--parents"},
	{Name: "trash|trash-put", Listing: AllValueOptions, Operands: Deleted},
	{Name: "trash-empty", Operands: Data, Options: "--dry-run:dry", Dangers: []Form{{Danger: "rm-each"}}},
	{Name: "rimraf", Operands: Deleted, Dangers: []Form{{Danger: "rm-recursive"}}},
	{Name: "del-cli", Operands: Deleted, Options: "-d|--dry-run:dry -f|--force", Dangers: []Form{{Danger: "rm-recursive"}}},
	{Name: "shred|gshred", Listing: AllValueOptions, Operands: Deleted, Dangers: []Form{{Danger: "shred"}},
		Options: "-n|--iterations= -s|--size= --random-source=:load -u --remove=? -f|--force -z|--zero"},
	{Name: "srm", Operands: Deleted, Dangers: []Form{{Danger: "shred"}}},
	{Name: "wipe", Operands: Deleted, Dangers: []Form{{Danger: "shred"}}},
	{Name: "fdupes|jdupes", Operands: Data, Options: "-d|--delete -o|--order=", Dangers: []Form{{Danger: "find-delete", Match: "--delete"}}},

	// Copying, moving and linking.
	{Name: "cp|gcp", Listing: AllValueOptions, Operands: Copied,
		Options: copyOptions + "-r|-R|--recursive -f|--force -i|--interactive -a|--archive -n|--no-clobber -l|--link -s|--symbolic-link " +
			"-L|--dereference -P|--no-dereference -p --preserve=? --no-preserve= --parents --reflink=? --sparse= -u --update=?"},
	{Name: "mv|gmv", Listing: AllValueOptions, Operands: Moved, Options: copyOptions + "-f|--force -i|--interactive -n|--no-clobber -u --update=?"},
	{Name: "ln|gln", Listing: AllValueOptions, Operands: Linked,
		Options: copyOptions + "-s|--symbolic -f|--force -i|--interactive -n|--no-dereference -r|--relative"},
	{Name: "link|glink", Listing: AllValueOptions, Operands: Linked},
	{Name: "install|ginstall", Listing: AllValueOptions, Operands: Copied, Files: []FileRule{{Kind: Written, When: "-d"}}, Dangers: modeOptionForms,
		Options: copyOptions + "-m|--mode= -o|--owner= -g|--group= -s|--strip --strip-program=:shell -d|--directory -D"},
	{Name: "ditto", Operands: Copied, Options: "-c -x -k -v -V --keepParent --sequesterRsrc"},
	{Name: "rename", Operands: Written, Options: "-n|--no-act|--nono:dry -v|--verbose -f|--force"},

	// Creating and writing.
	{Name: "mkdir|gmkdir", Listing: AllValueOptions, Operands: Written, Options: "-m|--mode= -p|--parents -v|--verbose"},
	{Name: "mkfifo|gmkfifo", Listing: AllValueOptions, Operands: Written, Options: "-m|--mode="},
	{Name: "mknod|gmknod", Listing: AllValueOptions, Operands: Data, Files: []FileRule{{Kind: Written, Operand: 1}}, Options: "-m|--mode="},
	{Name: "mktemp|gmktemp", Listing: AllOptions, Operands: Data, Options: "-p=:write --tmpdir=?:write --suffix= -t -d|--directory -q|--quiet -u",
		Effects: []Form{{Unless: "-t; -u", When: Condition{NonMatchingOperand, `^/tmp/[^/]*$`}}}, // it is created in the working directory
		Output:  []OutputRule{{Kind: TemporaryPath, When: "-t"}, {Kind: TemporaryPath, Operands: `^(/tmp/.*)?$`}, {Kind: SingleWord}}},
	{Name: "touch|gtouch", Listing: AllValueOptions, Traits: KeepsContent, Operands: Written, Options: "-d|--date=:data -r|--reference= -t= --time= -A= -c|--no-create"},
	{Name: "truncate|gtruncate", Listing: AllValueOptions, Operands: Written, Options: "-s|--size= -r|--reference= -c|--no-create"},
	{Name: "fallocate", Listing: AllValueOptions, Operands: Written, Options: "-l|--length= -o|--offset="},
	{Name: "tee|gtee", Listing: AllValueOptions, Operands: WrittenFromStdin, Output: []OutputRule{{Kind: CopiedInput}}, Options: "-a|--append:append"},
	{Name: "sponge", Listing: AllValueOptions, Operands: WrittenFromStdin, Options: "-a:append"},
	{Name: "dd|gdd", Syntax: KeyValueOptions, Operands: WrittenFromStdin, Output: filterOutput,
		Options: "if=:read of=:write bs= ibs= obs= cbs= count= skip= seek= conv= iflag= oflag= status="},
	{Name: "strip", Operands: Written, Files: []FileRule{{Kind: Loaded, When: "-o"}}, Options: "-o=:write"},

	// Modes, owners and attributes.
	{Name: "chmod|gchmod", Listing: AllValueOptions, Traits: KeepsContent, Operands: Written, Options: "-R|--recursive --reference=",
		Dangers: []Form{
			{Danger: "world-writable", When: Condition{FileMode, worldWritableMode}},
			{Danger: "setuid", When: Condition{FileMode, setuidMode}},
		}},
	{Name: "chown|gchown", Listing: AllValueOptions, Traits: KeepsContent, Syntax: PatternFirst, Operands: Written, Options: "-R|--recursive --reference=:pattern --from="},
	{Name: "chgrp|gchgrp", Listing: AllValueOptions, Traits: KeepsContent, Syntax: PatternFirst, Operands: Written, Options: "-R|--recursive --reference=:pattern --from="},
	{Name: "chcon", Listing: AllValueOptions, Traits: KeepsContent, Syntax: PatternFirst, Operands: Written,
		Options: "-R|--recursive --reference=:pattern -u|--user=:pattern -r|--role=:pattern -t|--type=:pattern -l|--range=:pattern"},
	{Name: "chattr", Syntax: NoOptions, Operands: Written},
	{Name: "chflags", Listing: AllValueOptions, Syntax: PatternFirst, Operands: Written, Options: "-R"},
	{Name: "setcap", Operands: Written, Options: "-v:dry -r", Dangers: []Form{{Danger: "setuid", Unless: "-r"}}},
	{Name: "setfacl", Operands: Written, Options: "-m|--modify= -x|--remove= -R|--recursive --test:dry",
		Dangers: []Form{{Danger: "world-writable", Match: "-m", When: Condition{FileMode, `(^|[,:])(o|other)::?r?-?w`}}}},
	{Name: "setfattr", Operands: Written, Options: "-n|--name= -v|--value=:data -x|--remove="},
	{Name: "xattr", Listing: AllValueOptions, Operands: Data, Options: "-w -d -c -l -p -r",
		Files: []FileRule{{Kind: Written, When: "-w"}, {Kind: Written, When: "-d"}, {Kind: Written, When: "-c"}}},
}
