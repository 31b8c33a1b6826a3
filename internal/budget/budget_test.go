package budget

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBudgetIsExhaustedOnlyAboveTheLimit(t *testing.T) {
	var b Budget
	assert.True(t, b.Consume(Limit))
	assert.False(t, b.IsExhausted())
	assert.False(t, b.Consume(1))
	assert.True(t, b.IsExhausted())
}

func TestEmptyTextHasACost(t *testing.T) {
	var b Budget
	assert.True(t, b.ConsumeText(0))
	assert.Positive(t, b.Used())
}

func TestExhaustRefusesFurtherWork(t *testing.T) {
	var b Budget
	b.Exhaust()
	assert.False(t, b.Consume(0))
}
