module github.com/permission/permission/bench

go 1.27.0

require (
	github.com/cedar-policy/cedar-go v1.9.5
	github.com/permission/permission v0.0.0
	mvdan.cc/sh/v3 v3.15.0
)

require (
	github.com/aclements/go-moremath v0.0.0-20210112150236-f10218a38794 // indirect
	github.com/bmatcuk/doublestar/v4 v4.10.9 // indirect
	github.com/go-json-experiment/json v1.27.2 // indirect
	github.com/google/shlex v0.0.0-20191202100458-e7afc7fbc510 // indirect
	github.com/tailscale/hujson v0.0.0-20260727124030-b80ff77dac4f // indirect
	golang.org/x/exp v0.0.0-20261211212107-2c960c75c82f // indirect
	golang.org/x/net v0.65.0 // indirect
	golang.org/x/perf v0.0.0-20260929162123-406019bb8b68 // indirect
	golang.org/x/text v0.45.0 // indirect
)

replace github.com/permission/permission => ../

tool golang.org/x/perf/cmd/benchstat
