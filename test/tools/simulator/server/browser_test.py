#!/usr/bin/python3
"""Drives the canvas in Chromium: browser_test.py PATH-OF-LIFE [-v] [-k PART-OF-A-NAME].

With SCREENSHOTS set to a folder, each test leaves its last picture there.
"""
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

sys.dont_write_bytecode = True

from browser.page import PageTest
from browser.programs import chromium, serving

HERE = Path(__file__).resolve().parent


def main(life, *options):
    with (tempfile.TemporaryDirectory() as downloads, chromium(downloads) as browser,
          serving(life, "blinker") as (_, address)):
        PageTest.life, PageTest.address = life, address
        PageTest.browser, PageTest.downloads = browser, Path(downloads)
        unittest.main(module=None, argv=[sys.argv[0], "discover", *options,
                                         str(HERE / "browser"), "*_test.py", str(HERE)])


if __name__ == "__main__":
    if len(sys.argv) < 2 or not shutil.which(sys.argv[1]):
        sys.exit(__doc__)
    main(*sys.argv[1:])
