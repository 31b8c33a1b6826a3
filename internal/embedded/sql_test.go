package embedded

import "testing"

func TestSQLDropsData(t *testing.T) {
	assertSameEffects(t, SQL, "DropsData",
		"DROP TABLE a", "select 1; truncate a", "DROP/**/TABLE a", "/*!50000 drop view a */", "alter table a drop b", "\\c app\ndrop index a",
		"# don't\nDROP TABLE a;\n# won't", "do $$ begin drop view a; end $$", `select 'it\'s'; drop table a`, `select '\'; drop table a`,
		"create trigger t after insert on a begin select 1; end; drop table a", "\uFEFFtruncate a;\r\n", `drop table "a"`, "drop \x00")
}

func TestSQLChangesAllRows(t *testing.T) {
	assertSameEffects(t, SQL, "DeletesAllRows",
		"delete from a", "DELETE LOW_PRIORITY FROM a", "DELETE a FROM a", "delete from a where 1=1", "delete from a where b = 1 or (true)",
		"explain (analyze) delete from a", "with d as (delete from a returning *) select * from d where b = 1", "delete from a -- where b",
		"delete from a using (select 1 where b) c", "delete from a where 'a' = 'a' returning b")
	assertSameEffects(t, SQL, "UpdatesAllRows", "update a set b = 1", "update a set b = (select c from d where e)", "UPDATE OR IGNORE a SET b = 1 WHERE TRUE")
}

func TestSQLWithoutEffects(t *testing.T) {
	assertSameEffects(t, SQL, "",
		"select 'drop table a'", "-- drop table a", "select truncate(1.5, 0)", "create table drops(a int references b on delete cascade on update set null)",
		"alter table a alter b drop not null", "delete from a where b = 1", "delete from a where 1=1 and b = 2", "delete from a limit 1",
		"explain delete from a", "revoke delete from b", "grant update, truncate on a to b", "select * from a for update", "select $$ drop table a $$",
		"insert into a values (1) on conflict (b) do update set c = 1", "insert into a values (1) on duplicate key update c = 1",
		"create trigger t after update on a begin update b set c = 1; delete from d; end;", "update a set b = 1 where \x00 = \x00", ".tables",
		"merge into a using b on c when matched then update set d = 1")
}

func TestSQLClientCommands(t *testing.T) {
	assertEffects(t, SQL, map[string]string{
		`\! git push`:                    "likely git push",
		".shell git push":                "likely git push",
		"select 1; system git push":      "likely git push",
		`select 1 \g |git push`:          "likely git push",
		"\\echo `git push`":              "likely git push",
		`\copy a to program 'git push'`:  "likely git push",
		".output /etc/hosts":             "write /etc/hosts",
		"select readfile('.env')":        "read .env",
		"copy a from '/etc/hosts'":       "read /etc/hosts",
		"select 1 into outfile '/tmp/a'": "write /tmp/a",
	})
}
