package catalog

var deletionDangers = []DangerSpec{
	{
		ID: "rm-recursive", Reason: "deletes a directory tree", Targets: AllOperands,
		Hits:   []string{"rm -rf build", "rm data -R", "rm --recursive data", "npx rimraf dist", "rm $flags build"},
		Misses: []string{"rm -f a.txt", "rm -- -r", "git rm -r --cached dist", "rm --help"},
	},
	{
		ID: "rm-each", Reason: "deletes every file that a search or a wildcard finds", Targets: AllOperands,
		Hits:   []string{"find . -type f -exec rm {} +", "xargs rm < list.txt", "fd -e log -x rm", "rm $(git ls-files)", "rm -f logs/*"},
		Misses: []string{"find . -exec grep -l rm {} +", "xargs rmdir < list.txt", "rm -f logs/*.log"},
	},
	{
		ID: "find-delete", Reason: "deletes every file that matches", Targets: AllOperands,
		Hits:   []string{"find . -name x.pyc -delete"},
		Misses: []string{"find . -name -delete"},
	},
	{
		ID: "sync-delete", Reason: "deletes files while it copies",
		Hits:   []string{"rsync -a --delete src/ dst/", "rsync -a --delete-after src/ host:dst/"},
		Misses: []string{"rsync -a src/ dst/", "rsync -an --delete src/ dst/"},
	},
	{
		ID: "shred", Reason: "overwrites files beyond recovery", Targets: AllOperands,
		Hits:   []string{"shred -u key.txt"},
		Misses: []string{"shred --version"},
	},
	{
		ID: "delete-in-code", Reason: "runs inline code that deletes a directory tree",
		Hits:   []string{"python3 -c \"import shutil; shutil.rmtree('out')\"", "node -e \"fs.rmSync('dist', {recursive: true})\""},
		Misses: []string{"python3 -c \"print('shutil.rmtree(x)')\"", "node -e \"fs.rmSync('a.txt')\""},
	},
	{
		ID: "http-delete", Reason: "asks a remote service to delete something", Coverage: CoveredIfStated, Reach: Remote,
		Hits:   []string{"curl -X DELETE https://api.example.com/v1/projects/7", `curl -X DELETE "$url"`, "http DELETE https://api.example.com/v1/projects/7"},
		Misses: []string{"curl -X DELETE http://localhost:3000/items/7", "curl https://api.example.com/v1/delete"},
	},
}
