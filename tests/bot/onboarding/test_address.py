from pathlib import Path

import pytest

from bot.onboarding.address import FROM_ENVIRONMENT, written_url


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://bi:hunter2@db/shop",
        "postgresql://bi:hun/ter2@db/shop",
        "postgresql://bi@db/shop?password=hunter2",
        "postgresql://bi@db/shop?sslmode=require&SSLPassword=hunter2",
        "postgresql://bi@db/shop?options=-c%20key%3Dhunter2",
        "postgresql://bi@db/shop?sslmode=require;password=hunter2",
        "snowflake://bi@account/shop?authenticator=oauth&token=hunter2",
        "snowflake://bi@account/shop?private_key_file=a.p8&private_key_file_pwd=hunter2",
        "awsathena+rest://@athena/shop?aws_secret_access_key=hunter2",
        "duckdb:///shop.db?a_token_of_tomorrow=hunter2",
    ],
)
def test_a_secret_keeps_the_whole_url_out(url):
    assert written_url(url, Path()) == FROM_ENVIRONMENT


@pytest.mark.parametrize(
    "url",
    ["sqlite:///shop.db", "postgresql://bi@db:5432/shop?sslmode=require", "snowflake://bi@a/shop?role=BI"],
)
def test_a_harmless_url_is_written_as_typed(url):
    assert written_url(url, Path()) == url


def test_a_relative_path_still_holds_from_another_folder(home):
    assert written_url("sqlite:///shop.db", Path("bot")) == f"sqlite:///{home}/shop.db"
