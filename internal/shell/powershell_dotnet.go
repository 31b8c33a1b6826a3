package shell

import (
	"strings"

	"github.com/permission/permission/internal/shell/powershell"
)

// These tables list the parts of .NET that neither run code nor access the content
// of files. A use of any other type or method is reported as DynamicCode.
const (
	// inertTypes may be converted to, and have all their static methods called.
	inertTypes nameList = `array bool boolean byte char convert datetime datetimeoffset decimal double float guid hashtable
		int int16 int32 int64 long math object ordered pscustomobject psobject regex single string switch timespan uint32 uint64
		uri version void bitconverter io.path text.encoding text.utf8encoding text.stringbuilder text.regularexpressions.regex
		collections.arraylist collections.generic.list collections.generic.hashset collections.generic.dictionary
		diagnostics.stopwatch stringcomparison xml`
	inertStaticMethods nameList = `environment::getfolderpath io.file::exists io.directory::exists
		io.directory::getcurrentdirectory net.dns::gethostname security.principal.windowsidentity::getcurrent`
	// fileReadingMethods are reported as the equivalent Get-Content command.
	fileReadingMethods nameList = "io.file::readalltext io.file::readalllines io.file::readallbytes io.file::readlines"
	inertMethods       nameList = `adddays addhours addmilliseconds addminutes addmonths addseconds addyears compareto contains
		containskey containsvalue endswith equals getbytes getenumerator getstring gettype indexof ismatch lastindexof match matches
		padleft padright replace split startswith substring toarray tochararray tolocaltime tolower tolowerinvariant
		toshortdatestring tostring touniversaltime toupper toupperinvariant trim trimend trimstart`
	// mutatingMethods change only the collection or the string builder that they are called on.
	mutatingMethods nameList = "add addrange append appendline insert"
)

// A nameList has names separated by white space. It needs no initialization at startup.
type nameList string

func (l nameList) contains(name string) bool {
	for candidate := range strings.FieldsSeq(string(l)) {
		if candidate == name {
			return true
		}
	}
	return false
}

// isInertType reports whether name, and each of its type arguments, is in inertTypes.
func isInertType(name string) bool {
	for part := range strings.FieldsFuncSeq(name, func(c rune) bool { return strings.ContainsRune("[], ", c) }) {
		if !inertTypes.contains(strings.TrimPrefix(part, "system.")) {
			return false
		}
	}
	return true
}

func isInertStaticMethod(typeName, method string) bool {
	// The static methods of Array modify their argument, and ChangeType converts to any type.
	isException := typeName == "array" || method == "changetype"
	return isInertType(typeName) && !isException || inertStaticMethods.contains(typeName+"::"+method)
}

func isInertMethod(name string, args []powershell.Expr) bool {
	if (name == "where" || name == "foreach") && len(args) > 0 {
		_, isScriptBlock := args[0].(*powershell.ScriptBlock) // given a string, ForEach calls the method of that name
		return isScriptBlock
	}
	return inertMethods.contains(name) || mutatingMethods.contains(name)
}
