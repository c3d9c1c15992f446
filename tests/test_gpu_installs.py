"""Real TensorFlow with NVIDIA's real libraries, against a driver that lists a card and can't compute."""

from pathlib import Path

import pytest

from tests.support import PRODUCT, RTX_3050, WINDOWS, listed_gpus, tfsetup
from tfsetup_gui.host import files

pytestmark = pytest.mark.gpu_install


@pytest.fixture
def folder(home):
    if not WINDOWS:
        yield home / "tf"
        return
    yield Path(r"C:\users\Zoë 李\tf")
    files.delete_tree(Path(r"C:\users\Zoë 李"))


@pytest.mark.parametrize(
    "version", [pytest.param("2.10.1", marks=pytest.mark.lab)] if WINDOWS else ["2.22.0", "2.21.0"]
)
def test_the_wizard_installs_a_setup_that_lists_the_gpu_and_claims_no_more(wizard, standin, folder, version):
    standin(RTX_3050)
    result = wizard.install(folder, name=version, needs="TensorFlow 2.21" if version == "2.21.0" else None)
    assert (result.tensorflow, result.verdict, result.gpus) == (version, "failed", ("NVIDIA GeForce RTX 3050",))
    assert [stage.status for stage in result.stages] == ["passed", "passed", "failed", "skipped", "skipped"]
    assert result.findings[0].id == "gpu-start-failed" and "Your GPU works" not in wizard.text()
    assert listed_gpus(result.python) == 1
    on_cpu = tfsetup("verify", "--cpu", "--json")
    assert (on_cpu.code, on_cpu.json["verdict"], on_cpu.json["matmul"]["result"]) == (0, "cpu", PRODUCT)
    assert tfsetup("remove", "tf", "--yes", "--json").json["kept"] == [] and not folder.exists()
