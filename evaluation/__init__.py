"""Scoring the answers to a file of questions whose answers are known."""
