"""Gets a team from a URL to its first answer: writes askbi.yml, and checks the set-up."""
