"""LangChain's SQL agent with its defaults: a question for each line read, a JSON line for each answer.

It runs in .venv-stock, and so imports nothing of askbi's.
"""

import json
import sys
import warnings

from langchain_openai import ChatOpenAI


def main(url, reflection="eager"):
    with warnings.catch_warnings(record=True):  # The package announces that it is sunset.
        from langchain_community.agent_toolkits import create_sql_agent
        from langchain_community.utilities import SQLDatabase

    database = SQLDatabase.from_uri(
        url.replace("postgresql:", "postgresql+psycopg2:"), lazy_table_reflection=reflection == "lazy"
    )
    # The scripted model does not stream, and askbi does not ask it to.
    model = ChatOpenAI(model="scripted", disable_streaming=True)
    agent = create_sql_agent(model, db=database, agent_type="tool-calling")
    for line in sys.stdin:
        print(json.dumps({"text": agent.invoke({"input": line.strip()})["output"]}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
