"""The command line. Each command imports its own machinery when it runs, which keeps the quick ones quick."""

import sys

import click

from tfsetup_gui import __version__
from tfsetup_gui.cli import classic, doctoring, looking, packing, setups, tuning, using, wsl
from tfsetup_gui.cli.console import Console
from tfsetup_gui.errors import Cancelled, InputError, explained


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="tfsetup")
def tfsetup() -> None:
    """Gets TensorFlow running on your NVIDIA GPU. With no command, it opens the wizard."""


for _command in (
    *looking.COMMANDS,
    *setups.COMMANDS,
    *using.COMMANDS,
    *classic.COMMANDS,
    *packing.COMMANDS,
    *doctoring.COMMANDS,
    *tuning.COMMANDS,
    *wsl.COMMANDS,
):
    tfsetup.add_command(_command)


def main() -> None:
    console = Console(as_json="--json" in sys.argv[1:])
    try:
        code = tfsetup.main(prog_name="tfsetup", standalone_mode=False, obj=console, windows_expand_args=False)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "tfsetup"
        code = console.fail(InputError("bad-usage", error.format_message(), fix=f"See `{command} --help`."))
    except click.Abort:
        code = console.fail(Cancelled())
    except Exception as error:
        code = console.fail(explained(error))
    sys.exit(code or 0)
