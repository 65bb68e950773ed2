"""Typed settings and definitions, and the demo."""
