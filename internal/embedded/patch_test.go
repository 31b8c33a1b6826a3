package embedded

import "testing"

func TestPatchFiles(t *testing.T) {
	const hunk = "@@ -1 +1 @@\n-a\n+b\n"
	assertSameEffects(t, Patch, "write x",
		"--- a/x\n+++ b/x\n"+hunk,
		"\uFEFF--- x\t2020-01-01\r\n+++ x\t2020-01-02\r\n@@ -1 +1 @@\r\n",
		"--- /dev/null\n+++ \"b/\\170\"\n"+hunk,
		"--- a/x\n+++ b/x\n@@ -1,2 +1 @@\n--- comment\n a\n"+hunk,
		"*** a/x\n--- b/x\n***************\n*** 1 ****\n! a\n--- 1 ----\n! b\n",
		"diff --git a/x b/x\nold mode 100644\nnew mode 100755\n",
		"*** Begin Patch\n*** Update File: x\n@@\n--- comment\n+*** Add File: y\n*** End Patch\n")
	assertEffects(t, Patch, map[string]string{
		"--- a/x\n+++ /dev/null\n" + hunk:                                  "delete x",
		"diff --git a/x y b/x y\ndeleted file mode 100644\n":               "delete x y",
		"diff --git a/x b/y\nrename from x\nrename to y\n":                 "delete x; write y",
		"--- old/x\n+++ new/x\n" + hunk:                                    "write old/x; write x; write new/x",
		"--- a/x\n+++ b/x\n@@ -1,9 +1,9 @@\n-a\n--- a/y\n+++ b/y\n" + hunk: "write x; write y",
		"*** Delete File: x\n*** Update File: y\n*** Move to: z\n":         "delete x; write y; write z",
	})
}
