"""Evaluation on a deployment: `brain eval`, the golden set, recordings, and promoting declined questions."""
