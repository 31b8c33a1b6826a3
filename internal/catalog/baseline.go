package catalog

import "slices"

// Baseline lists the command prefixes of the built-in baseline.
var Baseline = slices.Concat(toolchainBaseline, shellBaseline, infrastructureBaseline, powerShellBaseline)

// baselineWithUnlistedOptions lists the prefixes whose entries need not list all options: uv installs and builds
// any package, and the others only print a version.
var baselineWithUnlistedOptions = []string{"uv", "git --version", "gh --version"}
