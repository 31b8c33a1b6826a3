package ruletext

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCheckText(t *testing.T) {
	assert.Nil(t, CheckText(strings.Repeat("a", MaxLength)))
	for text, cause := range map[string]string{"": "blank", strings.Repeat("a", MaxLength+1): "longer", "\xff": "UTF-8"} {
		require.NotNil(t, CheckText(text), cause)
		assert.Contains(t, CheckText(text).Cause, cause)
	}
}

func TestCheckCharacter(t *testing.T) {
	for _, c := range "a\té–" {
		assert.Nil(t, CheckCharacter(c, 'a'), "%U", c)
	}
	for _, c := range "“–\u00a0\u200b\x00\x7f" {
		assert.NotNil(t, CheckCharacter(c, ' '), "%U", c)
	}
}

func TestOutranksIsATotalOrder(t *testing.T) {
	descending := []Restriction{
		{Text: "zz", Denies: true}, {Text: "a", Denies: true}, {Text: "b", Denies: true}, {Text: "longer"},
		{Text: "a", Denies: true, IsPossible: true}, {Text: "longer", IsPossible: true}, {},
	}
	for i, first := range descending {
		for j, second := range descending {
			assert.Equal(t, i < j, first.Outranks(second), "%v %v", first, second)
		}
	}
}
