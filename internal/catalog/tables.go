package catalog

var programTables = [][]ProgramSpec{
	wrapperPrograms,
	interpreterPrograms,
	shellPrograms,
	builtinPrograms,
	powerShellPrograms,
	windowsPrograms,
	filePrograms,
	textPrograms,
	networkPrograms,
	systemPrograms,
	gitPrograms,
	codeHostPrograms,
	vcsPrograms,
	languagePrograms,
	containerPrograms,
	cloudPrograms,
	databasePrograms,
}

var dangerFamilies = []dangerFamily{
	{"deletion", deletionDangers},
	{"privilege", privilegeDangers},
	{"git", gitDangers},
	{"downloaded code", downloadDangers},
	{"protected paths", protectedPathDangers},
	{"disks and machine", machineDangers},
	{"publishing", publishingDangers},
	{"infrastructure", infrastructureDangers},
	{"databases", databaseDangers},
	{"credentials", credentialDangers},
	{"the gate itself", gateDangers},
}
