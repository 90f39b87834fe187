"""The graph: its schema, the connection to Neo4j, the embedded server and the writing of differences."""
