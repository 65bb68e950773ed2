"""Checks on generated SQL and on the wording of its result. No model is involved."""
