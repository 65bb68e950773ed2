"""Threads that are easy to misread, asked of the made-up businesses and of `init`'s drafts."""

from contextlib import closing
from pathlib import Path

import pytest
import yaml

from testkit import businesses, classics
from testkit.bots import converse
from testkit.readings import told

THREADS = yaml.safe_load(Path(__file__).with_name("threads.yml").read_text(encoding="utf-8"))


def misread(service, threads):
    with closing(service):
        answers = {thread: converse(service, *thread.split(" | "))[-1] for thread in threads}
    read = {thread: told(answer) if answer.sql else None for thread, answer in answers.items()}
    return {
        thread: read[thread] or answers[thread].text for thread in read if read[thread] != threads[thread]
    }


@pytest.mark.slow
@pytest.mark.parametrize("name", THREADS["businesses"])
def test_a_business(name, tmp_path):
    service, _ = businesses.opened(businesses.build(name, tmp_path))
    assert misread(service, THREADS["businesses"][name]) == {}


def test_a_threshold_says_what_was_tested(tmp_path):
    service, _ = businesses.opened(businesses.build("freight", tmp_path))
    with closing(service):
        [averaged] = converse(service, "customers with more than 2 invoices a month this year")
        _, other = converse(service, "revenue by customer this year", "on-time rate below 80%")
    assert averaged.text.startswith("Customers with invoices over 2 per month from 1 Jan")
    assert other.text == "Customers with on-time rate under 80.0% from 1 Jan to 17 Sep 2026: 4."


def test_the_end_of_a_month_is_not_cut_to_as_many_days_as_have_passed(tmp_path):
    service, _ = businesses.opened(businesses.build("payments", tmp_path))
    with closing(service):
        [compared] = converse(service, "balance now vs end of June")
        [alone] = converse(service, "balance at the end of June")
    assert "as of 30 Jun 2026" in compared.text and compared.rows[1][-1] == alone.rows[0][-1]


@pytest.mark.slow
@pytest.mark.parametrize("name", THREADS["drafts"])
def test_a_draft(name, tmp_path):
    assert misread(classics.drafted(name, tmp_path), THREADS["drafts"][name]) == {}


def test_a_list_says_when_a_row_is_repeated_for_each_of_its_groups(tmp_path):
    service, _ = businesses.opened(businesses.build("furniture", tmp_path))
    with closing(service):
        [plain] = converse(service, "list orders last week with their channel")
        [repeated] = converse(service, "list orders last week with their category")
    assert (plain.columns[-1], plain.notes) == ("channel", [])
    assert repeated.columns[-1] == "category" and len(repeated.rows) > len(plain.rows)
    assert "can be in several rows" in repeated.notes[0]
