package catalog

const (
	mavenOptions = "-q|--quiet:skip -B|--batch-mode:skip -e|--errors:skip -X|--debug:skip -o|--offline:skip -U|--update-snapshots:skip " +
		"-V|--show-version:skip -ntp|--no-transfer-progress:skip -nsu|--no-snapshot-updates:skip -N|--non-recursive:skip " +
		"-pl|--projects=:skip -am|--also-make:skip -amd|--also-make-dependents:skip -rf|--resume-from=:skip -T|--threads=:skip " +
		"-fae|--fail-at-end:skip -ff|--fail-fast:skip -fn|--fail-never:skip --color=:skip -D|--define=:skip:data -P|--activate-profiles= " +
		"-f|--file=:manifest -C|--strict-checksums -c|--lax-checksums -b|--builder= -v|--version:lookup -l|--log-file=:write " +
		"-s|--settings=:load:effect -gs|--global-settings=:load:effect -t|--toolchains=:load:effect -gt|--global-toolchains=:load:effect"
	// mavenBuildGoals matches the phases and goals that only build, test, lint, format or report.
	mavenBuildGoals = `^(clean|validate|(test-)?compile|test|package|verify|integration-test|` +
		`dependency:(tree|list|analyze)|spotless:(check|apply)|(checkstyle|pmd|spotbugs):check|jacoco:report)$`
	// jvmCodeProperties matches the properties that name a program to run or code to load.
	jvmCodeProperties = `(?i)^([\w.]*\.)?(jvm|jvmargs|argline|executable|java\.home|ext\.class\.path)=`

	gradleOptions = "-q|--quiet:skip -i|--info:skip -w|--warn:skip -d|--debug:skip -s|--stacktrace:skip -S|--full-stacktrace:skip " +
		"--console=:skip --warning-mode=:skip --offline:skip --daemon:skip --no-daemon:skip --parallel:skip --no-parallel:skip " +
		"--continue:skip --build-cache:skip --no-build-cache:skip --configuration-cache:skip --no-configuration-cache:skip " +
		"--max-workers=:skip --rerun-tasks:skip --refresh-dependencies:skip --no-scan:skip -p|--project-dir=:skip:dir -x|--exclude-task= " +
		"-P|--project-prop=:data -D|--system-prop=:data --tests=:data --task=:data --configuration= --dependency= --group= --all --rerun " +
		"--fail-fast -m|--dry-run:dry -v|--version:lookup -I|--init-script=:load:taint -b|--build-file=:load:effect " +
		"-c|--settings-file=:load:effect -g|--gradle-user-home=:taint --include-build=:effect --project-cache-dir=:write --scan:effect"
	// gradleBuildTasks matches the tasks that only build, test, lint, format or report, with or without a project path.
	gradleBuildTasks = `^([\w.:-]*:)?(clean|build|check|classes|jar|tasks|projects|dependencies|detekt|test|testClasses|` +
		`test\w+UnitTest|(integration|unit)Test|(assemble|compile|lint|ktlint|spotless|checkstyle)([A-Z]\w*)?|jacocoTestReport)$`
)

var jvmPrograms = []ProgramSpec{
	{Name: "mvn|mvnw|mvnd", Packages: "maven", Listing: AllOptions, Traits: RunsTasks, Operands: Data, Options: mavenOptions,
		Dangers: []Form{
			{Danger: "package-publish", Match: "deploy|deploy:deploy*|*maven-deploy-plugin*|release:perform|release:prepare|release:stage"},
			{Danger: "package-publish",
				Match: "nexus-staging:deploy*|nexus-staging:release|nexus-staging:drop|*central-publishing*:publish|jreleaser:*release"},
			{Danger: "image-push", Match: "jib:build|*jib-maven-plugin*:build|docker:push|dockerfile:push|k8s:push"},
			{Danger: "deploy",
				Match: "site-deploy|site:deploy|appengine:deploy*|azure-*:deploy|heroku:deploy*|k8s:deploy|k8s:apply|*:undeploy"},
			{Danger: "database-reset", Match: "*flyway*:clean|*flyway*:undo|*liquibase*:dropAll|*liquibase*:rollback"},
			{Danger: "secret-output", Match: "help:effective-settings --define=showPasswords*"},
		},
		Effects: []Form{
			{When: Condition{Subject: NonMatchingOperand, Regexp: mavenBuildGoals}},
			{When: Condition{Subject: ArgumentOrStdin, Regexp: jvmCodeProperties}},
		}},
	{Name: "gradle|gradlew", Listing: AllOptions, Traits: RunsTasks, Operands: Data, Options: gradleOptions,
		Dangers: []Form{
			// The second form exempts the local repository, so the first names the common tasks that may accompany it.
			{Danger: "package-publish",
				Match: "publish|*:publish|*publishPlugins|*publish*Repository|*publishToSonatype|*publish*MavenCentral"},
			{Danger: "package-publish", Match: "publish*|*:publish*", Unless: "*MavenLocal"},
			{Danger: "package-publish",
				Match: "pub|publ|publi|publis|*:pub|*:publ|*:publi|*:publis|release|*:release|*uploadArchives|*artifactoryPublish"},
			{Danger: "package-publish",
				Match: "*closeAndRelease*|*release*StagingRepositor*|*jreleaser*Release|*jreleaserDeploy|*appDistributionUpload*"},
			{Danger: "image-push", Match: "jib|*:jib|*dockerPush*"},
			{Danger: "deploy", Match: "*appengineDeploy*"},
			{Danger: "database-reset", Match: "*flywayClean|*flywayUndo|dropAll|*:dropAll|*liquibaseDropAll|rollbackCount|*:rollbackCount"},
		},
		Effects: []Form{
			{When: Condition{Subject: NonMatchingOperand, Regexp: gradleBuildTasks}},
			{When: Condition{Subject: ArgumentOrStdin, Regexp: jvmCodeProperties}},
		}},
	{Name: "sbt|sbtn", Syntax: SingleDashOptions, Traits: RunsTasks, Operands: Data,
		Dangers: []Form{
			{Danger: "package-publish",
				Match: "publish|+publish|*/publish|*publishSigned|release|ci-release|sonatype*Release*|sonaRelease|sonaUpload"},
			// One operand may contain several commands.
			{Danger: "package-publish",
				When: Condition{Subject: AnyOperand, Regexp: `[;\s]\+?([\w-]+/)*publish(Signed)?\s*(;|$)|^(publish(Signed)?|release)[;\s]`}},
			{Danger: "database-reset", Match: "*flywayClean"},
		}},
	{Name: "mill|millw", Traits: RunsTasks, Operands: Data,
		Dangers: []Form{{Danger: "package-publish", Match: "*.publish|*publishAll|*.publishSonatypeCentral"}}},
	{Name: "lein", Traits: RunsTasks, Operands: Data, Dangers: []Form{{Danger: "package-publish", Match: "deploy|deploy,|release"}}},
	{Name: "ant", Syntax: SingleDashOptions, Traits: RunsTasks, Operands: Data},
	{Name: "java", Listing: AllOptions, Syntax: SingleDashOptions, Options: "-cp|-classpath|--class-path= -p|--module-path= -jar=:load"},
	{Name: "javac", Syntax: SingleDashOptions, Operands: Loaded, Options: "-d=:write -cp|-classpath|--class-path="},
	{Name: "kotlinc", Syntax: SingleDashOptions, Operands: Loaded, Options: "-d=:write"},
}

const dotnetBuildOptions = "-c|--configuration= -f|--framework= -r|--runtime= -a|--arch= --os= -v|--verbosity= --no-restore --no-build " +
	"--no-incremental --no-dependencies --nologo|-nologo --force --tl=? -warnaserror --disable-build-servers --self-contained " +
	"-o|--output=:write --artifacts-path=:write -p|--property=:effect"

var dotnetPrograms = []ProgramSpec{
	{Name: "dotnet", Listing: AllOptions, Syntax: PluginNames,
		Options:         "--info:lookup --list-sdks:lookup --list-runtimes:lookup -d|--diagnostics",
		LeafSubcommands: "add remove list new restore clean sln|solution reference package workload run watch",
		Subcommands: []ProgramSpec{
			{Name: "build", Listing: AllOptions, Operands: Loaded, Options: dotnetBuildOptions},
			{Name: "test", Listing: AllOptions, Operands: Loaded,
				Options: dotnetBuildOptions + " --filter=:data -l|--logger=:data --collect=:data -s|--settings=:load -t|--list-tests " +
					"--project=:load --solution=:load --blame --blame-hang --blame-hang-timeout= --results-directory=:write " +
					"-d|--diag=:write"},
			{Name: "format", Listing: AllOptions, Operands: Loaded,
				Options: "--verify-no-changes --no-restore --severity= --diagnostics= --include= --exclude= -v|--verbosity= " +
					"--report=:write"},
			{Name: "pack", Operands: Loaded, Options: dotnetBuildOptions},
			{Name: "publish", Operands: Loaded, Options: dotnetBuildOptions}, // it writes to a local directory
			{Name: "tool", Operands: Data, LeafSubcommands: "install uninstall update list restore",
				Subcommands: []ProgramSpec{{Name: "run|exec", Wrapper: Wrapper{Source: Argv, Check: CheckOuter, Flags: RunsPackage}}}},
			{Name: "nuget", Operands: Data, LeafSubcommands: "push delete locals add remove list"},
			{Name: "user-secrets", Operands: Data, Options: "-p|--project= --id=", LeafSubcommands: "init list set remove clear"},
			{Name: "ef", Operands: Data,
				Options: "-p|--project= -s|--startup-project= -c|--context= --configuration= --framework= --connection= --no-build",
				Subcommands: []ProgramSpec{
					{Name: "database", LeafSubcommands: "update",
						Subcommands: []ProgramSpec{{Name: "drop", Options: "--dry-run:dry -f|--force"}}},
					{Name: "migrations", LeafSubcommands: "add list script bundle",
						Subcommands: []ProgramSpec{{Name: "remove", Options: "-f|--force"}}},
				}},
		},
		Dangers: []Form{
			{Danger: "package-publish", Match: "nuget push|delete"},
			{Danger: "database-reset", Match: "ef database drop; ef database update 0; ef migrations remove --force"},
			{Danger: "secret-output", Match: "user-secrets list"},
			{Danger: "destructive-subcommand", Match: "user-secrets clear"},
		},
		// MSBuild also takes properties and targets in these forms.
		Effects: []Form{{When: Condition{Subject: AnyOperand, Regexp: `^(@|/\w+:)`}}}},
	{Name: "nuget", Syntax: SingleDashOptions | CaseInsensitiveSubcommands, Operands: Data,
		LeafSubcommands: "install restore pack locals push delete", Dangers: []Form{{Danger: "package-publish", Match: "push|delete"}}},
}
