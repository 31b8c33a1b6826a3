package catalog

import "github.com/permission/permission/internal/embedded"

// interpreterPrograms run code in a language other than a shell's.
var interpreterPrograms = []ProgramSpec{
	{Name: "python|py", Listing: AllOptions, Syntax: VersionedName, Language: embedded.Python, Operands: Loaded,
		Wrapper: Wrapper{Source: InterpretedCode, Check: CheckOuter},
		Options: "-c=:code:effect -m=:module -W= -X= --check-hash-based-pycs= -b -B -d -E -i -I -O -P -q -s -S -u -v -x -3"},
	{Name: "pypy", Extends: "python"},
	{Name: "ipython", Extends: "python"},
	{Name: "node|nodejs", Listing: AllOptions, Syntax: VersionedName, Language: embedded.JavaScript, Operands: Loaded,
		Wrapper: Wrapper{Source: InterpretedCode, Check: CheckOuter}, Equivalent: "npm run", EquivalentWhen: "--run",
		Options: "-e|--eval=:code:effect -p|--print|-pe=:code:effect -c|--check:lookup -v|--version:lookup --test:lookup --run " +
			"-r|--require=:load:effect --import=:load:effect --loader|--experimental-loader=:load:effect --env-file=:load --env-file-if-exists=:load " +
			"-C|--conditions= --input-type= --allow-fs-read= --allow-fs-write= --bench-isolation= --bench-name-pattern= --bench-reporter= " +
			"--bench-reporter-destination=:write --bench-samples= --bench-warmup= --build-sea= --build-snapshot-config= --cpu-prof-dir=:write " +
			"--cpu-prof-interval= --cpu-prof-name= --diagnostic-dir=:write --disable-proto= --disable-warning= --dns-result-order= " +
			"--experimental-config-file|--config-file=?:load --experimental-package-map= --experimental-sea-config= --experimental-test-tag-filter= " +
			"--heap-prof-dir=:write --heap-prof-interval= --heap-prof-name= --heapsnapshot-near-heap-limit= --heapsnapshot-signal= " +
			"--icu-data-dir= --inspect=? --inspect-brk=? --inspect-wait=? --inspect-port|--debug-port= --inspect-publish-uid= --force-fips=? " +
			"--localstorage-file=:write --max-http-header-size= --max-old-space-size=? --max-old-space-size-percentage= " +
			"--network-family-autoselection-attempt-timeout= --openssl-config= --process-timeout= --redirect-warnings=:write " +
			"--report-dir|--report-directory=:write --report-filename= --report-signal= --secure-heap= --secure-heap-min= --snapshot-blob= " +
			"--test-concurrency= --test-coverage-branches= --test-coverage-exclude= --test-coverage-functions= --test-coverage-include= " +
			"--test-coverage-lines= --test-global-setup= --test-isolation|--experimental-test-isolation= --test-name-pattern=:data " +
			"--test-random-seed= --test-reporter= --test-reporter-destination=:write --test-rerun-failures=:write --test-shard= " +
			"--test-skip-pattern=:data --test-timeout= --title=:data --tls-cipher-list= --tls-keylog=:write --trace-event-categories= " +
			"--trace-event-file-pattern= --trace-require-module= --unhandled-rejections= --use-largepages= --v8-pool-size= --vfs-load= " +
			"--watch-kill-signal= --watch-path= --watch --enable-source-maps --expose-gc --no-warnings --no-deprecation --trace-warnings " +
			"--trace-deprecation --experimental-vm-modules --experimental-strip-types --experimental-test-coverage --test-only --test-force-exit"},
	{Name: "tsx", Extends: "node", Options: "--tsconfig=:load --no-cache"},
	{Name: "ts-node", Extends: "node", Options: "-P|--project=:load -T|--transpile-only --esm"},
	{Name: "perl", Listing: AllValueOptions, Syntax: VersionedName, Language: embedded.Perl, Operands: Read, Files: []FileRule{{Kind: Written, When: "-i"}},
		Wrapper: Wrapper{Source: InterpretedCode, Check: CheckOuter}, Options: "-e|-E=:code -i=? -I= -M=? -m=? -F=? -C=? -x=? -a -l -n -p -s -T -w -0"},
	{Name: "ruby", Listing: AllOptions, Syntax: VersionedName, Language: embedded.Ruby, Operands: Read, Files: []FileRule{{Kind: Written, When: "-i"}},
		Wrapper: Wrapper{Source: InterpretedCode, Check: CheckOuter},
		Options: "-e=:code:effect -i=?:effect -I= -r=:effect -C=:dir -E= -F=? -W=? -c:lookup -a -l -n -p -S -v -w"},
	{Name: "php", Listing: AllOptions, Syntax: VersionedName, Language: embedded.PHP, Operands: Data, Wrapper: Wrapper{Source: InterpretedCode, Check: CheckOuter},
		Options: "-r=:code:effect -f=:module -d=:effect -c=:effect -S=:effect -t= -l:lookup -v:lookup -m:lookup -i:lookup -n -q"},
	{Name: "lua", Syntax: VersionedName, Language: embedded.Lua, Wrapper: Wrapper{Source: InterpretedCode, Check: CheckOuter}, Options: "-e=:code -l="},
	{Name: "luajit", Extends: "lua"},
	{Name: "rscript", Language: embedded.R, Wrapper: Wrapper{Source: InterpretedCode, Check: CheckOuter}, Options: "-e=:code"},
	{Name: "r", Extends: "rscript"},
	{Name: "julia", Syntax: VersionedName, Language: embedded.Julia, Wrapper: Wrapper{Source: InterpretedCode, Check: CheckOuter},
		Options: "-e|--eval=:code -E|--print=:code"},
	{Name: "osascript", Language: embedded.AppleScript, Wrapper: Wrapper{Source: InterpretedCode, Check: CheckOuter}, Options: "-e=:code -l= -s="},
	{Name: "expect", Language: embedded.Tcl, Wrapper: Wrapper{Source: InterpretedCode, Check: CheckOuter}, Options: "-c=:code -f=:module"},
	{Name: "tclsh", Syntax: VersionedName, Language: embedded.Tcl, Wrapper: Wrapper{Source: InterpretedCode, Check: CheckOuter}},
	{Name: "awk|gawk|mawk|nawk", Listing: AllOptions, Syntax: PatternFirst, Traits: ReadOnly, Language: embedded.Awk, Wrapper: Wrapper{Source: InlineCode},
		Operands: Read, Files: []FileRule{{Kind: Written, When: "-i", WhenValue: "inplace"}}, Output: []OutputRule{{Kind: FilteredInput}},
		Options: "-F|--field-separator=:data -v|--assign=:data -f|--file=:pattern:load -E|--exec=:pattern:load -e|--source=:pattern " +
			"-i|--include=:effect -l|--load=:effect -W=:effect -b|--characters-as-bytes -c|--traditional -P|--posix -M|--bignum -k|--csv"},
}
