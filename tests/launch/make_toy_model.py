"""Saves a launch folder's model with random weights and a tokenizer, and a few lines of data."""

import json
import sys
from pathlib import Path

import tokenizers
import transformers

launch_folder, model_folder, data = sys.argv[1:]
config = transformers.AutoConfig.from_pretrained(f"{launch_folder}/model_shape.json")
transformers.AutoModelForCausalLM.from_config(config).save_pretrained(model_folder)

words = ["?", "end", "one", "two", "three"]
core = tokenizers.Tokenizer(tokenizers.models.WordLevel({word: number for number, word in enumerate(words)}, unk_token="?"))
core.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
template = "{% for message in messages %}{{ message.content }} end {% endfor %}"
transformers.PreTrainedTokenizerFast(tokenizer_object=core, eos_token="end", chat_template=template).save_pretrained(model_folder)

records = [{"text": "one two three"}, {"messages": [{"role": "user", "content": "three two one"}]}] * 3
Path(data).write_text("".join(json.dumps(record) + "\n" for record in records))
