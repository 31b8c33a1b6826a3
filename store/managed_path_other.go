//go:build !windows

package store

import "runtime"

func getSystemConfigDirectory() string {
	if runtime.GOOS == "darwin" {
		return "/Library/Application Support"
	}
	return "/etc"
}
