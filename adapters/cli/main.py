"""The askbi command."""

import logging
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from adapters.cli import ask, audit, doctor, evaluate, forget, init, serve, teams_package
from adapters.cli.terminal import err, plain
from bot.errors import Outage, QueryError, Refusal
from config.errors import SettingsError

app = typer.Typer(
    name="askbi",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (ask.ask, ask.chat, ask.sql, ask.verify, serve.serve, init.init, doctor.doctor):
    app.command()(command)
app.command("eval")(evaluate.evaluate)
for command in (audit.audit, forget.forget, teams_package.teams_package):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"askbi {version('askbi')}")
        raise typer.Exit


@app.callback()
def _askbi(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Ask about company data in your own words. Every answer shows its SQL and can be verified."""


def main() -> None:
    # sqlglot logs what it cannot parse, which the guard reports in its own words.
    logging.getLogger("sqlglot").setLevel(logging.CRITICAL)
    try:
        app()
    except (SettingsError, Refusal, QueryError, Outage) as error:
        err.print(plain(str(error)), style="red", soft_wrap=True)
        sys.exit(2 if isinstance(error, SettingsError) else 1)


if __name__ == "__main__":
    main()
