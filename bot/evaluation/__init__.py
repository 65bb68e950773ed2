"""Scores the bot on questions whose right results are known."""
