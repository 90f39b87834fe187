"""Drafts a company folder from a folder of exports."""
