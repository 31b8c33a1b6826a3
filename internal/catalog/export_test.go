package catalog

import "fmt"

// FormatTables returns the rows of the tables that describe neither a program nor a danger.
func FormatTables() []string {
	rows := []string{
		fmt.Sprint("conventional roles: ", conventionalRoles), fmt.Sprint("conventional switches: ", conventionalSwitches),
		fmt.Sprint("standard directories: ", standardDirectories), fmt.Sprint("equivalent directories: ", equivalentDirectories),
		fmt.Sprint("interpreters: ", interpretersByExtension), fmt.Sprint("gate programs: ", GatePrograms),
		fmt.Sprint("value removers: ", valueRemovers), fmt.Sprint("final verbs: ", finalVerbs),
		fmt.Sprint("temporary directories: ", TemporaryDirectories), fmt.Sprint("general directories: ", GeneralDirectories),
	}
	for _, group := range verbs {
		rows = append(rows, fmt.Sprint("verbs: ", group))
	}
	for _, row := range variableTable {
		rows = append(rows, fmt.Sprint("variables: ", row))
	}
	for _, row := range keyTable {
		rows = append(rows, fmt.Sprint("keys: ", row))
	}
	return rows
}

// FormatRoles returns the roles as tables write them, as in ":skip:dir".
func FormatRoles(roles Role) (text string) {
	for i, name := range roleNames {
		if roles&(1<<i) != 0 {
			text += ":" + name
		}
	}
	return text
}
