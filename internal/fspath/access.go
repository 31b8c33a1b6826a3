package fspath

// An Operation is what a program or a tool does to a file.
type Operation uint8

// The operations.
const (
	Read      Operation = iota // reads its content
	Search                     // searches it recursively, as grep -r does
	ReadTree                   // copies or archives it with all beneath
	Load                       // reads it for the program's own use without showing it, as source does
	Write                      // writes it, or changes its mode or owner
	WriteInto                  // writes it, or entries inside it if it is a directory
	Delete                     // removes, moves or replaces it with all beneath
	Unknown                    // passes it to an unknown program, which may read or write it
)

// IsRead reports whether o certainly reads. It is false for Unknown.
func (o Operation) IsRead() bool { return o <= Load }

// IsWrite reports whether o certainly changes a file. It is false for Unknown.
func (o Operation) IsWrite() bool { return o >= Write && o <= Delete }

// An Access is one operation on one file.
type Access struct {
	Name      string // as written
	Entry     string // if set, the file is this entry of the directory Name, as in "cp a.txt dir"
	Dir       string // the working directory, or "" if it is not given
	Operation Operation

	IsGlob             bool // Name and Entry are shell globs
	IsPossible         bool // it was found by a heuristic, as a literal in inline code is, so rules only ask
	IsSummarized       bool // only a result such as a count is shown, and none of the content
	IsOptionValue      bool // Name is the value of an option
	MayBeAnyDescendant bool // the file is an unknown one beneath Name, as in "find .claude -exec sed -i … {} +"

	WordIndex int  // the index of the command's word that holds Name, if HasWord
	HasWord   bool // Name is written in the command's words

	Path Path // set by Normalizer.Normalize
}

// IsLikelyGlob is IsGlob, except for an unknown program's argument that was itself found by a heuristic.
// That is more often Markdown or a jq filter than a list of files.
func (a *Access) IsLikelyGlob() bool { return a.IsGlob && (!a.IsPossible || a.Operation != Unknown) }
