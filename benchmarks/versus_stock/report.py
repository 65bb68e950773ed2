"""The Markdown table."""

from dataclasses import dataclass

HEADER = "| Measure | Stock | askbi | Target | Met |\n|---|---|---|---|---|"


@dataclass(frozen=True)
class Row:
    measure: str
    stock: str
    askbi: str
    target: str = ""
    met: bool | None = None

    def __str__(self):
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {self.measure} | {self.stock} | {self.askbi} | {self.target} | {verdict} |"


def share(measure, stock, askbi, unit, most):
    """A row whose target is a share of the stock agent's figure. `unit` formats one, as "{:.1f} s" does."""
    target = "no more than stock" if most == 1 else f"at most {most:.2g} of stock"
    ours = f"{unit.format(askbi)} ({askbi / stock:.2f})"
    return Row(measure, unit.format(stock), ours, target, askbi <= most * stock)


def floor(stock, bare, unit):
    """The row under one of askbi's, which tells how much of that figure is LangChain's."""
    least = f"{unit.format(bare)} ({bare / stock:.2f})"
    return Row("The same, with a bare `create_agent` in askbi's place", unit.format(stock), least)
