tools:
- name: "db.runQuery"
  description: "Executes a SQL statement and returns the rows."
  also:
  - ["execute_sql", "Run raw SQL"]
  - ["SqlExec", "Send a statement to the database"]
  arguments:
    sql: {type: "string", description: "The statement, verbatim.", required: true, also: ["statement", "query"], values: ["SELECT * FROM users", "select count(*) from orders where paid = 0", "SHOW TABLES"]}
    database: {type: "string", description: "Database name.", also: ["db", "schema"], values: ["analytics", "shop_prod"]}
    timeoutSec: {type: "integer", description: "Abort after this many seconds.", also: ["timeout"]}
  requests:
  - "run [SELECT id, name FROM customers LIMIT 5](sql)"
  - "On [billing](database), execute \"[select sum(total) from invoices](sql)\"."
  - "[UPDATE items SET qty = 0 WHERE id = 7](sql) against [warehouse](database) please"
  - "This one may hang, so give it [20 seconds](timeoutSec): [SELECT * FROM events ORDER BY ts](sql)"
  - "I want to run a query on [staging](database)"
  - "try [select version()](sql) and tell me what comes back"
  - "[DELETE FROM sessions WHERE expired = 1](sql) execute that"
  near_misses:
  - "teach me how joins work"
  - "why is postgres better than mysql"
- name: "db.describeTable"
  description: "Shows the columns and types of a table."
  also:
  - ["get_table_schema", "Structure of a table"]
  - ["InspectTable", "List a table's fields"]
  arguments:
    table: {type: "string", description: "Table name.", required: true, also: ["relation"], values: ["line_items", "public.accounts"]}
    database: {type: "string", description: "Database name.", also: ["db_name"], values: ["crm", "legacy"]}
    withIndexes: {type: "boolean", description: "Also list indexes.", also: ["include_indexes"]}
  requests:
  - "describe [payments](table)"
  - "what columns does [user_sessions](table) have in [auth](database)"
  - "schema of [orders](table) [plus its indexes](withIndexes=true)"
  - "I'm new to the [hr_prod](database) database. How is the [employees](table) table laid out?"
  - "show me a table's structure"
  - "field types for [geo.cities](table), [never mind the indexes](withIndexes=false)"
  near_misses:
  - "draw an ER diagram of everything"
- name: "db.createIndex"
  description: "Builds an index on columns of a table."
  also:
  - ["add_index", "Speed up lookups on fields"]
  - ["MakeIndex", "Index a table"]
  arguments:
    table: {type: "string", description: "Table to index.", required: true, also: ["on_table"], values: ["posts", "audit_log"]}
    columns: {type: "array", items: {type: "string"}, description: "Columns, in order.", required: true, also: ["fields"], values: ["created_at", "tenant_id", "slug"]}
    unique: {type: "boolean", description: "Forbid duplicates.", default: false, also: ["is_unique"]}
    name: {type: "string", description: "Name of the index.", also: ["index_name"], values: ["idx_slug", "by_tenant"]}
  requests:
  - "index [email](columns) on [users](table)"
  - "Create a [unique](unique=true) index on [bookings](table) over [room_id](columns) and [night](columns)."
  - "lookups by [sku](columns) are crawling in [products](table), add an index called [ix_sku](name)"
  - "[shipments](table) needs an index"
  - "composite index [last_name](columns), [first_name](columns), [dob](columns) table [patients](table), [duplicates allowed](unique=false)"
  - "add [idx_ts](name) to [metrics](table) covering [ts](columns)"
  near_misses:
  - "is the email column's index ever used"
- name: "db.backup"
  description: "Takes a snapshot of a database."
  also:
  - ["dump_database", "Save a backup"]
  - ["CreateSnapshot", "Copy a database to storage"]
  arguments:
    database: {type: "string", description: "Database to back up.", required: true, also: ["source_db"], values: ["wiki", "orders_eu"]}
    destination: {type: "string", description: "Bucket or path.", also: ["target"], values: ["s3://dumps/nightly", "/backups"]}
    schemaOnly: {type: "boolean", description: "Leave out the data.", also: ["no_data"]}
    keepDays: {type: "integer", description: "Retention in days.", default: 30, also: ["retention"]}
  requests:
  - "back up [inventory](database)"
  - "dump [shop_prod](database) to [s3://acme-backups/pre-migration](destination) and keep it [90 days](keepDays)"
  - "snapshot [reporting](database), [just the structure](schemaOnly=true)"
  - "We deploy in an hour. Take a backup first!"
  - "to [/mnt/nas/db](destination), [data included](schemaOnly=false), the [forum](database) db"
  - "[7 day](keepDays) backup of [sandbox](database)"
  near_misses:
  - "when did the last backup run"
- name: "db.restore"
  description: "Restores a database from a snapshot or to a point in time."
  also:
  - ["recover_database", "Roll data back"]
  - ["LoadSnapshot", "Bring back a backup"]
  arguments:
    database: {type: "string", description: "Database to restore.", required: true, also: ["target_db"], values: ["cms", "ledger"]}
    snapshotId: {type: "string", description: "Snapshot to load.", also: ["backup_id"], values: ["snap-0419", "bk_77a1"]}
    pointInTime: {type: "string", description: "Moment to go back to.", also: ["as_of"]}
  requests:
  - "restore [crm](database) from [snap-20240611](snapshotId)"
  - "Someone truncated a table! Roll [orders](database) back to [yesterday at 4pm](pointInTime)."
  - "load [bk-9f3c](snapshotId) into [staging](database)"
  - "recover [payroll](database)"
  - "put [wiki_db](database) back how it was at [09:15](pointInTime)"
  - "we need to restore from backup"
  near_misses:
  - "whatever you do, don't restore crm"
- name: "db.grantAccess"
  description: "Gives a user privileges on a table."
  also:
  - ["grant_privileges", "Let an account use a table"]
  - ["AddPermission", "Authorise a database role"]
  arguments:
    user: {type: "string", description: "Role or login.", required: true, also: ["grantee"], values: ["analyst_ro", "jmiller"]}
    privileges: {type: "array", items: {type: "string", enum: ["select", "insert", "update", "delete"]}, required: true, also: ["rights"]}
    table: {type: "string", description: "Table concerned.", also: ["object"], values: ["refunds", "sales.leads"]}
  requests:
  - "let [metabase](user) [read](privileges=select) [orders](table)"
  - "grant [insert](privileges=insert) and [update](privileges=update) on [tickets](table) to [svc_support](user)"
  - "The intern, login [tchen](user), needs to [view](privileges=select) and [remove rows](privileges=delete) in [test_data](table)."
  - "give [etl_bot](user) access"
  - "[read only](privileges=select) for [auditor](user)"
  - "on [comments](table), [webapp](user) should be able to [add rows](privileges=insert)"
  near_misses:
  - "revoke tchen's access"
- name: "db.exportTable"
  description: "Writes a table to a file."
  also:
  - ["download_table", "Get rows as CSV or JSON"]
  - ["ExtractRows", "Export data"]
  arguments:
    table: {type: "string", description: "Table to export.", required: true, also: ["source"], values: ["subscribers", "fact_sales"]}
    format: {type: "string", enum: ["csv", "json", "parquet"], default: "csv", also: ["file_format"]}
    maxRows: {type: "integer", description: "Row limit.", also: ["limit"]}
    where: {type: "string", description: "SQL filter.", also: ["condition"], values: ["status = 'active'", "age > 30"]}
  requests:
  - "export [contacts](table) as [JSON](format=json)"
  - "first [1000](maxRows) rows of [clicks](table) in a [comma separated](format=csv) file"
  - "Download [invoices](table) where [total > 500](where), finance wants it."
  - "[parquet](format=parquet) extract, [trips](table), filter [city = 'Oslo'](where), cap at [50000](maxRows)"
  - "export a table"
  - "get me a file with everything in [suppliers](table)"
  near_misses:
  - "import this spreadsheet into contacts"
