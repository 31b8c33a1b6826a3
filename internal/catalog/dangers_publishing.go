package catalog

var publishingDangers = []DangerSpec{
	{
		ID: "package-publish", Reason: "publishes or withdraws a package", Reach: Remote,
		Hits: []string{
			"npm publish", "cargo publish", "uv publish", "twine upload dist/a.whl", "gem push a.gem",
			"yarn npm publish", "mvn clean deploy", "./gradlew :lib:publish",
		},
		Misses: []string{
			"npm publish --dry-run", "npm pack", "npm run publish-docs", "twine check dist/a.whl",
			"./gradlew publishToMavenLocal", "dotnet publish",
		},
	},
	{
		ID: "image-push", Reason: "publishes a container image", Reach: Remote,
		Hits:   []string{"docker push app:1", "docker image push app:1", "docker buildx build --push ."},
		Misses: []string{"docker pull app:1", "docker build -t push ."},
	},
	{
		ID: "gh-merge", Reason: "merges a pull request", Reach: Remote,
		Hits:   []string{"gh pr merge 12 --squash"},
		Misses: []string{"gh pr view 12", "gh pr list --search merge"},
	},
	{
		ID: "gh-delete", Reason: "deletes something on the code host", Targets: OperandsAfterVerb, Reach: Remote,
		Hits:   []string{"gh repo delete o/r --yes", "gh release delete v1", "gh api -X DELETE repos/o/r/git/refs/heads/x"},
		Misses: []string{"gh issue list --search delete", "gh api repos/o/r/pulls"},
	},
}
