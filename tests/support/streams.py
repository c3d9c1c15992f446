"""An interpreter whose probe says what a test wants it to, for the verdicts that need a physical GPU."""

import copy
import json
import subprocess
import sys

from tests.support import PRODUCT
from tfsetup_gui.detect import interpreter
from tfsetup_gui.host import programs
from tfsetup_gui.standalone.probe import MARK

GPU = "/job:localhost/replica:0/task:0/device:GPU:0"
CPU = "/job:localhost/replica:0/task:0/device:CPU:0"
_PASSING = {
    "import": {"version": "2.10.1", "path": "tensorflow", "cuda_build": True},
    "devices": {"gpus": ["NVIDIA GeForce RTX 3050"]},
    "matmul": {"result": PRODUCT, "devices": [GPU, GPU], "errors": [3e-4]},
    "convolution": {"devices": [GPU], "errors": [3e-4]},
    "training": {"devices": [GPU, GPU], "losses": [[0.7, 0.1], [0.7, 0.2]], "errors": [0.0, 0.0]},
}


def lines(last="training", cpu=False, **changed):
    stages = copy.deepcopy(_PASSING)
    for stage, facts in stages.items():
        if cpu:
            facts.update({"gpus": []} if stage == "devices" else {"devices": [CPU]})
        facts.update(changed.get(stage, {}))
        yield MARK + json.dumps({"stage": stage, "state": "started"})
        yield MARK + json.dumps({"stage": stage, "state": "measured", **facts})
        if stage == last:
            return


def empty_venv(folder):
    subprocess.run(
        [programs.uv(), "venv", "-q", "--no-cache", "--no-project", "-p", sys.executable, folder], check=True
    )
    python = interpreter.executable_in(folder)
    return python, interpreter.read(python).site_packages[0]


def python_that_prints(folder, printed, then="os._exit(0)"):
    python, site = empty_venv(folder)
    source = f"import os, time\nprint({chr(10).join(printed)!r}, flush=True)\n{then}\n"
    (site / "replay.py").write_text(source, encoding="utf-8")
    (site / "replay.pth").write_text("import replay\n")
    return python
