"""Who is calling: keys, cookies, roles and rates. `api.access` applies them to each request."""
