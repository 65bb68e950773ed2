"""Engines that read a file. It is opened for each query, so a file that a load has replaced is seen."""

from pathlib import Path

from sqlalchemy import URL

from bot.warehouse.engines.base import Engine
from config.errors import SettingsError


class FileEngine(Engine):
    def __init__(self, url: URL, pool_size: int) -> None:
        super().__init__(url, pool_size)
        forms = f"Write {self.dialect}:///relative/path, or {self.dialect}:////absolute/path."
        if url.host or url.database in (None, "", ":memory:"):
            raise SettingsError(f"The warehouse URL names no {self.title} file. {forms}")
        self._path = Path(url.database or "").expanduser().absolute()
        self.place = str(self._path)
        if not self._path.is_file():
            raise SettingsError(f"The {self.title} file {self.place} does not exist. {forms}")

    def can_write(self) -> bool:
        """There is no account, and the file is opened read-only."""
        return False

    def _advice(self, reason: str) -> str:
        if "lock" in reason.lower():
            return "Close the program that is writing to it."
        return f"Check that it is a {self.title} database, and that this user may read it."
