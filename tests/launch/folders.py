"""Makes launch folders and runs them as a user would."""

import json
import os
import re
import signal
import subprocess
import time
from pathlib import Path

import psutil
import safetensors.torch

ROOT = Path(__file__).resolve().parents[2]
CLI = os.environ.get("SHARDWISE_CLI", ROOT / "build/release/bin/shardwise-cli")


def ask(*words):
    return json.loads(subprocess.run([CLI, *map(str, words), "--json"], capture_output=True, check=True).stdout)


class Folder:
    def __init__(self, path, model, options):
        self.path = path
        self.log = path / "log.txt"
        ask("estimate", "--model", model, "--gpus", 2, "--gpu", "H100-80GB", "--job", "fine-tune", "--seq-len", 64,
            "--global-batch", 8, "--micro-batch", 2, "--output", path, *options.split())

    def start(self, *options, **variables):
        environment = os.environ | {name.upper(): str(value) for name, value in variables.items()}
        with self.log.open("w") as log:
            command = ["bash", self.path / "launch.sh", "--disable_tqdm", "true", *map(str, options)]
            return subprocess.Popen(command, env=environment, stdout=log, stderr=log, cwd=self.path.parent)

    def failure(self):
        return self.log.read_text().split("failed (exitcode")[0][-2500:]

    def run(self, *options, **variables):
        assert self.start(*options, **variables).wait() == 0, self.failure()
        return self.log.read_text()

    def refusal(self, *options, **variables):
        assert self.start(*options, **variables).wait() != 0
        return self.log.read_text()

    def cut_off(self, how, *options, **variables):
        """SIGTERM goes to the launcher, as from `kill`. SIGKILL goes to every process, as when a node dies."""
        process = self.start(*options, **variables)
        while len(re.findall("'loss'", self.log.read_text())) < 2:
            assert process.poll() is None, self.failure()
            time.sleep(0.01)
        launcher = psutil.Process(process.pid)
        for each in [launcher] + (launcher.children(recursive=True) if how == signal.SIGKILL else []):
            each.send_signal(how)
        process.wait()
        return self.log.read_text()


def losses_of(result):
    return [entry["loss"] for entry in json.loads((result / "trainer_state.json").read_text())["log_history"] if "loss" in entry]


def weights_of(result):
    return {name: weight for file in result.glob("*.safetensors") for name, weight in safetensors.torch.load_file(file).items()}
