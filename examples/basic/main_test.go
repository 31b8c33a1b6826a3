package main

func Example() {
	main()
	// Output:
	// deny   "git -C . push" is denied by the deny rule "git push"; do not try it another way.
	// allow  "git commit -m \"stop calling rm -rf\"" is allowed because no rule or danger stops it.
	// allow  "rm -rf build" is allowed by the allow rule "rm -rf build".
	// ask    "rm -rf build src" needs approval because it deletes a directory tree (rm-recursive).
	// allow  "mcp__wiki__search" is allowed by the allow rule "mcp__wiki__*".
	// allow  "git push" is allowed by this board's allow rule "git push".
}
