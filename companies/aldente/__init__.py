"""Al Dente S.r.l., a pasta maker."""
