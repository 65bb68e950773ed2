"""The error that whoever runs askbi must fix."""


class SettingsError(Exception):
    """A file, flag, URL or token is wrong. The message names the cause and the fix, and no secret."""
