"""The Model Context Protocol: the HTTP API as tools for other agents."""
