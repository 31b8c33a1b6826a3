package catalog

var gateDangers = []DangerSpec{
	{
		ID: "gate-settings", Reason: "changes the permission settings, or a file that the host protects", Coverage: NeverCovered, Reach: Gate,
		Hits:   []string{"echo {} > ~/.config/permission/settings.json", "mv ~/.config/permission /tmp/old", "rm \"$PERMISSION_SETTINGS\""},
		Misses: []string{"cat ~/.config/permission/settings.json"},
	},
	{
		ID: "gate-rules", Reason: "changes the permission rules", Coverage: NeverCovered, Reach: Gate,
		Hits:   []string{"permission rules allow rm", "permission --board web board inherit web commands", "permission import rules.json", "go run ./cmd/permission baseline set make"},
		Misses: []string{"permission rules", "permission check ls", "permission import --dry-run rules.json"},
	},
}
