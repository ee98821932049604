"""Runs the statements on standard input through Trino's own Python client, and prints their rows as 1|a."""
import sys

import trino

port, catalog, schema = sys.argv[1:]
cursor = trino.dbapi.connect(
    host="127.0.0.1", port=int(port), user="analyst", catalog=catalog, schema=schema, timezone="UTC"
).cursor(legacy_primitive_types=True)
for statement in sys.stdin.read().strip().rstrip(";").split(";\n"):
    cursor.execute(statement)
    for row in cursor.fetchall():
        print("|".join("NULL" if value is None else str(value) for value in row))
