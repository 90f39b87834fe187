"""Measures the first sync and /ask on the demo company. docs/performance.md gives the method."""
