package catalog

const (
	dartPubSubcommands = "get add remove upgrade downgrade outdated deps cache global run token"
	dartTestOptions    = "-n|--name=:data -N|--plain-name=:data -t|--tags= -x|--exclude-tags= -r|--reporter= -j|--concurrency= " +
		"--timeout= --fail-fast"
	swiftBuildOptions = "-c|--configuration= --package-path=:dir --product= --target= --build-tests -j|--jobs= -v|--verbose -q|--quiet " +
		"--scratch-path|--build-path=:write"
)

var mobilePrograms = []ProgramSpec{
	// Dart and Flutter.
	{Name: "dart", Listing: AllOptions, Options: "-v|--verbose:skip", LeafSubcommands: "run compile create fix doc",
		Subcommands: []ProgramSpec{
			{Name: "analyze", Listing: AllOptions, Operands: Loaded, Options: "--fatal-infos --fatal-warnings --no-fatal-warnings"},
			{Name: "test", Listing: AllOptions, Operands: Loaded, Options: dartTestOptions},
			{Name: "format", Listing: AllOptions, Operands: Written, Options: "-o|--output= -l|--line-length= --set-exit-if-changed"},
			{Name: "pub", Operands: Data, Options: "-C|--directory=:dir", LeafSubcommands: dartPubSubcommands,
				Subcommands: []ProgramSpec{{Name: "publish|lish|lush", Options: "-n|--dry-run:dry -f|--force"}}},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "pub publish"},
		}},
	{Name: "flutter", Listing: AllOptions, Options: "-v|--verbose:skip -d|--device-id=",
		LeafSubcommands: "run build clean create doctor devices",
		Subcommands: []ProgramSpec{
			{Name: "analyze", Listing: AllOptions, Operands: Loaded,
				Options: "--no-pub --fatal-infos --no-fatal-infos --fatal-warnings --no-fatal-warnings"},
			{Name: "test", Listing: AllOptions, Operands: Loaded,
				Options: dartTestOptions + " --no-pub --coverage --update-goldens --dart-define="},
			{Name: "pub|packages", Operands: Data, Options: "-C|--directory=:dir", LeafSubcommands: dartPubSubcommands,
				Subcommands: []ProgramSpec{{Name: "publish", Options: "-n|--dry-run:dry -f|--force"}}},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "pub publish"},
		}},
	{Name: "fvm", Wrapper: Wrapper{Source: Argv, Check: CommandOrScriptName}, LeafSubcommands: "install use list remove",
		Subcommands: []ProgramSpec{{Name: "exec", Wrapper: Wrapper{Source: Argv, Check: CheckOuter}}}},
	{Name: "melos", LeafSubcommands: "bootstrap|bs clean run",
		Subcommands: []ProgramSpec{
			{Name: "exec", Wrapper: Wrapper{Source: JoinedText, Check: CheckOuter}},
			{Name: "publish", Options: "--no-dry-run"},
		},
		Dangers: []Form{{Danger: "package-publish", Match: "publish --no-dry-run"}}},
	{Name: "shorebird", Options: "-n|--dry-run:dry", LeafSubcommands: "release patch",
		Dangers: []Form{{Danger: "deploy", Match: "release|patch"}}},

	// Apple platforms.
	{Name: "swift", Listing: AllOptions, Options: "-e=:effect", LeafSubcommands: "run",
		Subcommands: []ProgramSpec{
			{Name: "build", Listing: AllOptions, Operands: Data, Options: swiftBuildOptions},
			{Name: "test", Listing: AllOptions, Operands: Data,
				Options: swiftBuildOptions + " --filter=:data --skip=:data --parallel --no-parallel --skip-build --enable-code-coverage"},
			{Name: "package", LeafSubcommands: "init resolve update clean reset purge-cache"},
			{Name: "package-registry", Subcommands: []ProgramSpec{{Name: "publish", Options: "--dry-run:dry"}}},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "package-registry publish"},
		}},
	{Name: "xcodebuild", Syntax: SingleDashOptions, Traits: RunsTasks, Operands: Data,
		Options: "-derivedDataPath=:write -archivePath=:write -exportPath=:write -resultBundlePath=:write -destination=:data"},
	{Name: "simctl", Operands: Data, Options: "--set=",
		LeafSubcommands: "list create boot shutdown install uninstall launch terminate openurl io erase delete",
		Subcommands:     []ProgramSpec{{Name: "spawn", Wrapper: Wrapper{Source: Argv, Check: CheckOuter, LeadingOperands: 1}}},
		Dangers:         []Form{{Danger: "destructive-subcommand", Match: "erase|delete", Unless: "delete unavailable"}}},
	{Name: "altool", Options: "--upload-app --upload-package=",
		Dangers: []Form{{Danger: "package-publish", Match: "--upload-app|--upload-package"}}},
	{Name: "pod", Packages: "cocoapods", Operands: Data, LeafSubcommands: "install update outdated init deintegrate cache lib spec search",
		Subcommands: []ProgramSpec{
			{Name: "trunk", LeafSubcommands: "push delete deprecate add-owner remove-owner me info register"},
			{Name: "repo", LeafSubcommands: "add update list remove push"},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "trunk push|delete|deprecate|add-owner|remove-owner; repo push"},
		}},
	// An operand that is not a subcommand is a platform or a lane, which the project defines.
	{Name: "fastlane", Syntax: OptionalSubcommand, Traits: RunsTasks, Operands: Data, Options: "--env=",
		LeafSubcommands: "lanes list actions action init",
		Subcommands: []ProgramSpec{
			{Name: "match", Syntax: OptionalSubcommand, LeafSubcommands: "nuke"},
			{Name: "deliver", LeafSubcommands: "init download_metadata download_screenshots generate_summary"},
			{Name: "supply", LeafSubcommands: "init"},
			{Name: "pilot", LeafSubcommands: "upload distribute builds list"},
			{Name: "run"},
		},
		Dangers: []Form{
			{Danger: "cloud-delete", Match: "match nuke; run match_nuke"},
			{Danger: "package-publish", Match: "deliver|supply",
				Unless: "deliver init|download_metadata|download_screenshots|generate_summary; supply init"},
			{Danger: "package-publish",
				Match: "pilot upload|distribute; run upload_to_*|deliver|supply|pilot|testflight|appstore|pod_push"},
		}},

	// React Native.
	{Name: "expo", LeafSubcommands: "start install prebuild export publish", Dangers: []Form{{Danger: "deploy", Match: "publish"}}},
	{Name: "eas", Options: "-m|--message=:data",
		LeafSubcommands: "submit|build:submit update update:republish update:rollback update:roll-back-to-embedded metadata:push",
		Subcommands: []ProgramSpec{
			{Name: "build", Options: "-s|--auto-submit --auto-submit-with-profile="},
			{Name: "deploy", Options: "--prod|--production --dry-run:dry"},
			{Name: "env:list", Options: "--include-sensitive"},
			{Name: "env:exec", Wrapper: Wrapper{Source: JoinedText, Check: CheckOuter, LeadingOperands: 1}},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "submit|metadata:push; build --auto-submit|--auto-submit-with-profile"},
			{Danger: "deploy", Match: "update|update:republish|update:rollback|update:roll-back-to-embedded; deploy --prod"},
			{Danger: "secret-output", Match: "env:list --include-sensitive"},
		}},

	// Android and embedded devices.
	{Name: "adb", Syntax: LocalOptions, Operands: Data, Options: "-s=:skip -t=:skip -H= -P= -L= -d:skip -e:skip -a",
		LeafSubcommands: "devices connect disconnect install uninstall logcat forward reverse reboot kill-server start-server sideload",
		Subcommands: []ProgramSpec{
			{Name: "shell|exec-out", Traits: StartsShell, Options: "-n -T -t -x -e=",
				Wrapper: Wrapper{Source: JoinedText, Check: CheckOuter, Flags: RunsRemotely}},
			{Name: "push", Files: []FileRule{{Kind: Archived, Operand: 1}}},
			{Name: "pull", Files: []FileRule{{Kind: Written, Operand: 2}}},
		},
		Dangers: []Form{
			{Danger: "disk-format", Match: "sideload"},
		}},
	{Name: "pm", Syntax: OrderedOperands, Dangers: []Form{{Danger: "database-reset", Match: "clear"}}},
	{Name: "fastboot", Operands: Data, Options: "-s= -w --slot=",
		LeafSubcommands: "devices getvar reboot flash flashall update erase format flashing oem",
		Dangers: []Form{{Danger: "disk-format", Match: "flash|flashall|update|erase|format|format:*|-w; flashing|oem " +
			"lock*|unlock*"}}},
	{Name: "esptool|esptool.py", Options: "-p|--port= -c|--chip= -b|--baud=",
		LeafSubcommands: "erase-flash|erase_flash erase-region|erase_region",
		Dangers:         []Form{{Danger: "disk-format", Match: "erase-flash|erase-region"}}},
}
