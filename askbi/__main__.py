"""Starts the command with askbi's own `adapters`, `bot` and `config`.

Those names are common, and Python would take a namesake from PYTHONPATH or the working folder first.
"""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

_PACKAGES = ("adapters", "bot", "config")
_HOME = str(Path(__file__).parents[1])
"""They lie beside this package, in a checkout as in an installed wheel."""


class _OwnPackages:
    """Finds only these three. A change to `sys.path` would change where every other import comes from."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [_HOME]) if name in _PACKAGES else None


def main() -> None:
    sys.meta_path.insert(0, _OwnPackages())
    from bot.common.importing import importing

    with importing():
        from adapters.cli.main import main as run

    run()


if __name__ == "__main__":
    main()
