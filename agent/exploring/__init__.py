"""Walking about the graph without a question: an overview, search, neighbours and paths."""
