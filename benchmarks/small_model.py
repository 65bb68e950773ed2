"""A real, very small model through `askbi eval`. It writes bad SQL: does each question still end cleanly?

It needs llama.cpp's `llama-server`, and an environment of its own:

    python3 -m venv ../small && ../small/bin/pip install torch safetensors huggingface-hub gguf pyyaml
    ../small/bin/python -m benchmarks.small_model --askbi .venv/bin/askbi
"""

import argparse
import json
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import urlopen

import gguf
import yaml
from huggingface_hub import snapshot_download
from safetensors.torch import load_file

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
SPIDER = Path(__file__).resolve().parents[2] / "shared" / "data" / "spider"
DATABASE = "concert_singer"
QUESTIONS = 10
NEW_TOKENS = 200


def convert(file):
    """The publisher's weights as 8-bit GGUF. Packaged builds of llama.cpp come without its converter."""
    folder = Path(snapshot_download(MODEL, allow_patterns=["*.json", "*.txt", "*.safetensors"]))
    shape = json.loads((folder / "config.json").read_text())
    writer = gguf.GGUFWriter(file, "llama")
    writer.add_context_length(shape["max_position_embeddings"])
    writer.add_embedding_length(shape["hidden_size"])
    writer.add_feed_forward_length(shape["intermediate_size"])
    writer.add_block_count(shape["num_hidden_layers"])
    writer.add_head_count(shape["num_attention_heads"])
    writer.add_head_count_kv(shape["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(shape["rms_norm_eps"])
    writer.add_rope_freq_base(shape["rope_theta"])
    add_vocabulary(writer, folder)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, shape["num_hidden_layers"])
    heads = {"q_proj": shape["num_attention_heads"], "k_proj": shape["num_key_value_heads"]}
    for name, tensor in load_file(folder / "model.safetensors").items():
        weights = tensor.float().numpy()
        if count := heads.get(name.split(".")[-2]):  # llama.cpp pairs the rotated halves of a head.
            weights = weights.reshape(count, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if weights.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(name, [".weight"]), gguf.quantize(weights, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def add_vocabulary(writer, folder):
    tokenizer = json.loads((folder / "tokenizer.json").read_text())
    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if t in special else gguf.TokenType.NORMAL for t in tokens]
    )
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


@contextmanager
def served(program):
    """The model's address on loopback, with one thread and greedy decoding."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        convert(file := Path(folder, "model.gguf"))
        flags = f"--host 127.0.0.1 --port {port} -t 1 -np 1 -c 8192 -n {NEW_TOKENS} --temp 0 --offline -lv 1"
        with subprocess.Popen([program, "-m", file, *flags.split()]) as server:
            try:
                while server.poll() is None:
                    with suppress(OSError), urlopen(f"http://127.0.0.1:{port}/health"):
                        break
                    time.sleep(0.5)
                yield f"http://127.0.0.1:{port}/v1"
            finally:
                server.terminate()


def cases():
    """Questions spread evenly over those that Spider has for one database."""
    gold = map(json.loads, (SPIDER / "dev.jsonl").read_text().splitlines())
    found = [{"ask": case["question"], "sql": case["sql"]} for case in gold if case["db"] == DATABASE]
    return [found[index * len(found) // QUESTIONS] for index in range(QUESTIONS)]


def scored(askbi, url):
    config = {"warehouse": {"url": f"sqlite:///{SPIDER / DATABASE}.sqlite"}}
    model = {"name": MODEL, "base_url": url, "tools": False, "timeout_seconds": 1800}
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "askbi.yml").write_text(yaml.safe_dump(config | {"model": model}))
        Path(folder, "questions.yml").write_text(yaml.safe_dump({"cases": cases()}))
        home = {"XDG_DATA_HOME": folder, "XDG_CACHE_HOME": folder}
        run = subprocess.run(
            [askbi, "eval", "questions.yml", "--json"], cwd=folder, env=home, stdout=subprocess.PIPE
        )
    return json.loads(run.stdout)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--askbi", type=Path, required=True, help="the askbi command")
    parser.add_argument("--server", default="llama-server")
    arguments = parser.parse_args()
    with served(arguments.server) as url:
        report = scored(arguments.askbi.absolute(), url)
    for result in report["results"]:
        shown = {key: result["answer"][key] for key in ("status", "text", "sql", "warnings", "notes")}
        print(result["verdict"], result["question"], json.dumps(shown))
    print({key: report[key] for key in ("right", "wrong", "declined", "failed", "model_calls")})


if __name__ == "__main__":
    main()
