#!/usr/bin/env bash
# Takes the Transformers launch files of tiny models through two real steps on two CPU ranks.
#
# Usage: tests/launch/train-on-cpu.sh [ENVIRONMENT]
# It makes that conda-forge environment with micromamba if it is not there, which takes about 2 GB.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

environment=$(realpath -m "${1:-build/training-environment}")
if [[ ! -x $environment/bin/torchrun ]]; then
    micromamba create -y -p "$environment" -c conda-forge python=3.12 pytorch-cpu transformers accelerate peft scipy
    # Without its dependencies this build does not bring CUDA.
    micromamba install -y -p "$environment" -c conda-forge --no-deps 'bitsandbytes=0.49.1=cuda129_py312*'
    # Its CPU library needs AVX-512. Without that library, it computes the same in plain PyTorch.
    rm "$environment"/lib/python3.12/site-packages/bitsandbytes/libbitsandbytes_cpu.so
fi
export PATH=$environment/bin:$PATH HF_HUB_OFFLINE=1 GLOO_SOCKET_IFNAME=lo OMP_NUM_THREADS=1 CUDA_VISIBLE_DEVICES=

folders=$(mktemp -d)
trap 'rm -rf "$folders"' EXIT

# [model=CONFIG] launch_files NAME OPTION...
launch_files() {
    build/release/bin/shardwise-cli estimate --model "${model:-tests/fixtures/toy-llama.json}" --gpus 2 --gpu H100-80GB \
        --seq-len 32 --global-batch 8 --micro-batch 2 --export transformers --output "$folders/$1" "${@:2}" >/dev/null 2>&1
}

launch_files ddp --zero 0
launch_files fsdp --zero 3 --recompute full
launch_files fsdp-kept-gathered --zero 2 --optimizer adam-bf16
launch_files fsdp-optimizer-offloaded --zero 3 --offload optimizer
launch_files fsdp-all-offloaded --zero 3 --offload all
launch_files ddp-lora --zero 0 --method lora --lora-targets qv
launch_files fsdp-lora --zero 3 --method lora --recompute full
launch_files ddp-qlora --zero 0 --method qlora --lora-targets attention
launch_files fsdp-qlora --zero 3 --method qlora --recompute full
# These have whole floats, Conv1D, a "mixer", a router that its parent draws, and no place among the causal models.
model=tests/launch/models/gemma2.json launch_files ddp-gemma2 --zero 0
model=tests/launch/models/gpt2.json launch_files fsdp-gpt2 --zero 3 --method qlora --lora-targets qv
model=tests/launch/models/nemotron-h.json launch_files ddp-nemotron-h --zero 0 --method lora --lora-targets attention
model=tests/launch/models/qwen3-next.json launch_files fsdp-qwen3-next --zero 3
model=tests/launch/models/mistral4.json launch_files ddp-mistral4 --zero 0 --method lora
torchrun --standalone --nproc-per-node 2 tests/launch/check_ranks.py "$folders"/*

# A folder starts as it is, and with a file of text it fine-tunes the model that is named and saves the adapters.
bash "$folders/fsdp/launch.sh" | grep "Step time: .* (predicted"
python tests/launch/make_toy_model.py "$folders/ddp" "$folders/my model" "$folders/my data.jsonl"
launch_files real --zero 3 --method qlora --tokens 1k
DATA="$folders/my data.jsonl" MODEL="$folders/my model" bash "$folders/real/launch.sh" | grep "Step 4 of 4"
test -s "$folders/real/output/adapter_model.safetensors"
echo "All passed."
