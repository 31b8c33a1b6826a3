package catalog

import "github.com/permission/permission/internal/shell"

// windowsPrograms are cmd, its builtins and Windows' own programs. A builtin whose name means something else outside
// cmd is entered as "cmd:NAME".
var windowsPrograms = []ProgramSpec{
	{Name: "cmd", Syntax: SlashOptions, Wrapper: Wrapper{Source: ShellScript, Check: CheckInner, Dialect: shell.Cmd}, Options: "/c|/r:text /k:text /d /q /s /v=? /e=?"},
	{Name: "cmd:start", CmdNames: "start", Syntax: SlashOptions | OptionalTitle, Wrapper: Wrapper{Source: JoinedText, Dialect: shell.Cmd}, Options: "/b /wait /min /max /d=:dir"},
	{Name: "forfiles", Syntax: SlashOptions, Operands: Data, Wrapper: Wrapper{Dialect: shell.Cmd}, Options: "/c=:shell /p=:dir /m= /d= /s"},
	{Name: "wsl", Traits: StartsShell, Wrapper: Wrapper{Source: JoinedText},
		Options: "-d|--distribution= -u|--user= --cd= -e|--exec:exec -l|--list:lookup --status:lookup --shutdown:noshell --unregister=:noshell",
		Dangers: []Form{{Danger: "disk-format", Match: "--unregister"}}},

	{Name: "rd", CmdNames: "rmdir", Listing: AllValueOptions, Syntax: SlashOptions, Operands: Deleted, Options: "/s /q", Dangers: []Form{{Danger: "rm-recursive", Match: "/s"}}},
	{Name: "del", CmdNames: "erase", Listing: AllValueOptions, Syntax: SlashOptions, Operands: Deleted, Options: "/s /q /f /p /a=?",
		Dangers: []Form{
			{Danger: "rm-recursive", Match: "/s"},
			{Danger: "rm-each", Under: "forfiles"},
			{Danger: "rm-each", When: Condition{AnyOperand, `(^|[/\\])\*(\.\*)?$`}},
		}},
	{Name: "cmd:copy", CmdNames: "copy", Listing: AllValueOptions, Syntax: SlashOptions, Operands: Copied},
	{Name: "cmd:move", CmdNames: "move ren rename", Listing: AllValueOptions, Syntax: SlashOptions, Operands: Moved},
	{Name: "cmd:md", CmdNames: "md mkdir", Listing: AllValueOptions, Operands: Written},
	{Name: "cmd:type", CmdNames: "type", Listing: AllOptions, Traits: ReadOnly, Operands: Read, Output: []OutputRule{{Kind: CopiedInput}}},
	{Name: "cmd:dir", CmdNames: "dir", Listing: AllValueOptions, Syntax: SlashOptions, Traits: ReadOnly, Operands: Data, Output: []OutputRule{{Kind: FileList}}},
	{Name: "findstr", Listing: AllValueOptions, Syntax: SlashOptions | PatternFirst, Operands: Read, Options: "/c=?:pattern", Output: []OutputRule{{Kind: FilteredInput}}},
	{Name: "xcopy", Listing: AllValueOptions, Syntax: SlashOptions, Operands: Copied},
	{Name: "robocopy", Listing: AllValueOptions, Syntax: SlashOptions, Operands: Data, Options: "/mir /purge /move /mov /l:dry",
		Files:   []FileRule{{Kind: Archived, Operand: 1}, {Kind: WrittenInto, Operand: 2}},
		Dangers: []Form{{Danger: "sync-delete", Match: "/mir|/purge|/move|/mov"}}},

	{Name: "taskkill", Syntax: SlashOptions, Operands: Data, Options: "/im= /pid= /fi=:data /f /t", Dangers: []Form{{Danger: "kill-by-name", Match: "/im|/fi"}}},
	{Name: "cmd:format", CmdNames: "format", PowerShellAliases: "format format.com", Syntax: SlashOptions, Operands: Data, Dangers: []Form{{Danger: "disk-format"}}},
	{Name: "diskpart", Syntax: SlashOptions, Dangers: []Form{{Danger: "disk-format"}}},
	{Name: "vssadmin", Syntax: SlashOptions | CaseInsensitiveSubcommands, SubcommandDepth: 1},
	{Name: "reg", Syntax: SlashOptions | CaseInsensitiveSubcommands, SubcommandDepth: 1},
	{Name: "schtasks", Syntax: SlashOptions, Options: "/delete /create /tn=:data /tr=:shell", Dangers: []Form{{Danger: "crontab-remove", Match: "/delete"}}},
	{Name: "sc", Syntax: CaseInsensitiveSubcommands, Operands: Data, LeafSubcommands: "stop delete query start", Dangers: []Form{{Danger: "service-stop", Match: "stop|delete"}}},
	{Name: "net", Syntax: SlashOptions | CaseInsensitiveSubcommands, Operands: Data, Options: "/add /delete", LeafSubcommands: "stop user localgroup",
		Dangers: []Form{{Danger: "service-stop", Match: "stop"}, {Danger: "user-accounts", Match: "user|localgroup /add|/delete"}}},
	{Name: "netsh", Syntax: OrderedOperands, Dangers: []Form{{Danger: "firewall-flush", Match: "advfirewall set * state off; advfirewall reset"}}},
	{Name: "icacls", Syntax: SlashOptions, Operands: Data, Options: "/grant /deny /t",
		Dangers: []Form{{Danger: "world-writable", Match: "/grant", When: Condition{AnyOperand, `(?i)^everyone:(\(\w+\))*\(?[fmw]\)?$`}}}},
	{Name: "runas", Syntax: SlashOptions, Wrapper: Wrapper{Source: JoinedText, Dialect: shell.Cmd}, Options: "/user=? /savecred", Dangers: []Form{{Danger: "sudo"}}},
}
