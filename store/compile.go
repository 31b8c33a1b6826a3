package store

import "github.com/permission/permission"

// parseSnapshot decodes and compiles text. With an error, the snapshot contains
// what could be read, and the caller must make it fail closed.
func parseSnapshot(text []byte) (*Snapshot, error) {
	file, err := decodeValue(text)
	snapshot, invalid := compileFile(file)
	if err == nil && len(invalid) > 0 {
		err = addLineNumbers(invalid, text)
	}
	return snapshot, err
}

// compileFile takes ownership of file.
func compileFile(file *File) (*Snapshot, invalidRules) {
	snapshot := &Snapshot{file: file, boards: map[string]*permission.Override{}}
	settings := file.Settings
	settings.DisabledDangers = file.listEffectiveDisabledDangers()
	global, err := permission.Compile(settings)
	snapshot.global = global
	invalid := collectInvalidRules(Global, err)
	for _, name := range file.BoardNames() {
		override, err := permission.CompileBoard(file.Boards[name])
		snapshot.boards[name] = override
		invalid = append(invalid, collectInvalidRules(name, err)...)
	}
	return snapshot, invalid
}
