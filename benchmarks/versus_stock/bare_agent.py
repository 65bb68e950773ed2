"""The least that an agent on `create_agent` can cost: one tool, and no schema, guard, check or store.

It reads and prints as the stock agent does, and imports nothing of askbi's.
"""

import gc
import json
import sqlite3
import sys


def main(url):
    gc.disable()  # As askbi does while it imports.
    import psycopg2
    from langchain.agents import create_agent
    from langchain_openai import ChatOpenAI

    is_file = url.startswith("sqlite")
    path = url.removeprefix("sqlite:///")
    connection = sqlite3.connect(path, check_same_thread=False) if is_file else psycopg2.connect(url)

    def run_sql(sql: str) -> str:
        """Run a query."""
        cursor = connection.cursor()
        cursor.execute(sql)
        return str(cursor.fetchall())

    agent = create_agent(ChatOpenAI(model="scripted", disable_streaming=True), tools=[run_sql])
    gc.freeze()
    gc.enable()
    for line in sys.stdin:
        messages = agent.invoke({"messages": [("user", line.strip())]})["messages"]
        print(json.dumps({"text": messages[-1].text}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
