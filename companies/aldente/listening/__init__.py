"""Reading facts from what was said in a call. The wording that it knows is in phrases.yaml."""
