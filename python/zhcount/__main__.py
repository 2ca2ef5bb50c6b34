"""The `zhcount` command."""

import os
import signal
import sys

from . import _native


def main() -> int:
    # Python's own handler would wait until the command had finished.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # The running program is Python, so this is what `zhcount hadoop` ships.
    os.environ["ZHCOUNT_PYTHON_MODULE"] = _native.__file__
    return _native.main(sys.argv)


if __name__ == "__main__":
    sys.exit(main())
