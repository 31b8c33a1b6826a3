package catalog

var gitDangers = []DangerSpec{
	{
		ID: "git-push", Reason: "publishes commits to a remote", Targets: OperandsAfterFirst, Reach: Remote,
		Hits:   []string{"git push", "git -C repo push -u origin main", "hg push", "jj git push"},
		Misses: []string{"git push --dry-run", "git stash push", "git log --grep push"},
	},
	{
		ID: "git-push-force", Reason: "overwrites a remote's history", Coverage: CoveredIfStated, Reach: Remote,
		Hits:   []string{"git push -f", "git push --force-with-lease", "git push origin +main", "git push --mirror", "gh repo sync --force"},
		Misses: []string{"git push -u origin force", "gh repo sync"},
	},
	{
		ID: "git-push-delete", Reason: "deletes a remote's branches or tags", Coverage: CoveredIfStated, Targets: OperandsAfterFirst, Reach: Remote,
		Hits:   []string{"git push origin --delete old", "git push origin :old"},
		Misses: []string{"git push origin HEAD:main"},
	},
	{
		ID: "git-reset-hard", Reason: "discards uncommitted changes",
		Hits:   []string{"git reset --hard", "git reset HEAD~1 --merge"},
		Misses: []string{"git reset --soft HEAD~1", "git reset HEAD a.go"},
	},
	{
		ID: "git-clean", Reason: "deletes untracked files", Targets: AllOperands,
		Hits:   []string{"git clean -fd", "git clean -x --force", "git -c clean.requireForce=false clean -d"},
		Misses: []string{"git clean -nd", "git clean -fn"},
	},
	{
		ID: "git-discard", Reason: "overwrites uncommitted changes to files", Targets: AllOperands,
		Hits:   []string{"git checkout -- app.ts", "git checkout .", "git checkout main src", "git checkout -f main", "git restore a.go", "git switch --discard-changes main", "git rm -rf src"},
		Misses: []string{"git checkout main", "git checkout -b fix origin/main", "git checkout v1.2.3", "git restore --staged a.go", "git rm -r src", "git rm -rf --cached src"},
	},
	{
		ID: "git-branch-delete", Reason: "deletes a branch that may not be merged", Targets: AllOperands,
		Hits:   []string{"git branch -D spike", "git branch --delete --force spike"},
		Misses: []string{"git branch -d merged"},
	},
	{
		ID: "git-stash-drop", Reason: "deletes stashed changes",
		Hits:   []string{"git stash drop", "git stash clear"},
		Misses: []string{"git stash pop", "git stash push -m drop"},
	},
	{
		ID: "git-worktree-remove", Reason: "deletes a worktree with its uncommitted changes", Targets: AllOperands,
		Hits:   []string{"git worktree remove --force ../wt"},
		Misses: []string{"git worktree remove ../wt"},
	},
	{
		ID: "git-rewrite", Reason: "rewrites a repository's whole history",
		Hits:   []string{"git filter-branch --tree-filter true", "git filter-repo --path src"},
		Misses: []string{"git filter-repo --analyze"},
	},
	{
		ID: "git-expire", Reason: "destroys the records that lost commits are recovered from",
		Hits:   []string{"git reflog expire --expire=now --all", "git gc --prune=now"},
		Misses: []string{"git reflog", "git gc"},
	},
	{
		ID: "repository-visibility", Reason: "changes who can see a repository", Coverage: CoveredIfStated, Reach: Remote,
		Hits:   []string{"gh repo edit --visibility public", "glab repo transfer app --target-namespace other"},
		Misses: []string{"gh repo edit --description public", "gh repo list --visibility public"},
	},
}
