"""Whether ten times the input costs at most ten times the time."""

import random
from pathlib import Path

from tools.benchmark.bench import ROOT, Bench, Command, show

_PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def _log(bench: Bench, megabytes: int) -> Path:
    """The sample logs' lines in a seeded order, each made unlike the rest."""
    lines = [line for path in sorted((ROOT / "tests/data/logs").iterdir()) for line in path.read_bytes().splitlines()]
    rng, path = random.Random(0), bench.folder / f"{megabytes}.log"
    with path.open("wb") as file:
        while file.tell() < megabytes * 10**6:
            file.write(b"%d %s\n" % (file.tell(), rng.choice(lines)))
    return path


def _path_with(bench: Bench, count: int, pythons: bool) -> str:
    roots = [bench.folder / f"{'python' if pythons else 'entry'}{number}" for number in range(count)]
    for root in roots:
        (root / "bin").mkdir(parents=True, exist_ok=True)
        if pythons:
            (root / "lib/python3.10/site-packages/tensorflow-2.10.1.dist-info").mkdir(parents=True, exist_ok=True)
            (root / "pyvenv.cfg").write_text("version = 3.10.4\n")
            (root / "bin/python").touch(0o755)
    return ":".join(["PATH=/usr/bin:/bin", *(str(root / "bin") for root in roots)])


def tenfold(bench: Bench) -> None:
    app = bench.app / "tfsetup"
    pairs: dict[str, list[Command]] = {
        "PATH entries, 1000 beside 100": [("env", _path_with(bench, n, False), app, "detect") for n in (1000, 100)],
        "Pythons, 200 beside 20": [("env", _path_with(bench, n, True), app, "detect") for n in (200, 20)],
        "Log, 50 MB beside 5": [(app, "explain", _log(bench, n)) for n in (50, 5)],
    }
    for work, commands in pairs.items():
        large, small = bench.medians(commands, runs=3)
        show(work, large, small, 10)


def large_log(bench: Bench) -> None:
    seconds, peak = bench.run([bench.app / "python", "-c", _PEAK, bench.app / "tfsetup", "explain", _log(bench, 50)])
    print(f"explain, 50 MB: {seconds:.1f} s, {int(peak) * 1024 / 1e6:.0f} MB of memory")
