"""The real Neo4j Community server, run as a child process for whoever has none."""
