"""Reads a data set in the usual formats, checks every row, and marks the tokens that count in the loss."""

import csv
import glob
import json
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import datasets
import jinja2
import tokenizers
import transformers
from trl.chat_template_utils import get_training_chat_template
from trl.data_utils import common_prefix_length

Row = dict[str, Any]

IGNORED = -100
MOST_HELD_OUT = 1000
SPARE = "past the last column"
FORMATS = (".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".parquet", ".arrow", ".txt")
ROLES = {"human": "user", "gpt": "assistant", "bot": "assistant", "model": "assistant"}
QUESTIONS = ("instruction", "question", "query", "input", "prompt")
ANSWERS = ("output", "response", "answer")

# For a base model, which has none. It is saved with the result, so that the result can be asked in the same way.
PLAIN_TEMPLATE = (
    "{{ bos_token or '' }}{% for message in messages %}{{ message.role | capitalize }}:"
    "{% if message.role == 'assistant' %}{% generation %} {{ message.content }}{{ eos_token }}{% endgeneration %}"
    "{% else %} {{ message.content }}{% endif %}{{ '\\n' }}{% endfor %}"
    "{% if add_generation_prompt %}Assistant:{% endif %}"
)


class Refusal(Exception):
    """Something that the user has to mend before the run can start."""


@dataclass
class Data:
    train: datasets.Dataset
    held_out: datasets.Dataset | None
    is_text: bool
    tokens: int
    checksum: int
    remarks: list[str]


def read_table(path: Path) -> datasets.Dataset:
    """Every cell stays text: 007 is no number, and None no gap."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        header = file.readline()
    separator = max(",;\t", key=header.count)
    cells = next(csv.reader([header], delimiter=separator, skipinitialspace=True))
    # Without a column to spare, pandas would quietly drop the rest of a cell that lacks its quotes.
    names = [name or f"column {place}" for place, name in enumerate(cells, 1)] + [SPARE]
    return datasets.Dataset.from_csv(
        glob.escape(str(path)), sep=separator, names=names, header=None, skiprows=1, index_col=False, na_filter=False,
        skipinitialspace=True, features=datasets.Features({name: datasets.Value("string") for name in names}),
    )


def kind_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_file(path: Path) -> datasets.Dataset:
    kind, pattern = kind_of(path), glob.escape(str(path))
    if kind in (".jsonl", ".ndjson"):
        # Each line is parsed by itself, so that a broken one can be named.
        return datasets.Dataset.from_text(pattern, encoding="utf-8-sig").rename_column("text", "json line")
    if kind == ".txt":
        return datasets.Dataset.from_text(pattern, encoding="utf-8-sig", sample_by="paragraph")
    if kind in (".csv", ".tsv"):
        return read_table(path)
    if kind == ".arrow":
        return datasets.Dataset.from_file(str(path))
    if kind not in FORMATS:
        raise Refusal(f"{path} is in no known format. Its name has to end in one of {', '.join(FORMATS)}.")
    return datasets.Dataset.from_json(pattern) if kind == ".json" else datasets.Dataset.from_parquet(pattern)


def read(source: str) -> dict[str, datasets.Dataset]:
    """A file, a folder, or a data set on the Hub. Each part has the name to blame for a bad record."""
    path = Path(source)
    if not path.exists() and (path.is_absolute() or kind_of(path) in FORMATS):
        raise Refusal(f"{source} does not exist.")
    try:
        if path.is_file():
            return {source: read_file(path)} if path.stat().st_size else {}
        for saved in (path / "train", path):
            if (saved / "state.json").exists():
                return {source: datasets.load_from_disk(saved)}
        if path.is_dir():
            files = datasets.load_dataset_builder(source).config.data_files.get("train", [])
            return {file: read_file(Path(file)) for file in files}
        return {source: datasets.load_dataset(source, split="train")}
    except (datasets.exceptions.DatasetsError, OSError, ValueError, StopIteration) as error:
        raise Refusal(f"{source} cannot be read: {error.__cause__ or error}") from None


def toy_tokenizer() -> Any:
    core = tokenizers.Tokenizer(tokenizers.models.WordLevel({word: number for number, word in enumerate(".abcdefg")}, "."))
    core.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    return transformers.PreTrainedTokenizerFast(tokenizer_object=core, eos_token=".")


def made_up(sequences: int, length: int) -> datasets.Dataset:
    """Enough text to fill every sequence of a step."""
    return datasets.Dataset.from_dict({"text": [" ".join("abcdefg"[place % 7] for place in range(length - 1))] * sequences})


def text_of(value: Any, name: str) -> str:
    if isinstance(value, list) and all(isinstance(part, dict) and part.get("type") == "text" for part in value):
        return "".join(part["text"] for part in value)
    if not isinstance(value, str | int | float):
        raise ValueError(f'"{name}" is not text')
    return str(value)


def turn_of(turn: Any) -> Row:
    """ShareGPT has "from" and "value" for "role" and "content"."""
    if not isinstance(turn, dict) or not isinstance(role := turn.get("role") or turn.get("from"), str):
        raise ValueError('a turn has no "role"')
    role = ROLES.get(role.lower(), role.lower())
    if role not in ("system", "developer", "user", "assistant", "tool"):
        raise ValueError(f'a turn has the unknown role "{role}"')
    turn = {key: value for key, value in turn.items() if value is not None}
    content = turn.get("content", turn.get("value", "" if "tool_calls" in turn else None))
    return turn | {"role": role, "content": text_of(content, "content")}


def chat_of(row: Row) -> list[Row] | None:
    """The row as a conversation, if it is one. A question with its answer is, as in Alpaca."""
    turns = next((row[key] for key in ("messages", "conversations", "conversation") if key in row), None)
    if isinstance(row.get("prompt"), list) and isinstance(row.get("completion"), list):
        turns = row["prompt"] + row["completion"]
    asked = next((key for key in QUESTIONS if key in row), None)
    answered = next((key for key in ANSWERS if key in row), None)
    if turns is None and asked and answered:
        parts = [text_of(row[key], key) for key in dict.fromkeys((asked, "input", "context")) if key in row]
        turns = [{"role": role, "content": text} for pair in row.get("history") or [] for role, text in zip(("user", "assistant"), pair)]
        turns += [{"role": "user", "content": "\n\n".join(filter(None, parts))}, {"role": "assistant", "content": row[answered]}]
    if turns is None:
        return None
    chat = [turn_of(turn) for turn in (json.loads(turns) if isinstance(turns, str) else turns)]
    if not any(turn["role"] == "assistant" and (turn["content"].strip() or "tool_calls" in turn) for turn in chat):
        raise ValueError("it has no answer")
    has_system = row.get("system") and chat[0]["role"] != "system"
    return [{"role": "system", "content": text_of(row["system"], "system")}, *chat] if has_system else chat


class Encoder:
    """Turns a row into sequences, each a list of tokens with their labels."""

    def __init__(self, tokenizer: Any, length: int) -> None:
        self.tokenizer = tokenizer
        self.length = length
        self.template = tokenizer.chat_template or PLAIN_TEMPLATE
        self.marks_answers = True
        if tokenizer.chat_template:
            try:
                self.template = get_training_chat_template(tokenizer, require_prefix_preservation=False)
            except ValueError:
                self.template, self.marks_answers = None, False

    @staticmethod
    def after(prompt: list[int], whole: list[int]) -> tuple[list[int], list[int]]:
        start = common_prefix_length(prompt, whole)
        return whole, [IGNORED] * start + whole[start:]

    def chat(self, turns: list[Row], tools: Any) -> list[tuple[list[int], list[int]]]:
        def encode(part: list[Row], **options: bool) -> Any:
            known = json.loads(tools) if isinstance(tools, str) else tools
            return self.tokenizer.apply_chat_template(part, chat_template=self.template, tools=known, **options)

        if self.marks_answers:
            whole = encode(turns, return_assistant_tokens_mask=True)
            return [(whole.input_ids, [token if counts else IGNORED for token, counts in zip(whole.input_ids, whole.assistant_masks)])]
        # A template may rewrite the earlier turns, so each answer gets a sequence of its own.
        return [
            self.after(encode(turns[:place], add_generation_prompt=True).input_ids, encode(turns[: place + 1]).input_ids)
            for place, turn in enumerate(turns)
            if turn["role"] == "assistant" and place > 0
        ]

    def ended(self, text: str) -> list[int]:
        tokens: list[int] = self.tokenizer(text, verbose=False).input_ids
        return tokens if tokens[-1:] == [self.tokenizer.eos_token_id] else [*tokens, self.tokenizer.eos_token_id]

    def row(self, row: Any) -> tuple[str, list[tuple[list[int], list[int]]]]:
        if "json line" in row:
            if not row["json line"].strip():
                return "", []
            row = json.loads(row["json line"])
            if not isinstance(row, dict):
                raise ValueError("it is not a JSON object")
        if row.pop(SPARE, None):
            raise ValueError("it has more cells than the header. Put quotes around a cell that has the separator in it")
        row = {key.strip().lower(): value for key, value in row.items() if value is not None}
        if all(isinstance(value, str) and not value.strip() for value in row.values()):
            return "", []
        if row.get("image") or row.get("images"):
            raise ValueError("it has pictures, and this run trains on text alone")
        if turns := chat_of(row):
            return "chat", self.chat(turns, row.get("tools") or None)
        if "prompt" in row and "completion" in row:
            prompt, completion = text_of(row["prompt"], "prompt"), text_of(row["completion"], "completion")
            if not completion.strip():
                raise ValueError("it has no answer")
            return "completion", [self.after(self.tokenizer(prompt).input_ids, self.ended(prompt + completion))]
        if "text" in row:
            tokens = self.ended(text_of(row["text"], "text"))
            return "text", [(tokens[start : start + self.length],) * 2 for start in range(0, len(tokens), self.length)]
        raise ValueError(
            f"it has {', '.join(row)}, but needs messages, conversations, instruction and output, question and answer,"
            " prompt and completion, or text"
        )


def encode(batch: Row, places: list[int], encoder: Encoder, source: str) -> Row:
    columns: Row = {name: [] for name in ("input_ids", "labels", "kind", "whole", "counted", "checksum")}
    for index, place in enumerate(places):
        try:
            kind, sequences = encoder.row({name: values[index] for name, values in batch.items()})
        except (ValueError, TypeError, jinja2.TemplateError) as error:
            cause = f"it is not valid JSON at character {error.colno}" if isinstance(error, json.JSONDecodeError) else error
            raise Refusal(f"{source}, {'line' if 'json line' in batch else 'record'} {place + 1}: {cause}.") from None
        for tokens, labels in sequences:
            kept = labels[: encoder.length]
            counted = any(label != IGNORED for label in kept[1:])
            values = (tokens[: encoder.length], kept, kind, len(tokens), counted, zlib.crc32(str(kept).encode()))
            for column, value in zip(columns.values(), values):
                column.append(value)
    return columns


def prepare(files: dict[str, datasets.Dataset], source: str, tokenizer: Any, length: int, held_out: float) -> Data:
    integers = datasets.List(datasets.Value("int32"))
    features = {"input_ids": integers, "labels": integers, "kind": datasets.Value("string"), "whole": datasets.Value("int64"),
                "counted": datasets.Value("bool"), "checksum": datasets.Value("int64")}
    encoder = Encoder(tokenizer, length)
    pieces = [
        rows.map(
            encode, fn_kwargs={"encoder": encoder, "source": name}, batched=True, with_indices=True,
            remove_columns=rows.column_names, features=datasets.Features(features), desc="Checking the data",
        )
        for name, rows in files.items()
    ]
    if not any(map(len, pieces)):
        raise Refusal(f"{source} has no examples to train on.")
    encoded = datasets.concatenate_datasets([piece for piece in pieces if len(piece)])
    kinds = set(encoded.unique("kind"))
    lengths = encoded.with_format("numpy")["whole"][:]
    usable = encoded.select(encoded.with_format("numpy")["counted"][:].nonzero()[0])
    if len(usable) == 0:
        raise Refusal(f"No answer in {source} begins within {length:,} tokens. Plan with a longer sequence.")
    if "chat" in kinds and not tokenizer.chat_template:
        tokenizer.chat_template = PLAIN_TEMPLATE

    aside = min(int(held_out * len(usable)), MOST_HELD_OUT)
    parts = usable.train_test_split(aside, seed=0) if aside else {"train": usable}
    tokens = int(parts["train"].with_format("numpy")["whole"][:].clip(max=length).sum())
    first = usable[0]
    remarks = [
        f"{source} gives {len(parts['train']):,} sequences with {tokens:,} tokens to train on. {aside:,} more are held out.",
        f"The first reads: {tokenizer.decode(first['input_ids'])[:400]!r}",
        f"Its loss counts: {tokenizer.decode([label for label in first['labels'] if label != IGNORED])[:400]!r}",
    ]
    if (lengths > length).any():
        remarks.append(
            f"{(lengths > length).sum():,} sequences are cut at {length:,} tokens, and {len(encoded) - len(usable):,} of them"
            f" are left out because no answer is left. The longest has {lengths.max():,}."
        )
    columns = ["input_ids", "labels"]
    return Data(
        train=parts["train"].select_columns(columns),
        held_out=parts["test"].select_columns(columns) if aside else None,
        is_text=kinds == {"text"},
        tokens=tokens,
        checksum=zlib.crc32(parts["train"].with_format("numpy")["checksum"][:].tobytes()),
        remarks=remarks,
    )
