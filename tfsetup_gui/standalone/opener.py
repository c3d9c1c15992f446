"""Written by TF Setup, for its shortcuts: opens a terminal or JupyterLab with this Python active.

Usage: python tfsetup-open.py terminal|jupyter
"""

import os
import signal
import subprocess
import sys

if __name__ == "__main__":
    scripts = os.path.dirname(sys.executable)
    os.environ.update(VIRTUAL_ENV=sys.prefix, PATH=scripts + os.pathsep + os.environ.get("PATH", ""))
    os.chdir(os.path.expanduser("~"))
    if sys.argv[1:] == ["jupyter"]:
        command = [sys.executable, "-m", "jupyterlab", "--ip=127.0.0.1"]
        if "WSL_DISTRO_NAME" in os.environ:
            # Windows' browser, which can't read the file that Jupyter would send it through.
            command += ["--ServerApp.use_redirect_file=False", "--browser=rundll32.exe url.dll,FileProtocolHandler %s"]
            command += ["--ServerApp.open_browser=True", "--allow-root"]
    elif sys.platform == "win32":
        os.environ["PROMPT"] = "(TensorFlow) $P$G"
        command = [os.environ.get("COMSPEC", "cmd.exe")]
    else:
        # After the user's .bashrc, which may put another Python first.
        os.environ["TFSETUP_ACTIVATE"] = os.path.join(scripts, "activate")
        startup = '[ -f ~/.bashrc ] && . ~/.bashrc; . "$TFSETUP_ACTIVATE"'
        command = ["bash", "-c", 'exec bash --rcfile <(printf "%s\\n" "$1") -i', "bash", startup]
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is meant for the child.
    sys.exit(child.wait())
