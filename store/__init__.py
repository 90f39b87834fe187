"""What is kept outside the graph, in SQLite or PostgreSQL."""
