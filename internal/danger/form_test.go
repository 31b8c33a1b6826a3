package danger

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/permission/permission/internal/catalog"
)

func TestEveryFormNamesWhatItsEntryLists(t *testing.T) {
	for _, program := range catalog.ListPrograms() {
		assert.NoError(t, ValidateForms(program))
	}
}
