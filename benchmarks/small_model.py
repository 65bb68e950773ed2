"""A real, very small model through `askbi eval`. It writes bad SQL: does each question still end cleanly?

    python3 -m venv /tmp/small && /tmp/small/bin/pip install torch transformers pyyaml
    /tmp/small/bin/python -m benchmarks.small_model --askbi .venv/bin/askbi

The model runs in this process, on one thread, and is served on loopback with `model.tools: false`.
"""

import argparse
import json
import subprocess
import tempfile
from collections import Counter
from itertools import takewhile
from pathlib import Path

import torch
import yaml
from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache

from tests.fakes.model import FakeModel, say

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
QUESTIONS_EACH = 12
NEW_TOKENS = 160


class SmallModel:
    """Greedy decoding. What a prompt shares with the one before is not computed again."""

    def __init__(self):
        torch.set_num_threads(1)
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL)
        self.model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.float32)
        self.cache, self.seen = DynamicCache(), []

    def __call__(self, request):
        text = self.tokenizer.apply_chat_template(
            request["messages"], add_generation_prompt=True, tokenize=False
        )
        prompt = self.tokenizer(text, add_special_tokens=False).input_ids
        same = sum(takewhile(bool, map(int.__eq__, self.seen, prompt[:-1])))
        if stale := len(self.seen) - same:
            self.cache.crop(-stale)
        ids = torch.tensor([prompt])
        output = self.model.generate(
            ids,
            attention_mask=torch.ones_like(ids),
            past_key_values=self.cache,
            max_new_tokens=NEW_TOKENS,
            do_sample=False,
        )[0].tolist()
        self.seen = output[:-1]
        reply = self.tokenizer.decode(output[len(prompt) :], skip_special_tokens=True)
        print(f"    model: {reply!r}", flush=True)
        return say(reply, finish="stop" if output[-1] == self.tokenizer.eos_token_id else "length")


def spread(cases):
    return [cases[index * len(cases) // QUESTIONS_EACH] for index in range(QUESTIONS_EACH)]


def question_sets():
    """(name, askbi.yml, question file): one with no definitions, and questions that definitions miss."""
    gold = map(json.loads, (DATA / "spider/dev.jsonl").read_text().splitlines())
    cases = [{"ask": case["question"], "sql": case["sql"]} for case in gold if case["db"] == "concert_singer"]
    warehouse = {"url": f"sqlite:///{DATA}/spider/concert_singer.sqlite"}
    yield "Spider, concert_singer", {"warehouse": warehouse}, {"cases": spread(cases)}

    config = yaml.safe_load((DATA / "pizza/askbi.yml").read_text())
    config["warehouse"]["url"] = f"sqlite:///{DATA}/pizza/pizza.db"
    file = yaml.safe_load((DATA / "pizza/questions.yml").read_text())
    cases = [case | {"then": []} for case in file["cases"] if case["kind"] in ("trap", "unanswerable")]
    yield "Pizza, traps and unanswerable", config, file | {"cases": spread(cases)}


def scored(askbi, config, questions, url):
    model = {"name": MODEL, "base_url": url, "tools": False, "timeout_seconds": 1800}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "askbi.yml").write_text(yaml.safe_dump(config | {"model": model}))
        Path(folder, "questions.yml").write_text(yaml.safe_dump(questions))
        home = {"XDG_DATA_HOME": folder, "XDG_CACHE_HOME": folder}
        run = subprocess.run(
            [askbi, "eval", "questions.yml", "--json"], cwd=folder, env=home, stdout=subprocess.PIPE
        )
    return json.loads(run.stdout)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--askbi", type=Path, required=True, help="the askbi command")
    askbi = parser.parse_args().askbi.absolute()
    with FakeModel(respond=SmallModel()) as server:
        for name, config, questions in question_sets():
            report = scored(askbi, config, questions, server.url)
            for result in report["results"]:
                shown = {key: result["answer"][key] for key in ("status", "text", "sql", "warnings")}
                print(result["verdict"], result["question"], json.dumps(shown), result["answer"]["rows"][:3])
            counts = {key: report[key] for key in ("right", "wrong", "declined", "failed", "model_calls")}
            warned = Counter(w["code"] for result in report["results"] for w in result["answer"]["warnings"])
            print(f"{name}: {counts}, warnings: {dict(warned)}", flush=True)


if __name__ == "__main__":
    main()
