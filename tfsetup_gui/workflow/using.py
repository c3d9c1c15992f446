"""Hands a working setup over to the student."""

from pathlib import Path

from tfsetup_gui.detect import interpreter
from tfsetup_gui.host import desktop
from tfsetup_gui.versions import major

_FIRST_PROGRAM = """import tensorflow as tf

a = tf.constant([[1., 2., 3.], [4., 5., 6.]])
b = tf.constant([[1., 2.], [3., 4.], [5., 6.]])
product = tf.matmul(a, b)
"""


def first_program(python: Path) -> str:
    found = interpreter.read(python)
    if major((found and found.described().tensorflow) or "2") >= 2:
        return _FIRST_PROGRAM + 'print(product.numpy(), "computed on", product.device)\n'
    return _FIRST_PROGRAM + (
        "with tf.Session(config=tf.ConfigProto(log_device_placement=True)) as session:\n"
        "    print(session.run(product))\n"
    )


def open_terminal(python: Path) -> None:
    desktop.open_terminal(python, Path.home())
