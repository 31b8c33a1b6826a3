package doubling

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAppendDoublesTheCapacity(t *testing.T) {
	list := Append(make([]int, 10_000), 7)
	assert.Equal(t, []int{0, 7}, list[9_999:])
	assert.Greater(t, cap(list), 20_000)
}
