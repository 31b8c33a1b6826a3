package hosttest

import (
	"errors"
	"fmt"
	"log"
	"net"
	"os"
	"testing"
)

// installDirectory contains the permission program and node_modules. The script "run" sets it.
var installDirectory = os.Getenv("HOSTTEST_DIRECTORY")

const mcpServerArgument = "serve-mcp"

func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == mcpServerArgument {
		if err := serveMCP(os.Args[2]); err != nil {
			log.Fatal(err)
		}
		return
	}
	m.Run()
}

// checkIsolation returns an error unless this process is unprivileged and can reach only the loopback interface.
func checkIsolation() error {
	if os.Geteuid() == 0 {
		return errors.New("the hosts must not run as root")
	}
	interfaces, err := net.Interfaces()
	for _, networkInterface := range interfaces {
		if networkInterface.Flags&net.FlagUp != 0 && networkInterface.Flags&net.FlagLoopback == 0 {
			return fmt.Errorf("the network interface %s is up; expected only loopback", networkInterface.Name)
		}
	}
	return err
}
