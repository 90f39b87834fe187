"""Documents as sourced facts, linked pages and searchable passages."""
