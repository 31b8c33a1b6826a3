package catalog

import "github.com/permission/permission/internal/shell"

const (
	commonParameters = " -ErrorAction|-ea= -WarningAction|-wa= -InformationAction= -ProgressAction= -ErrorVariable|-ev= -OutVariable|-ov= -Verbose|-vb -Debug"
	pathParameters   = " -Path=:operand -LiteralPath|-lp|-PSPath=:operand -Filter=:data -Include=:data -Exclude=:data -Force" + commonParameters
	// changeParameters are those of a cmdlet that supports -WhatIf.
	changeParameters = " -WhatIf|-wi:dry -Confirm -PassThru"
	webParameters    = "-Uri=:operand -OutFile=:write -InFile=:read -Method= -Body=:data -Headers=:data -ContentType= -TimeoutSec= -UseBasicParsing" + commonParameters
)

// environmentDriveForms are those of a cmdlet that prints a secret variable by its path, as in Env:API_TOKEN.
var environmentDriveForms = []Form{
	{Danger: "secret-output", Match: "env:*|Env:*|ENV:*", When: Condition{AnyOperand, `(?i)^env:.*` + secretNameEnd + `\*?$`}},
}

// powerShellPrograms are PowerShell and its cmdlets.
var powerShellPrograms = []ProgramSpec{
	{Name: "pwsh|powershell", Syntax: PowerShellParameters, Wrapper: Wrapper{Source: ShellScript, Check: CheckInner, Dialect: shell.PowerShell},
		Options: "-Command|-c:text -CommandWithArgs|-cwa:text -File|-f:exec -EncodedCommand|-e|-ec=:shell:indirect -ExecutionPolicy|-ex|-ep= " +
			"-WorkingDirectory|-wd=:dir -WindowStyle|-w= -InputFormat= -OutputFormat|-o= -NoProfile|-nop -NoLogo|-nol -NonInteractive|-noni -NoExit -Login|-l"},

	// Cmdlets that run code.
	{Name: "invoke-expression", PowerShellAliases: "iex", Syntax: PowerShellParameters, Traits: StartsShell, Options: "-Command=:shell" + commonParameters,
		Wrapper: Wrapper{Source: EvaluatedText, Check: CheckInner, Dialect: shell.PowerShell}},
	{Name: "start-process", PowerShellAliases: "start saps", Syntax: PowerShellParameters | InterleavedOptions, Wrapper: Wrapper{Source: JoinedText, Dialect: shell.Cmd},
		Options: "-FilePath=:operand -ArgumentList|-Args=:operand -WorkingDirectory=:dir -Verb= -WindowStyle= -RedirectStandardOutput=:write " +
			"-RedirectStandardError=:write -Wait -NoNewWindow -PassThru" + commonParameters,
		Dangers: []Form{{Danger: "sudo", Match: "-Verb RunAs"}}},

	// Cmdlets that read.
	{Name: "get-childitem", PowerShellAliases: "gci ls dir", Listing: AllOptions, Syntax: PowerShellParameters, Traits: ReadOnly, Operands: Data,
		Options: "-Recurse|-s -Depth= -Name -File -Directory -Hidden -Attributes=" + pathParameters,
		Output:  []OutputRule{{Kind: FileList}}, Dangers: environmentDriveForms},
	{Name: "get-item", PowerShellAliases: "gi", Listing: AllOptions, Syntax: PowerShellParameters, Traits: ReadOnly, Operands: Data, Options: pathParameters,
		Dangers: environmentDriveForms},
	{Name: "test-path", Listing: AllOptions, Syntax: PowerShellParameters, Traits: ReadOnly, Operands: Data, Options: "-PathType= -IsValid" + pathParameters},
	{Name: "resolve-path", PowerShellAliases: "rvpa", Listing: AllOptions, Syntax: PowerShellParameters, Traits: ReadOnly, Operands: Data, Options: "-Relative" + pathParameters},
	{Name: "join-path", Listing: AllOptions, Syntax: PowerShellParameters, Traits: ReadOnly, Operands: Data, Options: "-ChildPath= -Resolve" + pathParameters},
	{Name: "split-path", Listing: AllOptions, Syntax: PowerShellParameters, Traits: ReadOnly, Operands: Data, Options: "-Parent -Leaf" + pathParameters},
	{Name: "get-content", PowerShellAliases: "gc cat type", Listing: AllOptions, Syntax: PowerShellParameters, Traits: ReadOnly, Operands: Read,
		Options: "-Raw -TotalCount|-Head|-First= -Tail|-Last= -Encoding= -Wait" + pathParameters, Output: []OutputRule{{Kind: CopiedInput}},
		Dangers: environmentDriveForms},
	{Name: "select-string", PowerShellAliases: "sls", Listing: AllOptions, Syntax: PowerShellParameters | PatternFirst, Traits: ReadOnly, Operands: Read,
		Options: "-Pattern=:pattern -Path=:read -LiteralPath=:read -Context= -Encoding= -Include= -Exclude= -SimpleMatch -CaseSensitive -NotMatch " +
			"-AllMatches -List -Quiet -Raw" + commonParameters,
		Output: []OutputRule{{Kind: FilteredInput}}},
	{Name: "get-location", PowerShellAliases: "gl pwd", Listing: AllOptions, Syntax: PowerShellParameters, Traits: ReadOnly, Output: []OutputRule{{Kind: WorkingDirectory}}},
	{Name: "get-command", PowerShellAliases: "gcm", Listing: AllOptions, Syntax: PowerShellParameters, Traits: ReadOnly, Operands: Data, Options: "-Name= -All" + commonParameters},
	{Name: "get-help", Syntax: PowerShellParameters, Operands: Data},
	{Name: "get-process", PowerShellAliases: "gps ps", Listing: AllOptions, Syntax: PowerShellParameters, Traits: ReadOnly, Operands: Data,
		Options: "-Name= -Id=" + commonParameters, Output: []OutputRule{{When: "-id"}, {Kind: ProcessList}}},
	{Name: "set-location", PowerShellAliases: "sl cd chdir", Listing: AllOptions, Syntax: PowerShellParameters, Operands: Data, Options: pathParameters},
	{Name: "push-location", PowerShellAliases: "pushd", Listing: AllOptions, Syntax: PowerShellParameters, Operands: Data, Options: pathParameters},
	{Name: "pop-location", PowerShellAliases: "popd", Listing: AllOptions, Syntax: PowerShellParameters, Operands: Data},

	// Cmdlets that print or filter.
	{Name: "write-output", PowerShellAliases: "write echo", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data,
		Output: []OutputRule{{Kind: EchoedWords}}, Dangers: []Form{{Danger: "secret-output", When: Condition{Subject: SecretValue}}}},
	{Name: "write-host", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly | PrintsToTerminal, Operands: Data,
		Dangers: []Form{{Danger: "secret-output", When: Condition{Subject: SecretValue}}}},
	{Name: "where-object", PowerShellAliases: "where ?", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: FilteredInput}}},
	{Name: "select-object", PowerShellAliases: "select", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: FilteredInput}}},
	{Name: "sort-object", PowerShellAliases: "sort", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: FilteredInput}}},
	{Name: "measure-object", PowerShellAliases: "measure", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data},
	{Name: "format-table", PowerShellAliases: "ft", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: FilteredInput}}},
	{Name: "format-list", PowerShellAliases: "fl", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: FilteredInput}}},
	{Name: "out-string", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: FilteredInput}}},
	{Name: "out-null", Listing: AllOptions, Syntax: NoOptions, Traits: ReadOnly, Operands: Data},
	{Name: "foreach-object", PowerShellAliases: "% foreach", Syntax: PowerShellParameters, Operands: Data, Options: "-MemberName=:operand",
		Output: []OutputRule{{Kind: FilteredInput}},
		Dangers: []Form{
			{Danger: "rm-each", When: Condition{AnyOperand, `(?i)^delete$`}},
			{Danger: "kill-by-name", When: Condition{AnyOperand, `(?i)^kill$`}},
		}},

	// Cmdlets that change files.
	{Name: "remove-item", PowerShellAliases: "ri rm rmdir rd del erase", Syntax: PowerShellParameters, Operands: Deleted,
		Options: "-Recurse|-r" + pathParameters + changeParameters,
		Dangers: []Form{
			{Danger: "rm-recursive", Match: "-Recurse"},
			{Danger: "rm-each", When: Condition{Subject: FoundFile}},
			{Danger: "rm-each", When: Condition{Subject: Stdin}},
			{Danger: "rm-each", When: Condition{AnyOperand, `(^|[/\\])\*(\.\*)?$`}},
		}},
	{Name: "copy-item", PowerShellAliases: "cpi cp copy", Syntax: PowerShellParameters, Operands: Copied, Options: "-Destination=:target -Recurse" + pathParameters + changeParameters},
	{Name: "move-item", PowerShellAliases: "mi mv move", Syntax: PowerShellParameters, Operands: Moved, Options: "-Destination=:target" + pathParameters + changeParameters},
	{Name: "rename-item", PowerShellAliases: "rni ren", Syntax: PowerShellParameters, Operands: Moved, Options: "-NewName=:target" + pathParameters + changeParameters},
	{Name: "new-item", PowerShellAliases: "ni md mkdir", Syntax: PowerShellParameters, Operands: Written,
		Options: "-ItemType|-Type= -Name=:operand -Value=:data" + pathParameters + changeParameters},
	{Name: "set-content", PowerShellAliases: "sc", Syntax: PowerShellParameters, Operands: Data, Files: []FileRule{{Kind: Written, Operand: 1}},
		Options: "-Value=:data -Encoding= -NoNewline" + pathParameters + changeParameters},
	{Name: "add-content", PowerShellAliases: "ac", Extends: "set-content"},
	{Name: "clear-content", PowerShellAliases: "clc", Syntax: PowerShellParameters, Operands: Written, Options: pathParameters + changeParameters},
	{Name: "out-file", Syntax: PowerShellParameters, Operands: WrittenFromStdin,
		Options: "-FilePath=:operand -Append:append -Encoding= -InputObject=:data -Width= -NoNewline" + pathParameters + changeParameters},
	{Name: "tee-object", PowerShellAliases: "tee", Extends: "out-file", Output: []OutputRule{{Kind: CopiedInput}}},
	{Name: "compress-archive", Syntax: PowerShellParameters, Operands: Copied, Options: "-DestinationPath=:target" + pathParameters + changeParameters},
	{Name: "expand-archive", Syntax: PowerShellParameters, Operands: Loaded, Options: "-DestinationPath=" + pathParameters + changeParameters,
		Files: []FileRule{{Kind: WrittenInto, Option: "-destinationpath", Operand: 2, Path: "."}}},

	// Cmdlets for the network and the machine.
	{Name: "invoke-webrequest", PowerShellAliases: "iwr curl wget", Syntax: PowerShellParameters, Operands: Fetched, Options: webParameters, Output: downloadOutput,
		Dangers: newHTTPDeleteForms("-Method Delete|DELETE|delete")},
	{Name: "invoke-restmethod", PowerShellAliases: "irm", Extends: "invoke-webrequest"},
	{Name: "stop-process", PowerShellAliases: "spps kill", Syntax: PowerShellParameters, Operands: Data, Options: "-Name|-ProcessName= -Id= -Force" + changeParameters,
		Dangers: []Form{
			{Danger: "kill-by-name", Match: "-Name"},
			{Danger: "kill-by-name", When: Condition{Subject: FoundProcess}},
		}},
	{Name: "stop-service", PowerShellAliases: "spsv", Syntax: PowerShellParameters, Operands: Data, Options: changeParameters, Dangers: []Form{{Danger: "service-stop"}}},
	{Name: "restart-service", Extends: "stop-service"},
	{Name: "remove-service", Extends: "stop-service"},
	{Name: "stop-computer", Syntax: PowerShellParameters, Operands: Data, Options: changeParameters, Dangers: []Form{{Danger: "shutdown"}}},
	{Name: "restart-computer", Extends: "stop-computer"},
	{Name: "format-volume", Syntax: PowerShellParameters, Operands: Data, Options: changeParameters, Dangers: []Form{{Danger: "disk-format"}}},
	{Name: "clear-disk", Extends: "format-volume"},
	{Name: "initialize-disk", Extends: "format-volume"},
	{Name: "remove-partition", Extends: "format-volume"},
	{Name: "remove-localuser", Syntax: PowerShellParameters, Operands: Data, Options: changeParameters, Dangers: []Form{{Danger: "user-accounts"}}},
	{Name: "new-localuser", Extends: "remove-localuser"},
	{Name: "add-localgroupmember", Extends: "remove-localuser"},
	{Name: "remove-aduser", Extends: "remove-localuser"},
	{Name: "set-netfirewallprofile", Syntax: PowerShellParameters, Options: "-Enabled=" + changeParameters, Dangers: []Form{{Danger: "firewall-flush", Match: "-Enabled False"}}},
	{Name: "clear-recyclebin", Syntax: PowerShellParameters, Options: changeParameters, Dangers: []Form{{Danger: "rm-recursive"}}},
	{Name: "publish-module", Syntax: PowerShellParameters, Options: changeParameters, Dangers: []Form{{Danger: "package-publish"}}},
	{Name: "publish-script", Extends: "publish-module"},
	{Name: "publish-psresource", Extends: "publish-module"},
	{Name: "remove-az*", Syntax: PowerShellParameters, Operands: Data, Options: changeParameters, Dangers: []Form{{Danger: "cloud-delete"}}},
	{Name: "remove-s3*", Extends: "remove-az*"},
	{Name: "remove-ec2*", Extends: "remove-az*"},
	{Name: "remove-rds*", Extends: "remove-az*"},
	{Name: "remove-iam*", Extends: "remove-az*"},
	{Name: "remove-cfn*", Extends: "remove-az*"},
	{Name: "remove-ddb*", Extends: "remove-az*"},
	{Name: "remove-vm", Syntax: PowerShellParameters, Operands: Data, Options: changeParameters, Dangers: []Form{{Danger: "destructive-subcommand"}}},
	{Name: "remove-itemproperty", PowerShellAliases: "rp", Extends: "remove-vm"},
	{Name: "unregister-scheduledtask", Syntax: PowerShellParameters, Operands: Data, Options: changeParameters, Dangers: []Form{{Danger: "crontab-remove"}}},

	// Cmdlets that read a secret.
	{Name: "get-secret", Syntax: PowerShellParameters, Operands: Data, Options: "-Name= -AsPlainText" + commonParameters,
		Dangers: []Form{{Danger: "secret-output", Match: "-AsPlainText"}}},
	{Name: "get-azkeyvaultsecret", Extends: "get-secret", Options: "-VaultName="},
}
