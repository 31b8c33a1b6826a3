package catalog

var powerShellBaseline = []string{
	"Get-ChildItem", "Get-Item", "Get-Content", "Get-Location", "Get-Command", "Get-Process", "Test-Path", "Resolve-Path", "Join-Path", "Split-Path",
	"Select-String", "Select-Object", "Where-Object", "Sort-Object", "Measure-Object", "Format-Table", "Format-List", "Out-String", "Out-Null",
	"Write-Output", "Write-Host", "Set-Location", "Push-Location", "Pop-Location",
}
