"""Starts `life serve` and a Chromium that can reach nothing else."""
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync",
           "--disable-quic", "--no-first-run", "--no-proxy-server",
           "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@contextmanager
def serving(life, *arguments, port=0):
    with subprocess.Popen([life, "serve", *arguments, "--port", str(port)], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield server, server.stdout.readline().strip()
        finally:
            server.kill()


def chromium(downloads, *flags):
    programs = [shutil.which(name) for name in ("chromium", "chromedriver")]
    if not all(programs):
        sys.exit("This needs chromium and chromedriver on the PATH.")
    options = webdriver.ChromeOptions()
    options.binary_location = programs[0]
    sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
    for flag in ["--headless", "--disable-gpu", "--disable-dev-shm-usage",
                 "--window-size=1280,860", *OFFLINE, *sandbox, *flags]:
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(programs[1]), options=options)
