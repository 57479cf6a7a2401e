#!/usr/bin/python3
"""Hosts rooms and uses them: hosted_test.py PATH-OF-DOJO [-v] [-k PART-OF-A-NAME].

Run as root, it also tries the sandbox for an ordinary user. With SCREENSHOTS set to a folder, the
browsers leave their pictures there.
"""
import shutil
import sys
import unittest
from pathlib import Path

sys.dont_write_bytecode = True

from hosted.host import Host

HERE = Path(__file__).resolve().parent

if __name__ == "__main__":
    if len(sys.argv) < 2 or not shutil.which(sys.argv[1]):
        sys.exit(__doc__)
    Host.dojo = Path(shutil.which(sys.argv[1])).resolve()
    unittest.main(module=None, argv=[sys.argv[0], "discover", *sys.argv[2:],
                                     str(HERE / "hosted"), "*_test.py", str(HERE)])
