package shell

import "strings"

// An array is stored as one Word, so that it is comparable like any other value.
// Each element is followed by a terminator: one of 16 control characters, whose
// low four bits are the contentTaints of that element.
const (
	firstTerminator = 0x10
	lastTerminator  = 0x1f
	lowestTaint     = NetworkTainted
)

func isTerminator(c rune) bool { return c >= firstTerminator && c <= lastTerminator }

// newArray returns the array of elements, or an unknown value if their number is unknown.
func newArray(elements []Word) Word {
	builder := wordBuilder{flags: arrayValue}
	for _, element := range elements {
		if element.Has(MayFieldSplit) || strings.ContainsFunc(element.Text, isTerminator) {
			return deriveUnknown(elements...)
		}
		builder.appendWord(element)
		builder.appendText(string(rune(firstTerminator + element.Flags&contentTaints/lowestTaint)))
	}
	return builder.takeWord()
}

// splitArray returns the elements of array.
func splitArray(array Word) []Word {
	var elements []Word
	for array.Text != "" {
		var element Word
		element, array = cutFirstElement(array)
		elements = append(elements, element)
	}
	return elements
}

// cutFirstElement returns the first element of array, and the array of the other elements.
func cutFirstElement(array Word) (first, rest Word) {
	end := strings.IndexFunc(array.Text, isTerminator)
	if end < 0 {
		return array.withoutFlags(arrayValue), array.WithText("")
	}
	taints := Flags(array.Text[end]-firstTerminator) * lowestTaint
	first = Word{array.Text[:end], array.Flags&^(arrayValue|contentTaints) | taints}
	return clearFalseGlob(first), array.WithText(array.Text[end+1:])
}
