package catalog

var infrastructureBaseline = []string{
	"docker ps", "docker images", "docker logs", "docker inspect", "docker version", "docker info",
	"docker compose ps", "docker compose logs", "docker compose version",
	"kubectl get", "kubectl describe", "kubectl logs", "kubectl version", "helm list", "helm status", "helm version",
	"terraform fmt", "terraform validate", "terraform version",
	"ps", "pgrep", "lsof", "uptime", "free", "sw_vers",
}
