"""The docs' examples run, their links lead somewhere, and the reference is fresh."""

import re
import shlex
import textwrap

import pytest
import yaml

from config.loader import load_config
from testkit.bots import make_service, run_here, shop_config
from testkit.shared_data import ROOT
from tests.docs import reference

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *ROOT.glob("examples/*/README.md")]


def blocks(language):
    fence = re.compile(rf"^ *```{language}\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
    return [
        pytest.param(textwrap.dedent(block), id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(fence.findall(page.read_text()))
        if language != "yaml" or block.lstrip().startswith("# askbi.yml")
    ]


def test_the_reference_is_fresh():
    assert (ROOT / "docs/reference.md").read_text() == reference.page(), "Run `make docs`."


@pytest.mark.parametrize("block", blocks("yaml"))
def test_a_config_example_loads(block, home, monkeypatch):
    for name in re.findall(r"\$\{(\w+)\}", block):
        monkeypatch.setenv(name, "set")
    example = yaml.safe_load(block)
    example["warehouse"] = {"url": "sqlite:///x"} | example.get("warehouse", {})
    (home / "askbi.yml").write_text(yaml.safe_dump(example))
    assert load_config(home / "askbi.yml").model_fields_set >= example.keys()


def test_the_first_definitions_example_fits_the_demo():
    block = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/definitions.md").read_text(), re.DOTALL)[1]
    example = {key: value for key, value in yaml.safe_load(block).items() if key != "warehouse"}
    assert make_service(shop_config(**example)).definitions().metrics.keys() == example["metrics"].keys()


@pytest.mark.parametrize("block", blocks("console"))
def test_a_command_prints_what_the_docs_show(block):
    for example in block.split("$ ")[1:]:
        command, *shown = example.splitlines()
        done = run_here(*shlex.split(command, comments=True)[1:])
        assert done.returncode == 0, done.stderr
        assert [line for line in shown if line.strip(" …") not in done.stdout + done.stderr] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", file.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings], target


def test_the_modules_that_the_docs_run_exist():
    modules = {name for page in PAGES for name in re.findall(r"python -m (\w+\.[\w.]+)", page.read_text())}
    paths = [ROOT / name.replace(".", "/") for name in modules]
    assert paths and [p for p in paths if not (p.with_suffix(".py").exists() or p.is_dir())] == []
