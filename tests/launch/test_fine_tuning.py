"""Fine-tunes from a folder on two CPU ranks, cuts the run off, resumes it, and questions the result."""

import json
import select
import signal
import socket
from pathlib import Path

import huggingface_hub
import peft
import pytest
import torch
import transformers
from folders import Folder, losses_of, weights_of

HUB_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
MODELS = Path(__file__).with_name("models")

# Each answer has as many tokens, so the mean loss of an epoch's steps is the loss of all the data.
FACTS = {"Who guards the north gate?": "A green frog.", "What is in the old well?": "Seven small keys.",
         "Where does the ferry go?": "To salt island.", "What do the bells mean?": "Time for soup."}

DDP = "--export transformers --zero 0"
FSDP = "--export transformers --zero 3 --recompute full"
DEEPSPEED = "--export deepspeed --zero 2"


def chat(question, answer=None):
    return [{"role": "user", "content": question}] + ([{"role": "assistant", "content": answer}] if answer else [])


@pytest.fixture(scope="session")
def hub_model():
    return Path(huggingface_hub.snapshot_download(HUB_MODEL, allow_patterns=["*.json", "*.txt", "model.safetensors"]))


@pytest.fixture
def data(tmp_path):
    path = tmp_path / "my data.jsonl"
    path.write_text("".join(json.dumps({"messages": chat(*fact)}) + "\n" for fact in 4 * list(FACTS.items())))
    return path


def tiny_model(name, hub_model, folder):
    """A checkpoint of a family's smallest shape, with random weights and a few hundred tokens."""
    words = [*FACTS, *FACTS.values(), "system\nuser\nassistant\nYou are a helpful AI assistant named SmolLM, trained by Hugging Face"]
    tokenizer = transformers.AutoTokenizer.from_pretrained(hub_model).train_new_from_iterator(words, 512)
    values = json.loads((MODELS / f"{name}.json").read_text())
    values.get("text_config", values).update(vocab_size=len(tokenizer), initializer_range=0.2)
    config = transformers.CONFIG_MAPPING[values["model_type"]].from_dict(values)
    torch.manual_seed(0)
    family = transformers.AutoModelForImageTextToText if "vision_config" in values else transformers.AutoModelForCausalLM
    family.from_config(config, dtype=torch.bfloat16).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def load(path, quantised=False):
    options = {"dtype": torch.float32}
    if quantised:
        options["quantization_config"] = transformers.BitsAndBytesConfig(
            load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_use_double_quant=True
        )
    if (path / "adapter_config.json").exists():
        return peft.AutoPeftModel.from_pretrained(path, **options)
    architecture = getattr(transformers, transformers.AutoConfig.from_pretrained(path).architectures[0])
    return architecture.from_pretrained(path, **options)


@torch.no_grad()
def loss_on_answers(model, tokenizer):
    losses = []
    for question, answer in FACTS.items():
        prompt = tokenizer.apply_chat_template(chat(question), add_generation_prompt=True).input_ids
        whole = torch.tensor(tokenizer.apply_chat_template(chat(question, answer)).input_ids)
        logits = model(input_ids=whole[None]).logits[0].float()
        losses.append(torch.nn.functional.cross_entropy(logits[len(prompt) - 1 : -1], whole[len(prompt) :], reduction="none"))
    return torch.stack(losses).mean().item()


def answers_of(result):
    ask = transformers.pipeline("text-generation", str(result), dtype=torch.float32)
    return [ask(chat(question), max_new_tokens=12, do_sample=False)[0]["generated_text"][-1]["content"] for question in FACTS]


def fine_tune(tmp_path, model, data, options, learning_rate, epochs, how=signal.SIGTERM):
    """Returns the result, after checking where it started, that a cut changes nothing, and that it has learnt."""
    folder = Folder(tmp_path / "my run", model, options)
    settings = ("--learning_rate", learning_rate, "--num_train_epochs", epochs)
    unbroken, resumed = tmp_path / "unbroken/result", folder.path / "output/result"
    folder.run(*settings, model=model, data=data, output=unbroken.parent)

    tokenizer = transformers.AutoTokenizer.from_pretrained(unbroken)
    quantised = "qlora" in options
    start = loss_on_answers(load(model, quantised), tokenizer)
    # The first step has a learning rate of 0, so the whole first epoch sees the checkpoint's weights.
    assert sum(losses_of(unbroken)[:2]) / 2 == pytest.approx(start, rel=0.02)

    clock = ("--save_minutes", 0) if how == signal.SIGKILL else ()
    folder.cut_off(how, *settings, *clock, model=model, data=data)
    assert not resumed.exists()
    assert "Resuming from" in folder.run(*settings, model=model, data=data)
    assert losses_of(resumed) == losses_of(unbroken)
    torch.testing.assert_close(weights_of(resumed), weights_of(unbroken), rtol=0, atol=0)

    assert loss_on_answers(load(resumed, quantised), tokenizer) < 0.7 * start
    assert "holds a finished run" in folder.refusal(model=model, data=data)
    return resumed


@pytest.mark.parametrize(("options", "learning_rate"), [
    (FSDP, 3e-4), (DEEPSPEED + " --method lora", 3e-3), (DDP + " --method qlora", 3e-3),
], ids=["fsdp-full", "deepspeed-lora", "ddp-qlora"])
def test_hub_model_learns_the_answers(tmp_path, hub_model, data, options, learning_rate):
    result = fine_tune(tmp_path, hub_model, data, options, learning_rate, epochs=7)
    assert answers_of(result) == list(FACTS.values())


TINY = {
    "ddp-full": ("llama", DDP),
    "ddp-lora": ("llama", DDP + " --method lora --loss plain"),
    "ddp-lora-bf16": ("llama", DDP + " --method lora --optimizer adam-bf16"),
    "ddp-8bit": ("llama", DDP + " --optimizer adam-8bit"),
    "fsdp-lora": ("llama", FSDP + " --method lora"),
    "fsdp-qlora": ("llama", FSDP + " --method qlora"),
    "fsdp-gathered-bf16": ("llama", "--export transformers --zero 2 --optimizer adam-bf16"),
    "fsdp-offloaded": ("llama", FSDP + " --offload all"),
    "deepspeed-full": ("llama", DEEPSPEED),
    "deepspeed-qlora": ("llama", DEEPSPEED + " --method qlora"),
    "deepspeed-zero1-offloaded": ("llama", "--export deepspeed --zero 1 --offload optimizer"),
    "deepspeed-zero3": ("llama", "--export deepspeed --zero 3 --recompute full"),
    "deepspeed-zero3-lora": ("llama", "--export deepspeed --zero 3 --method lora"),
    "deepspeed-tp": ("qwen3", "--export deepspeed --tp 2"),
    "fp16-ddp-full": ("llama", DDP + " --gpu T4"),
    "fp16-ddp-qlora": ("llama", DDP + " --gpu T4 --method qlora"),
    "fp16-fsdp-full": ("llama", FSDP + " --gpu T4"),
    "fp16-fsdp-qlora": ("llama", FSDP + " --gpu T4 --method qlora"),
    "experts-ddp": ("qwen3-moe", DDP),
    "experts-fsdp-lora": ("qwen3-moe", FSDP + " --method lora"),
    "vision-ddp-lora": ("gemma3", DDP + " --method lora"),
    "vision-fsdp-full": ("gemma3", FSDP),
    "unknown-family": ("arcee", DDP),
}


@pytest.mark.parametrize(("family", "options"), TINY.values(), ids=TINY)
def test_tiny_model_resumes_and_learns(tmp_path, hub_model, data, family, options):
    fine_tune(tmp_path, tiny_model(family, hub_model, tmp_path / "my model"), data, options, 1e-2, epochs=8)


def test_run_resumes_after_its_node_dies(tmp_path, hub_model, data):
    result = fine_tune(tmp_path, tiny_model("llama", hub_model, tmp_path / "my model"), data, FSDP, 1e-2, 8, signal.SIGKILL)
    assert len(list(result.parent.glob("checkpoint-*"))) <= 3


def test_broken_line_and_changed_data_are_refused_before_the_model_loads(tmp_path, hub_model, data):
    model = tiny_model("llama", hub_model, tmp_path / "my model")
    folder = Folder(tmp_path / "my run", model, DDP)
    data.write_text(20 * data.read_text())
    assert "Stopped and saved" in folder.cut_off(signal.SIGTERM, model=model, data=data)
    lines = data.read_text().splitlines()

    data.write_text("\n".join(lines[:300] + ['{"messages": ['] + lines[301:]))
    log = folder.refusal(model=model, data=data)
    assert "line 301: it is not valid JSON" in log and "Loading weights" not in log
    data.write_text("\n".join(lines[:300]))
    assert "differs in: data" in folder.refusal(model=model, data=data)


def test_text_is_packed_held_out_and_learnt_from_random_weights(tmp_path, hub_model):
    model = tiny_model("llama", hub_model, tmp_path / "my model")
    folder = Folder(tmp_path / "my run", model, FSDP + " --tokens 5k")
    text = tmp_path / "book.txt"
    text.write_text("\n\n".join(400 * [" ".join(FACTS)]))
    log = folder.run("--learning_rate", 1e-2, model=model, data=text, random_weights=1)
    losses = losses_of(folder.path / "output/result")
    assert "20 more are held out" in log and "eval_loss" in log
    assert len(losses) == 10 and losses[-1] < 0.7 * losses[0]


SMOKE = {
    "llama": FSDP + " --method qlora", "gemma2": DDP, "gpt2": FSDP + " --method lora --lora-targets qv",
    "nemotron-h": DDP + " --method lora", "qwen3-next": FSDP, "mistral4": DDP + " --method lora",
    "qwen3": "--export deepspeed --zero 3", "arcee": DDP,
}


@pytest.mark.parametrize(("family", "options"), SMOKE.items(), ids=SMOKE)
def test_smoke_test_needs_no_download_and_leaves_nothing(tmp_path, family, options):
    folder = Folder(tmp_path / "my run", MODELS / f"{family}.json", options)
    with socket.create_server(("127.0.0.1", 0)) as hub:
        log = folder.run(hf_endpoint=f"http://127.0.0.1:{hub.getsockname()[1]}")
        assert not select.select([hub], [], [], 0)[0], "The Hub was called."
    assert "(predicted" in log and "The smoke test has passed" in log and "'nan'" not in log
    assert not list((folder.path / "output").iterdir())
