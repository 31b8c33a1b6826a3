package catalog

import "github.com/permission/permission/internal/embedded"

const (
	postgresConnection = "-d|--dbname= -h|--host= -p|--port= -U|--username= -w|--no-password -W|--password"
	mysqlConnection    = "-h|--host= -P|--port= -u|--user= -p|--password=? -S|--socket= --defaults-file=:load --defaults-extra-file=:load"
	mongoConnection    = "--uri= -h|--host= --port= -u|--username= -p|--password=:data"
	// mongoDeletion matches calls that drop a collection or a database, or delete without a filter.
	mongoDeletion = `\.(drop|dropDatabase)\s*\(|\.(deleteMany|remove)\s*\(\s*(\{\s*\})?\s*\)`
)

// databasePrograms are the clients and administration tools of databases and queues.
var databasePrograms = []ProgramSpec{
	// SQL clients.
	{Name: "psql", Language: embedded.SQL, Operands: Data,
		Options: postgresConnection + " -c|--command=:code -f|--file=:load -v|--set|--variable=:data -o|--output=:write -L|--log-file=:write"},
	{Name: "pgcli", Language: embedded.SQL, Operands: Data, Options: postgresConnection},
	{Name: "mysql|mariadb", Language: embedded.SQL, Operands: Data, Options: mysqlConnection + " -e|--execute=:code --init-command=:code -D|--database="},
	{Name: "mycli", Extends: "mysql"},
	{Name: "mysqlsh", Extends: "mysql"},
	{Name: "sqlite3", Syntax: SingleDashOptions, Language: embedded.SQL, Operands: Code, Traits: OpensDatabaseFile,
		Files: []FileRule{{Kind: Loaded, Operand: 1}}, Options: "-cmd=:code -init=:load"},
	{Name: "duckdb", Extends: "sqlite3", Options: "-c|-s=:code -f=:load"},
	{Name: "litecli", Language: embedded.SQL, Options: "-e|--execute=:code"},
	{Name: "clickhouse-client|clickhouse", Language: embedded.SQL, Options: "-q|--query=:code -h|--host="},
	{Name: "cockroach", Syntax: OrderedOperands, Language: embedded.SQL, Options: "-e|--execute=:code"},
	{Name: "sqlcmd", Language: embedded.SQL, Options: "-q|-Q=:code -i=:load -S= -d= -U= -P=:data"},
	{Name: "invoke-sqlcmd", Syntax: PowerShellParameters, Language: embedded.SQL, Options: "-Query=:code"},
	{Name: "cqlsh", Language: embedded.SQL, Options: "-e|--execute=:code -f|--file=:load"},
	{Name: "snowsql", Language: embedded.SQL, Options: "-q|--query=:code"},
	{Name: "snow", Syntax: OrderedOperands, Language: embedded.SQL, Options: "-q|--query=:code"},
	{Name: "sqlplus", Language: embedded.SQL},
	{Name: "trino|presto", Language: embedded.SQL, Options: "--execute=:code"},
	{Name: "usql", Language: embedded.SQL, Options: "-c|--command=:code"},
	{Name: "beeline|hive|spark-sql", Language: embedded.SQL, Options: "-e=:code"},
	{Name: "turso", Syntax: OrderedOperands, Language: embedded.SQL, Dangers: []Form{{Danger: "database-drop", Match: "db|group destroy"}}},
	{Name: "influx", Syntax: OrderedOperands, Language: embedded.SQL},

	// Other clients.
	{Name: "mongosh|mongo", Operands: Data, Options: mongoConnection + " --eval=:data",
		Dangers: []Form{{Danger: "database-drop", When: Condition{ArgumentOrStdin, mongoDeletion}}}},
	{Name: "cypher-shell", Operands: Data,
		Dangers: []Form{{Danger: "database-drop", When: Condition{ArgumentOrStdin, `(?i)match\s*\(\w+\)\s*detach\s+delete|\bdrop\s+database\b`}}}},
	{Name: "redis-cli", SubcommandDepth: 1, Syntax: CaseInsensitiveSubcommands, Operands: Data, LeafSubcommands: "flushall flushdb shutdown del unlink get set keys config",
		Options: "-h= -p= -a|--pass=:data -n= -u= -s= -r= -i= -d= -D= -t= -X= --user= --sni= --cacert=:load --cacertdir= --cert=:load --key=:load " +
			"--show-pushes= --pattern=:data --count= --eval=:load --rdb=:write --cluster= -c -x --tls --insecure --raw --no-raw --scan",
		Dangers: []Form{
			{Danger: "database-drop", Match: "flushall|flushdb"},
			{Danger: "database-drop", Match: "--cluster", When: Condition{AnyOperand, `(?i)^flush(all|db)$`}},
			{Danger: "database-drop", When: Condition{Stdin, `(?im)^\s*flush(all|db)\b`}},
			{Danger: "database-drop", Match: "del|unlink", Under: "xargs"},
			{Danger: "service-stop", Match: "shutdown"},
			{Danger: "secret-output", Match: "config get|GET", When: Condition{AnyOperand, `(?i)^(requirepass|masterauth)$`}},
		}},
	{Name: "valkey-cli", Extends: "redis-cli"},
	{Name: "keydb-cli", Extends: "redis-cli"},
	{Name: "etcdctl", Syntax: OrderedOperands, Dangers: []Form{{Danger: "database-drop", Match: "del; member remove"}}},
	{Name: "rabbitmqctl", Syntax: OrderedOperands, Dangers: []Form{{Danger: "database-drop", Match: "reset|force_reset|purge_queue|delete_*|forget_cluster_node"}}},
	{Name: "kafka-topics|kafka-topics.sh", Operands: Data, Options: "--delete", Dangers: []Form{{Danger: "database-drop", Match: "--delete"}}},
	{Name: "kafka-consumer-groups|kafka-consumer-groups.sh", Operands: Data, Options: "--delete --reset-offsets --execute",
		Dangers: []Form{{Danger: "database-drop", Match: "--delete; --reset-offsets --execute"}}},
	{Name: "kafka-delete-records|kafka-delete-records.sh", Dangers: []Form{{Danger: "database-drop"}}},

	// Administration.
	{Name: "dropdb", Operands: Data, Options: postgresConnection + " --if-exists -f|--force", Dangers: []Form{{Danger: "database-drop"}}},
	{Name: "dropuser", Extends: "dropdb"},
	{Name: "pg_dropcluster", Operands: Data, Dangers: []Form{{Danger: "database-drop"}}},
	{Name: "pg_resetwal", Options: "-n|--dry-run:dry", Dangers: []Form{{Danger: "database-reset"}}},
	{Name: "pg_dump|pg_dumpall", Operands: Data, Options: postgresConnection + " -f|--file=:write"},
	{Name: "pg_restore", Operands: Loaded, Options: postgresConnection + " -c|--clean -l|--list:dry", Dangers: []Form{{Danger: "database-drop", Match: "--clean"}}},
	{Name: "mysqladmin|mariadb-admin", Operands: Data, Options: mysqlConnection + " -f|--force",
		Dangers: []Form{{Danger: "database-drop", Match: "drop"}, {Danger: "service-stop", Match: "shutdown"}}},
	{Name: "mysqldump|mariadb-dump", Operands: Data, Options: mysqlConnection + " -r|--result-file=:write"},
	{Name: "mongorestore", Operands: Loaded, Options: mongoConnection + " -d|--db= -c|--collection= --drop --dryRun:dry", Dangers: []Form{{Danger: "database-drop", Match: "--drop"}}},
	{Name: "mongoimport", Extends: "mongorestore"},
	{Name: "neonctl|neon", Syntax: OrderedOperands, Dangers: []Form{{Danger: "database-reset", Match: "branches|branch reset|restore"}}},

	// Migration tools that belong to no language.
	{Name: "flyway", Syntax: SingleDashOptions, Operands: Data, Dangers: []Form{{Danger: "database-reset", Match: "clean|undo"}}},
	{Name: "liquibase", Syntax: OrderedOperands,
		Dangers: []Form{{Danger: "database-reset", Match: "dropAll|drop-all|rollback*", Unless: "rollback*-sql|rollback*SQL|rollback*Sql"}}},
	{Name: "dbmate", Syntax: OrderedOperands, Dangers: []Form{{Danger: "database-reset", Match: "drop|rollback|down"}}},
	{Name: "goose", Syntax: SingleDashOptions, Operands: Data, Dangers: []Form{{Danger: "database-reset", Match: "reset|down|down-to|redo", Unless: "create"}}},
	{Name: "migrate", Syntax: SingleDashOptions, Operands: Data, Dangers: []Form{{Danger: "database-reset", Match: "drop|down", Unless: "create"}}},
	{Name: "sqitch", Syntax: OrderedOperands, Dangers: []Form{{Danger: "database-reset", Match: "revert|rebase"}}},
	{Name: "atlas", Syntax: OrderedOperands, Options: "--dry-run:dry", Dangers: []Form{{Danger: "database-reset", Match: "schema clean|apply; migrate down"}}},
	{Name: "hasura", Syntax: OrderedOperands, Options: "--down= --dry-run:dry",
		Dangers: []Form{{Danger: "database-reset", Match: "migrate apply --down; metadata clear|reset"}}},
}
