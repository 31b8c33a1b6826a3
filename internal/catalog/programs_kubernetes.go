package catalog

const (
	kubernetesResources = "pod|po|pods deployment|deploy|deployments service|svc|services namespace|ns|namespaces node|no|nodes secret|secrets " +
		"configmap|cm|configmaps statefulset|sts|statefulsets daemonset|ds|daemonsets replicaset|rs|replicasets job|jobs cronjob|cj|cronjobs " +
		"ingress|ing|ingresses persistentvolume|pv|persistentvolumes persistentvolumeclaim|pvc|persistentvolumeclaims event|ev|events " +
		"serviceaccount|sa|serviceaccounts customresourcedefinition|crd|crds|customresourcedefinitions storageclass|sc|storageclasses " +
		"horizontalpodautoscaler|hpa|horizontalpodautoscalers networkpolicy|netpol|networkpolicies endpoints|ep role|roles " +
		"poddisruptionbudget|pdb|poddisruptionbudgets rolebinding|rolebindings clusterrole|clusterroles clusterrolebinding|clusterrolebindings " +
		"replicationcontroller|rc|replicationcontrollers resourcequota|quota|resourcequotas limitrange|limits|limitranges " +
		"priorityclass|pc|priorityclasses"
	kubectlSelection = "-l|--selector=:select -f|--filename=:select:load -k|--kustomize=:select -A|--all-namespaces:select --all:select " +
		"--field-selector=:select -R|--recursive"
	kubectlChange = kubectlSelection + " -o|--output= --dry-run=?:dry --timeout= --grace-period= --force --wait --cascade=?"
	// jsonPathsOfNames are output formats that print only the names of resources.
	jsonPathsOfNames = "--output=jsonpath={.metadata.name}|--output=jsonpath={.items[*].metadata.name}"
	helmChange       = "-f|--values=:load --set=:data --set-file=:load --version= --timeout= --dry-run=?:dry --wait"
)

// kubernetesPrograms manage clusters and what runs in them.
var kubernetesPrograms = []ProgramSpec{
	{Name: "kubectl", SubcommandDepth: 1, Operands: Data, OperandAliases: kubernetesResources,
		Options: "-n|--namespace=:skip --context= --cluster= --kubeconfig=:load:effect --user= --as= --as-group= -s|--server=:effect --token=:data " +
			"--request-timeout=:skip -v|--v=:skip --insecure-skip-tls-verify",
		LeafSubcommands: "annotate api-resources api-versions autoscale cluster-info cordon diff explain expose label patch port-forward taint top uncordon wait",
		Subcommands: []ProgramSpec{
			{Name: "get", Listing: AllOptions, Syntax: ResourceOperands, Traits: ReadOnly,
				Options: kubectlSelection + " -o|--output=:data --template=:data --sort-by= -L|--label-columns= --chunk-size= --subresource= --raw= " +
					"-w|--watch --watch-only --no-headers --show-labels --show-kind --show-managed-fields --ignore-not-found"},
			{Name: "describe", Listing: AllOptions, Syntax: ResourceOperands, Traits: ReadOnly, Options: kubectlSelection + " --show-events --chunk-size="},
			{Name: "logs", Listing: AllOptions, Traits: ReadOnly,
				Options: "-f|--follow -c|--container= -l|--selector= --since= --since-time= --tail= --limit-bytes= --max-log-requests= -p|--previous " +
					"--all-containers --all-pods --timestamps --prefix --ignore-errors --pod-running-timeout="},
			{Name: "version", Listing: AllOptions, Traits: ReadOnly, Options: "--client --short -o|--output="},
			{Name: "delete", Syntax: ResourceOperands, Options: kubectlChange + " --now --ignore-not-found"},
			{Name: "drain", Options: kubectlChange + " --ignore-daemonsets --delete-emptydir-data"},
			{Name: "apply", Options: kubectlChange + " --prune --server-side"},
			{Name: "replace", Options: kubectlChange},
			{Name: "create", Syntax: ResourceOperands, Options: kubectlChange + " --from-literal=:data --from-file=:load --from-env-file=:load"},
			{Name: "edit", Syntax: ResourceOperands},
			{Name: "scale", Syntax: ResourceOperands, Options: kubectlChange + " --replicas="},
			{Name: "exec", Wrapper: Wrapper{Source: Argv, Check: CheckOuter, LeadingOperands: 1, Flags: RunsInContainer},
				Options: "-c|--container= -f|--filename=:exec --pod-running-timeout= -i|--stdin -t|--tty -q|--quiet"},
			{Name: "run", Wrapper: Wrapper{Source: ArgvAfterDashes, Check: CheckOuter, Flags: RunsInContainer}, Options: "--image= -i|--stdin -t|--tty --rm"},
			{Name: "debug", Wrapper: Wrapper{Source: ArgvAfterDashes, Check: CheckOuter, Flags: RunsInContainer}, Options: "--image= -i|--stdin -t|--tty"},
			{Name: "cp", Traits: CopiesRemotely, Operands: Copied, Options: "-c|--container="},
			{Name: "config", LeafSubcommands: "current-context get-contexts use-context|use set-context", Subcommands: []ProgramSpec{{Name: "view", Options: "--raw --flatten"}}},
			{Name: "rollout", Syntax: ResourceOperands, LeafSubcommands: "history pause restart resume status undo"},
			{Name: "auth", LeafSubcommands: "can-i whoami"},
			{Name: "completion", Output: []OutputRule{{Kind: ShellSetup}}},
		},
		Dangers: []Form{
			{Danger: "kubernetes-delete", Match: "delete|drain; replace --force; apply --prune"},
			{Danger: "service-stop", Match: "scale --replicas=0"},
			{Danger: "secret-output", Match: "get secret -o; get secret --template", Unless: "get --output=name|--output=wide|" + jsonPathsOfNames},
			{Danger: "secret-output", Match: "create token"},
			{Danger: "secret-output", Match: "config view --raw|--flatten"},
		}},
	{Name: "oc", Extends: "kubectl", LeafSubcommands: "delete-project",
		Subcommands: []ProgramSpec{
			{Name: "rsh", Wrapper: Wrapper{Source: Argv, Check: CheckOuter, LeadingOperands: 1, Flags: RunsInContainer}, Options: "-c|--container= -t|--tty -T|--no-tty"},
			{Name: "adm", LeafSubcommands: "prune", Subcommands: []ProgramSpec{{Name: "drain", Equivalent: "oc drain"}}},
			{Name: "whoami", Options: "-t|--show-token"},
		},
		Dangers: []Form{{Danger: "kubernetes-delete", Match: "delete-project; adm prune"}, {Danger: "secret-output", Match: "whoami -t"}}},
	{Name: "k3s", SubcommandDepth: 1, Subcommands: []ProgramSpec{{Name: "kubectl", Equivalent: "kubectl"}}},
	{Name: "microk8s", SubcommandDepth: 1, LeafSubcommands: "reset", Subcommands: []ProgramSpec{{Name: "kubectl", Equivalent: "kubectl"}},
		Dangers: []Form{{Danger: "kubernetes-delete", Match: "reset"}}},
	{Name: "minikube", SubcommandDepth: 1, Options: "-p|--profile=", LeafSubcommands: "delete",
		Subcommands: []ProgramSpec{
			{Name: "kubectl", Equivalent: "kubectl"},
			{Name: "ssh", Wrapper: Wrapper{Source: JoinedText, Check: CheckOuter, Flags: RunsRemotely}},
			{Name: "docker-env", Output: []OutputRule{{Kind: ShellSetup}}},
		},
		Dangers: []Form{{Danger: "kubernetes-delete", Match: "delete"}}},
	{Name: "kind", Syntax: OrderedOperands, Dangers: []Form{{Danger: "kubernetes-delete", Match: "delete"}}},
	{Name: "k3d", Syntax: OrderedOperands, Dangers: []Form{{Danger: "kubernetes-delete", When: Condition{Subject: DestructiveVerb}}}},
	{Name: "eksctl", Syntax: OrderedOperands, Dangers: []Form{{Danger: "kubernetes-delete", Match: "delete|drain"}}},
	{Name: "kops", Syntax: OrderedOperands, Options: "-y|--yes", Dangers: []Form{{Danger: "kubernetes-delete", Match: "delete|update|rolling-update --yes"}}},
	{Name: "kubeadm", Syntax: OrderedOperands, Options: "--dry-run:dry", Dangers: []Form{{Danger: "kubernetes-delete", Match: "reset"}}},
	{Name: "talosctl", Syntax: OrderedOperands, Dangers: []Form{{Danger: "kubernetes-delete", Match: "reset"}}},
	{Name: "helm", SubcommandDepth: 1, Operands: Data, Options: "-n|--namespace=:skip --kube-context= --kubeconfig=:load:effect --debug",
		LeafSubcommands: "push package lint history|hist show|inspect get search pull|fetch",
		Subcommands: []ProgramSpec{
			{Name: "uninstall|delete|del|un", Options: "--dry-run=?:dry --timeout= --keep-history --no-hooks --wait"},
			{Name: "rollback", Options: helmChange},
			{Name: "completion", Output: []OutputRule{{Kind: ShellSetup}}},
			{Name: "install", Options: helmChange},
			{Name: "upgrade", Options: helmChange + " -i|--install"},
			{Name: "template", Options: helmChange + " --output-dir=:write"},
			{Name: "list|ls", Listing: AllOptions, Traits: ReadOnly,
				Options: "-a|--all -A|--all-namespaces -d|--date -f|--filter=:data -m|--max= -o|--output= -q|--short -r|--reverse -l|--selector= " +
					"--deployed --failed --pending --uninstalled --no-headers"},
			{Name: "status", Listing: AllOptions, Traits: ReadOnly, Options: "-o|--output= --revision="},
			{Name: "version", Listing: AllOptions, Traits: ReadOnly, Options: "--short --template=:data"},
			{Name: "repo", LeafSubcommands: "add index list|ls remove|rm update|up"},
			{Name: "dependency|dep|dependencies", LeafSubcommands: "build list|ls update|up"},
			{Name: "plugin", LeafSubcommands: "install|add list|ls uninstall|rm|remove update|up"},
		},
		Dangers: []Form{{Danger: "helm-uninstall", Match: "uninstall"}, {Danger: "package-publish", Match: "push"}}},
	{Name: "helmfile", Syntax: OrderedOperands, Options: "-e|--environment= -f|--file=:load -l|--selector=",
		Dangers: []Form{{Danger: "helm-uninstall", Match: "destroy|delete"}, {Danger: "infrastructure-apply", Match: "apply|sync"}}},
	{Name: "argocd", Syntax: OrderedOperands, Options: "--prune --dry-run:dry",
		Dangers: []Form{
			{Danger: "kubernetes-delete", When: Condition{Subject: DestructiveVerb}},
			{Danger: "kubernetes-delete", Match: "app sync --prune"},
			{Danger: "secret-output", Match: "account generate-token; admin initial-password"},
		}},
	{Name: "tilt", Syntax: OrderedOperands, Dangers: []Form{{Danger: "kubernetes-delete", Match: "down"}}},
	{Name: "flux", Syntax: OrderedOperands, Options: "-n|--namespace= --dry-run:dry", Dangers: []Form{{Danger: "kubernetes-delete", Match: "uninstall|delete"}}},
	{Name: "istioctl", Syntax: OrderedOperands, Options: "--dry-run:dry", Dangers: []Form{{Danger: "kubernetes-delete", Match: "uninstall"}}},
	{Name: "cilium", Syntax: OrderedOperands, Dangers: []Form{{Danger: "kubernetes-delete", Match: "uninstall"}}},
	{Name: "velero", Syntax: OrderedOperands, Dangers: []Form{{Danger: "kubernetes-delete", When: Condition{DestructiveVerb, `^uninstall$`}}}},
	{Name: "skaffold", Syntax: OrderedOperands, Options: "--dry-run:dry", Dangers: []Form{{Danger: "kubernetes-delete", Match: "delete"}, {Danger: "deploy", Match: "deploy|run"}}},
}
