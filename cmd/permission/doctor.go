package main

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/permission/permission/internal/hook"
	"github.com/permission/permission/internal/hostconfig"
)

// A hostReport is the result of "doctor" for one host.
type hostReport struct {
	Host     string   `json:"host"`
	File     string   `json:"file"`
	Problems []string `json:"problems"`

	title string
}

func (a *app) newDoctorCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "doctor [HOST...]",
		Short: "Check that the hook protects each agent host, and exit 1 if not",
		Long: `Find the agent hosts on this machine, read their configuration, and send a test call
through each registered hook. Project settings are read from the working directory.`,
		Example:   "  permission doctor\n  permission doctor claude",
		ValidArgs: hook.ListNames(),
		RunE:      func(cmd *cobra.Command, names []string) error { return a.diagnoseHosts(cmd.Context(), names) },
	}
}

func (a *app) diagnoseHosts(ctx context.Context, names []string) error {
	installations, err := selectInstallations(names)
	if err != nil {
		return err
	}
	reports := []hostReport{}
	for _, installation := range installations {
		report := diagnoseHost(ctx, installation)
		if len(report.Problems) > 0 {
			a.exitStatus = exitFindings
		}
		reports = append(reports, report)
	}
	return printResult(&a.output, reports, func() { a.printHostReports(reports) })
}

// selectInstallations returns the named hosts or, without names, those that are on this machine.
func selectInstallations(names []string) ([]*hostconfig.Installation, error) {
	isNamed := len(names) > 0
	if !isNamed {
		names = hook.ListNames()
	}
	var installations []*hostconfig.Installation
	for _, name := range names {
		installation, err := locateHost(name)
		if err != nil {
			return nil, err
		}
		if isNamed || installation.IsHostPresent() {
			installations = append(installations, installation)
		}
	}
	return installations, nil
}

func diagnoseHost(ctx context.Context, installation *hostconfig.Installation) hostReport {
	host := installation.Host
	inspection := installation.Inspect(makeAbsolute("."))
	report := hostReport{Host: host.Name, File: installation.Path, Problems: ensureNonNil(inspection.Problems), title: host.Title}
	for _, command := range inspection.Commands {
		if err := command.SendTestCall(ctx, host); err != nil {
			report.Problems = append(report.Problems, err.Error())
		}
	}
	return report
}

func (a *app) printHostReports(reports []hostReport) {
	if len(reports) == 0 {
		a.printLine("No agent host was found. The supported hosts are: %s.", strings.Join(hook.ListNames(), ", "))
	}
	for _, report := range reports {
		summary := "ok"
		if len(report.Problems) > 0 {
			summary = formatCount(len(report.Problems), "problem")
		}
		a.printLine("%s: %s (%s)", report.title, summary, report.File)
		for _, problem := range report.Problems {
			a.printLine("  %s", problem)
		}
	}
}
