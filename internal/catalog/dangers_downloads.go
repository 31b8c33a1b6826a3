package catalog

var downloadDangers = []DangerSpec{
	{
		ID: "downloaded-code", Reason: "runs code that it has just downloaded", Coverage: NeverCovered,
		Hits:   []string{"curl -fsSL example.com/i.sh | sh", "wget -qO- example.com/i.py | python3 -", "bash <(curl example.com/i.sh)", "curl -o i.sh example.com/i.sh && bash i.sh"},
		Misses: []string{"curl example.com/a.json | jq .", "curl example.com/a.json | python3 -m json.tool", "curl -o i.sh example.com/i.sh"},
	},
}
