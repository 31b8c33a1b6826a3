package embedded

import (
	"strings"
	"sync"
)

// A functionRole is what a known function does with its arguments.
type functionRole uint8

const (
	noRole functionRole = iota

	runsFirstArgument  // shell text, or a list of a program and its arguments
	runsAllArguments   // shell text, or a program followed by its arguments
	runsAfterFirst     // as runsAllArguments, after a context or a mode
	runsWithArgvZero   // a program followed by its argv, which repeats its name
	evaluatesCode      // in the same language
	downloads          // returns text from the network
	deletesTree        // always recursive
	deletesFile        // recursive if an option says so
	opensFile          // the second argument is the mode
	opensPerlHandle    // a handle, then a mode and a name or command
	readsFile          // the first argument
	writesFile         // the first argument
	copiesFile         // the first argument to the second
	movesFile          // the first argument to the second
	joinsPath          // returns its arguments joined with "/"
	joinsText          // returns its arguments joined with nothing
	joinsWords         // returns a list joined with a separator
	splitsWords        // returns the words of its receiver
	formatsText        // returns its first argument, with the others in its placeholders
	returnsOperand     // returns an equivalent of its receiver or first argument
	returnsList        // returns its arguments
	returnsHome        // returns the home directory
	returnsCurrentPath // returns the working directory
	readsEnvironment   // returns the environment variable that its first argument names
	appendsToList      // extends its receiver
	consumesData       // writes, searches for or replaces its arguments
	printsData         // prints its arguments
)

// A functionGroup lists functions that have one role. A name is "f" for any function of that name,
// "module.f" for a member of that module, or ".f" for a method whose receiver is its first argument.
type functionGroup struct {
	role  functionRole
	names string
}

var commonFunctions = []functionGroup{
	{evaluatesCode, "eval"},
	{returnsOperand, "str String .toString .to_s .strip .trim"},
	{splitsWords, ".split"},
	{formatsText, ".format sprintf Sprintf"},
	{readsEnvironment, "getenv Getenv environ.get env.get ENV.fetch"},
	{printsData, "print println printf stdout.write"},
	{consumesData, "write .replace .replaceAll .startswith .endswith .startsWith .endsWith .includes " +
		".find .index .indexOf .count .sub .gsub"},
	{noRole, "stdin.write"},
}

var functionTables = [...][]functionGroup{
	Python: {
		{runsFirstArgument, "system popen Popen run call check_call check_output getoutput getstatusoutput create_subprocess_shell " +
			"shlex.split pty.spawn pexpect.spawn"},
		{runsAllArguments, "create_subprocess_exec"},
		{runsAfterFirst, "spawnl spawnlp spawnv spawnvp"},
		{runsWithArgvZero, "execl execle execlp execlpe execv execve execvp execvpe posix_spawn posix_spawnp"},
		{evaluatesCode, "exec"},
		{downloads, "urlopen requests.get requests.post httpx.get httpx.post recv"},
		{deletesTree, "rmtree remove_tree"},
		{deletesFile, "os.remove os.unlink os.rmdir os.removedirs .unlink .rmdir"},
		{opensFile, "open .open io.open os.open codecs.open gzip.open bz2.open tarfile.open Image.open ZipFile"},
		{readsFile, ".read_text .read_bytes read_csv read_json read_excel read_parquet loadtxt dotenv_values"},
		{writesFile, ".write_text .write_bytes .touch .chmod .symlink_to os.chmod os.chown os.truncate to_csv savefig"},
		{copiesFile, "shutil.copy copy2 copyfile copytree os.symlink os.link"},
		{movesFile, "shutil.move os.rename os.replace .rename"},
		{joinsPath, "Path PurePath PosixPath path.join .joinpath"},
		{joinsWords, ".join"},
		{returnsOperand, "expanduser abspath realpath normpath .resolve .absolute dedent"},
		{returnsHome, "Path.home"},
		{returnsCurrentPath, "getcwd Path.cwd"},
		{appendsToList, ".append .extend"},
		{consumesData, "writelines dump dumps re.sub re.subn re.search re.match re.findall re.compile .get"},
	},
	JavaScript: {
		{runsFirstArgument, "exec execSync execaCommand execaCommandSync doShellScript $ Deno.run"},
		{runsAllArguments, "execFile execFileSync spawn spawnSync execa execaSync Deno.Command"},
		{evaluatesCode, "Function runInThisContext runInNewContext"},
		{downloads, "fetch http.get https.get axios.get"},
		{deletesTree, "rimraf rimrafSync rimraf.sync emptyDir emptyDirSync removeSync fs-extra.remove fse.remove fs.remove"},
		{deletesFile, "rm rmSync rmdir rmdirSync unlink unlinkSync Deno.remove Deno.removeSync"},
		{opensFile, "openSync fs.open promises.open"},
		{readsFile, "readFile readFileSync createReadStream readTextFile readTextFileSync readJson readJsonSync Bun.file"},
		{writesFile, "writeFile writeFileSync appendFile appendFileSync createWriteStream writeTextFile writeTextFileSync " +
			"outputFile outputFileSync writeJson writeJsonSync truncateSync chmod chmodSync Bun.write"},
		{copiesFile, "copyFile copyFileSync cp cpSync copySync symlink symlinkSync linkSync"},
		{movesFile, "rename renameSync moveSync"},
		{joinsPath, "join path.join path.resolve"},
		{joinsWords, ".join"},
		{returnsHome, "homedir"},
		{returnsCurrentPath, "process.cwd"},
		{appendsToList, ".push"},
		{printsData, "console.log console.error console.warn console.info"},
		{consumesData, "stringify require"},
	},
	Perl: {
		{runsAllArguments, "system exec readpipe"},
		{downloads, "get"},
		{deletesTree, "rmtree remove_tree"},
		{deletesFile, "unlink rmdir"},
		{opensPerlHandle, "open"},
		{readsFile, "read_file"},
		{writesFile, "write_file truncate"},
		{copiesFile, "copy symlink"},
		{movesFile, "rename move"},
		{printsData, "say die warn"},
	},
	Ruby: {
		{runsAllArguments, "system exec spawn capture2 capture2e capture3 popen2 popen3"},
		{runsFirstArgument, "popen"},
		{evaluatesCode, "instance_eval"},
		{downloads, "HTTP.get URI.open"},
		{deletesTree, "rm_rf rm_r rmtree remove_dir remove_entry remove_entry_secure"},
		{deletesFile, "File.delete File.unlink rm rm_f"},
		{opensFile, "open File.new"},
		{readsFile, "File.read File.binread File.readlines File.foreach IO.read IO.readlines load_file"},
		{writesFile, "File.write File.binwrite IO.write touch"},
		{copiesFile, "cp cp_r FileUtils.copy ln_s ln_sf"},
		{movesFile, "mv File.rename FileUtils.move"},
		{joinsPath, "File.join"},
		{joinsWords, ".join"},
		{returnsOperand, "expand_path"},
		{returnsHome, "Dir.home"},
		{printsData, "puts warn"},
		{consumesData, "require"},
	},
	PHP: {
		{runsFirstArgument, "system exec shell_exec passthru popen proc_open"},
		{runsAllArguments, "pcntl_exec"},
		{downloads, "curl_exec"},
		{deletesTree, "deleteDirectory"},
		{deletesFile, "unlink rmdir"},
		{opensFile, "fopen"},
		{readsFile, "file_get_contents readfile file parse_ini_file"},
		{writesFile, "file_put_contents touch chmod"},
		{copiesFile, "copy symlink"},
		{movesFile, "rename"},
		{printsData, "echo"},
		{consumesData, "fwrite str_replace preg_replace"},
	},
	Lua: {
		{runsFirstArgument, "os.execute popen system"},
		{evaluatesCode, "load loadstring"},
		{deletesFile, "os.remove"},
		{opensFile, "io.open"},
		{readsFile, "io.lines"},
		{movesFile, "os.rename"},
	},
	R: {
		{runsFirstArgument, "system shell pipe"},
		{runsAllArguments, "system2"},
		{downloads, "url"},
		{deletesTree, "dir_delete"},
		{deletesFile, "unlink file.remove"},
		{readsFile, "readLines readRDS read.csv read.table"},
		{copiesFile, "file.copy"},
		{movesFile, "file.rename"},
		{opensFile, "file"},
		{joinsPath, "file.path"},
		{joinsText, "paste0"},
		{returnsList, "c"},
		{printsData, "cat message"},
	},
	Julia: {
		{runsFirstArgument, "Cmd"},
		{deletesFile, "rm"},
		{opensFile, "open"},
		{readsFile, "read readlines"},
		{writesFile, "write touch"},
		{copiesFile, "cp"},
		{movesFile, "mv"},
		{joinsPath, "joinpath"},
		{returnsOperand, "expanduser"},
		{returnsHome, "homedir"},
	},
	Go: {
		{runsAllArguments, "exec.Command"},
		{runsAfterFirst, "exec.CommandContext"},
		{runsWithArgvZero, "syscall.Exec os.StartProcess"},
		{deletesTree, "os.RemoveAll"},
		{deletesFile, "os.Remove"},
		{readsFile, "os.Open ReadFile"},
		{writesFile, "os.Create WriteFile os.Chmod"},
		{opensFile, "os.OpenFile"},
		{movesFile, "os.Rename"},
		{joinsPath, "filepath.Join path.Join"},
		{printsData, "Print Println Printf"},
		{consumesData, "Fprint Fprintln Fprintf WriteString import"},
	},
	AppleScript: {
		{runsFirstArgument, "script"}, // "do shell script", and Terminal's "do script"
		{consumesData, "dialog notification log"},
	},
	Vim: {
		{runsFirstArgument, "system systemlist jobstart job_start termopen"},
		{deletesFile, "delete"},
		{readsFile, "readfile"},
	},
}

// ambiguousNames start a process only in code that mentions one of processModules.
// Elsewhere they are more likely asyncio.run or a regular expression's exec.
var (
	ambiguousNames = map[Language][]string{Python: {"run", "call", "split"}, JavaScript: {"exec", "$"}}
	processModules = []string{"subprocess", "child_process", "execa", "shelljs", "zx", "Bun", "bun"}
)

// functionIndexes maps each language to the roles of its functions. It is built on first use.
var functionIndexes [len(functionTables)]struct {
	once  sync.Once
	roles map[string]functionRole
}

func getFunctionRoles(language Language) map[string]functionRole {
	index := &functionIndexes[language]
	index.once.Do(func() {
		index.roles = map[string]functionRole{}
		for _, table := range [][]functionGroup{commonFunctions, functionTables[language]} {
			for _, group := range table {
				for name := range strings.FieldsSeq(group.names) {
					index.roles[name] = group.role
				}
			}
		}
	})
	return index.roles
}

// startsProcess and accessesFile rely on the order of the functionRole constants.
func (r functionRole) startsProcess() bool { return runsFirstArgument <= r && r <= runsWithArgvZero }

func (r functionRole) accessesFile() bool { return deletesTree <= r && r <= movesFile }
