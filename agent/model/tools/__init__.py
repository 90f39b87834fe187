"""What a model can do. Both strategies offer the tools of `registry.TOOLS`."""
