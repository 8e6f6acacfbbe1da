"""Counts the live bytes of the folders that Plan recommends, beside its estimates.

Arguments pick jobs by number. With PARTS=1 it also lists what is alive at each peak.
"""

import concurrent.futures
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from folders import ask

GIB = 2**30
SETTINGS = ("tp", "ep", "zero", "micro_batch", "recompute")
JOBS = Path(__file__).with_name("counted_jobs.txt").read_text().splitlines()


def count(number):
    model, gpus, gpu, *options = JOBS[number].split()
    job = ["--model", model, "--gpus", gpus, "--gpu", gpu, "--job", "fine-tune", *options]
    plan = ask("plan", *job)
    pick = plan["layouts"][plan["recommended"]]
    layout = [word for key in SETTINGS for word in ("--" + key.replace("_", "-"), pick[key])]
    # A third micro-batch holds no more than the second.
    batch = pick["dp"] * pick["micro_batch"] * min(2, pick["micro_batches"])
    with tempfile.TemporaryDirectory() as folder:
        ask("estimate", *job, *layout, "--global-batch", batch, "--export", pick["framework"], "--output", folder)
        # Fresh pages from the kernel read as zeros, where reused ones could hold a NaN.
        environment = os.environ | {"MALLOC_MMAP_THRESHOLD_": "16384", "HF_HUB_OFFLINE": "1"}
        command = [sys.executable, Path(__file__).with_name("hollow.py"), folder, gpus]
        run = subprocess.run(command, capture_output=True, text=True, env=environment)
    if run.returncode:
        sys.exit(f"{JOBS[number]} could not be counted:\n{run.stderr[-2000:]}")
    return pick, int(run.stdout.split()[-1]), run.stdout


def main():
    numbers = [int(word) for word in sys.argv[1:]] or range(len(JOBS))
    errors, too_large = [], 0
    print("| Job | Layout | Counted GiB | Estimated | Error | Capacity |\n|---|---|--:|--:|--:|--:|")
    with concurrent.futures.ThreadPoolExecutor(2) as pool:
        for number, (pick, counted, output) in zip(numbers, pool.map(count, numbers)):
            errors.append(pick["allocated_bytes"] / counted - 1)
            too_large += counted > pick["capacity_bytes"]
            layout = ", ".join([pick["framework"], *(f"{key} {pick[key]}" for key in SETTINGS if key in SETTINGS[2:] or pick[key] > 1)])
            print(f"| {JOBS[number]} | {layout} | {counted / GIB:.1f} | {pick['allocated_bytes'] / GIB:.1f} | {errors[-1]:+.1%} "
                  f"| {pick['capacity_bytes'] / GIB:.1f} |", flush=True)
            if os.environ.get("PARTS"):
                parts = {part: round(size / GIB, 2) for part, size in pick["memory_parts_bytes"].items()}
                print(*output.splitlines()[-23:-1], parts, sep="\n")
    sizes = [abs(error) for error in errors]
    print(f"\nMean error {statistics.mean(sizes):.1%}, from {min(errors):+.1%} to {max(errors):+.1%}. "
          f"{sum(size <= 0.05 for size in sizes)} of {len(sizes)} are within 5%, and {too_large} would run out of memory.")
    return 1 if too_large else 0


if __name__ == "__main__":
    sys.exit(main())
