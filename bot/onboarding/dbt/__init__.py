"""Carries a dbt semantic manifest over, exactly or not at all."""
