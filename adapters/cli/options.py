"""The options that several commands share."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

ConfigOption = Annotated[
    Path | None, typer.Option("--config", metavar="FILE", help="The config file. Default: ./askbi.yml")
]
DbOption = Annotated[
    str | None, typer.Option("--db", metavar="URL", help="A database to ask, with no config file needed.")
]
DemoOption = Annotated[bool, typer.Option("--demo", help="Use a small generated shop.")]
TodayOption = Annotated[
    datetime | None,
    typer.Option("--today", formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The date to take for today."),
]
RoleOption = Annotated[
    str | None, typer.Option("--role", metavar="NAME", help="A role to ask as. Default: access.default")
]
ThreadOption = Annotated[
    str | None, typer.Option("--thread", metavar="ID", help="A thread to continue. Default: a new one.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, and nothing else, on standard output.")]
