"""The askbi command."""

import gc
import logging
import sys
from typing import Annotated

import typer

from adapters.cli import (
    ask,
    audit,
    doctor,
    evaluate,
    forget,
    init,
    mcp,
    query,
    schedules,
    serve,
    teams_package,
    trusted,
)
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
app.command()(ask.ask)
app.command()(ask.chat)
app.command()(query.query)
app.command()(ask.sql)
app.command()(ask.verify)
app.command()(serve.serve)
app.command()(mcp.mcp)
app.command()(init.init)
app.command()(doctor.doctor)
app.command("eval")(evaluate.evaluate)
app.command()(audit.audit)
app.command()(forget.forget)
app.command()(teams_package.teams_package)
app.add_typer(schedules.app, name="schedules")
app.add_typer(trusted.app, name="trusted")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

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
    # Python's default of 700 is less than one question makes, so the question's own objects would be swept.
    gc.set_threshold(5_000)
    try:
        app()
    except (SettingsError, Refusal, QueryError, Outage) as error:
        err.print(plain(str(error)), style="red", soft_wrap=True)
        sys.exit(2 if isinstance(error, SettingsError) else 1)
    finally:
        gc.freeze()  # Python would otherwise sweep all that was imported once more as it exits.


if __name__ == "__main__":
    main()
