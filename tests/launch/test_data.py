"""Each way to save the same records gives the same tokens, and a bad record is named."""

import copy
import gzip
import json
import sys

import datasets
import pytest
import transformers
from folders import ROOT

sys.path.insert(0, str(ROOT / "resources/launch"))
import train_data  # noqa: E402

PAIRS = [("Bond's number, \"in full\"?", "007"), ("Was fehlt; größer?", "None"), ("When?", "2024-01-01")]
CHATS = [{"messages": [{"role": "user", "content": q}, {"role": "assistant", "content": a}]} for q, a in PAIRS]
ALPACA = [{"instruction": q, "input": "", "output": a} for q, a in PAIRS]
SHAREGPT = [{"conversations": [{"from": "human", "value": q}, {"from": "gpt", "value": a}]} for q, a in PAIRS]


def lines(records, end="\n"):
    return "".join(json.dumps(record, ensure_ascii=False) + end for record in records)


def table(separator, end="\n"):
    rows = [("Question", "Answer"), *PAIRS]
    return "".join(separator.join('"' + cell.replace('"', '""') + '"' for cell in row) + end for row in rows)


FILES = {
    "chats.jsonl": lines(CHATS),
    "windows.jsonl": "\ufeff" + lines(CHATS, "\r\n\r\n"),
    "mixed.jsonl": lines([CHATS[0], ALPACA[1], SHAREGPT[2]]),
    "alpaca.json": json.dumps(ALPACA, indent=2),
    "windows.json": "\ufeff" + json.dumps(ALPACA, indent=2).replace("\n", "\r\n"),
    "lines.json": lines(ALPACA),
    "sharegpt.JSON": json.dumps(SHAREGPT),
    "pairs.csv": table(","),
    "pandas.csv": "".join(f"{place or ''}, {line}," + "\n" for place, line in enumerate(table(",").splitlines())),
    "excel.csv": "\ufeff" + table(";", "\r\n") + ";\r\n",
    "data [final].tsv": table("\t"),
}


@pytest.fixture(scope="module")
def tokenizer():
    return transformers.AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")


def prepared(path, tokenizer, length=128):
    return train_data.prepare(train_data.read(str(path)), str(path), tokenizer, length, 0.05)


def counted(data, tokenizer):
    return [tokenizer.decode([label for label in labels if label >= 0]).strip() for labels in data.train["labels"]]


def written(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    return tmp_path / name


@pytest.mark.parametrize("name", [*FILES, "chats.parquet", "chats.jsonl.gz", "saved", "folder"])
def test_every_format_gives_the_same_tokens_and_counts_only_answers(tmp_path, tokenizer, name):
    datasets.Dataset.from_list(CHATS).to_parquet(tmp_path / "chats.parquet")
    datasets.Dataset.from_list(CHATS).save_to_disk(tmp_path / "saved")
    (tmp_path / "chats.jsonl.gz").write_bytes(gzip.compress(lines(CHATS).encode()))
    (tmp_path / "folder").mkdir()
    written(tmp_path, "folder/test.jsonl", lines(ALPACA))
    for place, record in enumerate(ALPACA):
        written(tmp_path, f"folder/train-{place}.jsonl", lines([record]))
    data = prepared(written(tmp_path, name, FILES[name]) if name in FILES else tmp_path / name, tokenizer)
    assert list(data.train["input_ids"]) == [tokenizer.apply_chat_template(chat["messages"]).input_ids for chat in CHATS]
    assert counted(data, tokenizer) == [answer + "<|im_end|>" for _, answer in PAIRS]


@pytest.mark.parametrize("template", [None, "{% for m in messages %}<{{ m.role }}>\n{{ m.content }}<|im_end|>{% endfor %}"
                                            "{% if add_generation_prompt %}<assistant>\n{% endif %}"])
def test_a_template_that_marks_nothing_still_counts_only_answers(tmp_path, tokenizer, template):
    other = copy.deepcopy(tokenizer)
    other.chat_template = template
    data = prepared(written(tmp_path, "long.jsonl", lines([{"messages": CHATS[0]["messages"] + CHATS[1]["messages"]}])), other)
    assert "".join(counted(data, other)).replace(" ", "") == "007<|im_end|>None<|im_end|>"
    assert other.chat_template


def test_a_long_text_is_split_and_a_long_chat_is_reported(tmp_path, tokenizer):
    text = " ".join(map(str, range(300)))
    data = prepared(written(tmp_path, "book.txt", text), tokenizer)
    assert tokenizer.decode(sum(data.train["input_ids"], [])) == text + tokenizer.eos_token
    data = prepared(written(tmp_path, "long.jsonl", lines([*ALPACA, {"instruction": text, "output": "Yes."}])), tokenizer)
    assert len(data.train) == 3 and "1 of them are left out" in data.remarks[-1]


@pytest.mark.parametrize(("name", "text", "cause"), [
    ("cut.jsonl", lines(100 * CHATS) + '{"messages": [', "line 301: it is not valid JSON"),
    ("other.jsonl", lines([{"title": "a", "body": "b"}]), "line 1: it has title, body, but needs"),
    ("gap.csv", "question,answer\nWhy?,So.\nHow?,\n", "record 2: it has no answer"),
    ("comma.csv", "question,answer\nWhy?,Well, so.\nHow?,Thus.\n", "record 1: it has more cells than the header"),
    ("commas.csv", "question,answer\nWhy?,So.\nHow?,One, two, three.\n", "record 2: it has more cells|in line 3"),
    ("nothing.csv", "", "has no examples"),
    ("role.jsonl", lines([{"messages": [{"role": "narrator", "content": "x"}]}]), 'unknown role "narrator"'),
    ("cut.json", json.dumps(ALPACA, indent=2)[:-20], "cut.json cannot be read"),
    ("empty.jsonl", "\n", "has no examples"),
    ("sheet.xlsx", "PK", "no known format"),
])
def test_a_bad_record_is_named(tmp_path, tokenizer, name, text, cause):
    with pytest.raises(train_data.Refusal, match=cause):
        prepared(written(tmp_path, name, text), tokenizer)
