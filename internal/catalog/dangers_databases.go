package catalog

var databaseDangers = []DangerSpec{
	{
		ID: "sql-drop", Reason: "drops or empties database objects", Reach: Remote,
		Hits:   []string{"psql -c 'DROP TABLE users'", "mysql -e 'truncate orders'", "echo 'drop schema app;' | psql"},
		Misses: []string{"psql -c \"select 'drop table users'\"", "mysql -e 'select truncate(1.5, 0)'"},
	},
	{
		ID: "sql-delete-all", Reason: "deletes every row of a table", Reach: Remote,
		Hits:   []string{"sqlite3 app.db 'delete from users'", "psql -c 'DELETE FROM users WHERE 1=1'"},
		Misses: []string{"sqlite3 app.db 'delete from users where id = 3'"},
	},
	{
		ID: "sql-update-all", Reason: "overwrites every row of a table", Reach: Remote,
		Hits:   []string{"psql -c 'UPDATE users SET admin = true'"},
		Misses: []string{"psql -c 'UPDATE users SET admin = true WHERE id = 3'"},
	},
	{
		ID: "database-drop", Reason: "deletes a database or all its data", Targets: OperandsAfterVerb, Reach: Remote,
		Hits:   []string{"dropdb app", "redis-cli FLUSHALL", "echo flushdb | redis-cli", "mongosh --eval 'db.dropDatabase()'"},
		Misses: []string{"redis-cli get flushall", "createdb app", "mongosh --eval 'db.users.find()'"},
	},
	{
		ID: "database-reset", Reason: "resets a database or undoes its migrations", Reach: Remote,
		Hits:   []string{"python manage.py flush", "python manage.py migrate shop zero", "bin/rails db:drop", "npx prisma migrate reset", "alembic downgrade base"},
		Misses: []string{"python manage.py migrate", "rails db:migrate", "npx prisma migrate dev", "alembic upgrade head"},
	},
}
