"""The `jounce` command: the program that the wheel holds takes this process over."""

import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

from . import _core


def main() -> NoReturn:
    # Python ignores this signal, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execv(Path(_core.__file__).with_name("bin") / "jounce", ["jounce", *sys.argv[1:]])


if __name__ == "__main__":
    main()
