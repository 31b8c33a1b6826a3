package catalog

var infrastructureDangers = []DangerSpec{
	{
		ID: "infrastructure-apply", Reason: "changes or destroys live infrastructure", Targets: AllOperands, Reach: Remote,
		Hits:   []string{"terraform apply", "tofu -chdir=infra destroy", "pulumi up --yes", "cdk destroy"},
		Misses: []string{"terraform plan -destroy", "terraform state list", "pulumi preview"},
	},
	{
		ID: "deploy", Reason: "deploys to a live environment", Reach: Remote,
		Hits:   []string{"firebase deploy --only hosting", "vercel --prod"},
		Misses: []string{"firebase emulators:start", "netlify status"},
	},
	{
		ID: "kubernetes-delete", Reason: "deletes resources from a cluster", Targets: OperandsAfterFirst, Reach: Remote,
		Hits:   []string{"kubectl -n prod delete deploy web", "kubectl drain node-1", "eksctl delete cluster prod"},
		Misses: []string{"kubectl get pods", "kubectl delete pod x --dry-run=client"},
	},
	{
		ID: "helm-uninstall", Reason: "removes a release from a cluster", Targets: AllOperands, Reach: Remote,
		Hits:   []string{"helm uninstall web", "helm delete web"},
		Misses: []string{"helm list", "helm uninstall web --dry-run"},
	},
	{
		ID: "docker-prune", Reason: "deletes all unused containers, images or volumes", Reach: Remote,
		Hits:   []string{"docker system prune -af", "podman image prune"},
		Misses: []string{"docker system df"},
	},
	{
		ID: "docker-volume-remove", Reason: "deletes a volume and its data", Targets: AllOperands, Reach: Remote,
		Hits:   []string{"docker volume rm data", "docker compose down -v", "docker-compose down --volumes"},
		Misses: []string{"docker volume ls", "docker compose down", "docker run --rm app"},
	},
	{
		ID: "cloud-delete", Reason: "deletes cloud resources or stored data", Targets: OperandsAfterVerb, Reach: Remote,
		Hits:   []string{"aws ec2 terminate-instances --instance-ids i-1", "aws s3 rm s3://bucket/old", "gcloud sql instances delete db", "az group delete -n prod", "heroku apps:destroy"},
		Misses: []string{"aws s3 ls", "aws s3 rm s3://bucket/old --dryrun", "gcloud compute instances list", "az group show -n delete"},
	},
	{
		ID: "destructive-subcommand", Reason: "has a subcommand whose name says that it deletes or publishes", Targets: OperandsAfterVerb, Reach: Remote,
		Hits:   []string{"acmectl cluster destroy prod", "shopctl db:drop --yes", "widgets publish"},
		Misses: []string{"acmectl cluster list", "acmectl search --query delete", "acmectl cluster destroy --help", "make destroy"},
	},
}
