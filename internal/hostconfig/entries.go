package hostconfig

import "slices"

// An entry is one registration of this program's hook in a host's file.
type entry struct {
	node
	command Command
	event   string
	list    node // the array that contains the entry
	index   int  // in list

	group      node // the object that has the matcher: a matcher group, or else the entry itself
	groupIndex int  // in the event's array
}

// matchesAllTools reports whether the host runs the entry before every tool.
func (e entry) matchesAllTools() bool {
	return slices.Contains([]string{"", "*", ".*"}, e.group.getMember("matcher").getText()) && !e.getMember("if").exists()
}

// getHooks returns the object that maps events to their arrays.
func (in *Installation) getHooks(root node) node {
	if in.hooksKey == "" {
		return root
	}
	return root.getMember(in.hooksKey)
}

// listAllEvents returns every event for which this program's hook may be registered.
func (in *Installation) listAllEvents() []string {
	return slices.Concat(in.Host.Config.Events, in.Host.Config.ApprovalEvents)
}

// listEntries returns this program's entries for event, in the order of the file.
func (in *Installation) listEntries(root node, event string) []entry {
	eventList := in.getHooks(root).getMember(event)
	var entries []entry
	addIfOwn := func(e entry) {
		if command, isOwn := parseCommand(e.getMember("command").getText()); isOwn {
			e.command = command
			entries = append(entries, e)
		}
	}
	for groupIndex, group := range eventList.listElements() {
		if !in.Host.Config.HasMatcherGroups {
			addIfOwn(entry{node: group, event: event, list: eventList, index: groupIndex, group: group, groupIndex: groupIndex})
			continue
		}
		list := group.getMember("hooks")
		for index, element := range list.listElements() {
			addIfOwn(entry{node: element, event: event, list: list, index: index, group: group, groupIndex: groupIndex})
		}
	}
	return entries
}

// listAllEntries returns this program's entries for every event.
func (in *Installation) listAllEntries(root node) []entry {
	var entries []entry
	for _, event := range in.listAllEvents() {
		entries = append(entries, in.listEntries(root, event)...)
	}
	return entries
}

// removeEntries removes entries, which are for one event and in the order of
// the file, and each group and event that is then empty.
func (in *Installation) removeEntries(root node, entries []entry) {
	hooks := in.getHooks(root)
	for _, e := range slices.Backward(entries) {
		e.list.removeElement(e.index)
		if in.Host.Config.HasMatcherGroups && len(e.list.listElements()) == 0 {
			hooks.getMember(e.event).removeElement(e.groupIndex)
		}
		hooks.removeMemberIfEmpty(e.event)
	}
}
