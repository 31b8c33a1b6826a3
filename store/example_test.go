package store_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/permission/permission"
	"github.com/permission/permission/store"
)

// A host takes a snapshot for each call, and saves the grant that its user picks.
func Example() {
	dir, err := os.MkdirTemp("", "example")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	settings := store.Open(filepath.Join(dir, "settings.json"))
	req := permission.Request{Tool: "mcp__wiki__search"}

	for range 2 {
		snapshot, err := settings.Snapshot()
		if err != nil {
			fmt.Println(err) // the snapshot is still safe to use
		}
		fmt.Println(snapshot.Evaluate(req, "web", permission.Env{}).Level)

		if grants := snapshot.Suggest(req, "web", permission.Env{}); len(grants) > 0 {
			err := settings.Update(func(f *store.File) error {
				f.SaveGrant("web", grants[0])
				return nil
			})
			fmt.Println("saved", grants[0].Tools, err)
		}
	}
	// Output:
	// ask
	// saved [mcp__wiki__search] <nil>
	// allow
}

// An edit can be checked before it is saved. The same function goes to [store.Store.Update].
func ExampleSnapshot_Preview() {
	snapshot, err := store.Open("testdata/version1.json").Snapshot()
	if err != nil {
		panic(err)
	}
	preview, err := snapshot.Preview(func(f *store.File) error {
		return errors.Join(f.Override("web", store.Commands), f.Remove("web", store.Commands, "git push"))
	})
	if err != nil {
		panic(err)
	}
	for _, finding := range preview.Lint() {
		if finding.Board == "web" {
			fmt.Println(finding)
		}
	}
	// Output:
	// commands.deny of board "web": "git push" is denied globally, but not by this board's override
}

func ExampleSnapshot_View() {
	snapshot, err := store.Open("testdata/version1.json").Snapshot()
	if err != nil {
		panic(err)
	}
	view := snapshot.View("release", permission.Env{})
	fmt.Println("commands overridden:", view.Commands.Overridden)
	fmt.Println("tools inherit", view.Tools.GlobalRules, "global rules")
	for _, r := range view.Tools.Rules {
		fmt.Println(r.Effective, r.Rule)
	}
	// Output:
	// commands overridden: true
	// tools inherit 3 global rules
	// deny mcp__wiki__delete
	// ask WebFetch
	// allow mcp__wiki__*
}
