"""A room on a free loopback port, in a folder of its own, and its callers."""
import json
import os
import subprocess
import tempfile
import time
import urllib.error
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[5]
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def solution_of(name):
    (folder,) = ROOT.glob(f"katas/exercises/??-{name}/solution")
    return {str(file.relative_to(folder)): file.read_text() for file in folder.rglob("*pp")}


def until(condition, seconds=300):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError("the condition never held")
        time.sleep(0.1)
    return result


class Refused(Exception):
    def __init__(self, status, cause):
        super().__init__(f"{status}: {cause}")


class Caller:
    def __init__(self, host, token=""):
        self.host, self.token = host, token

    def fetch(self, path, data=None, headers=()):
        headers = {"Authorization": f"Bearer {self.token}", **dict(headers)}
        try:
            with DIRECT.open(urllib.request.Request(self.host.url + path, data, headers)) as reply:
                return reply.read()
        except urllib.error.HTTPError as error:
            with error:
                raise Refused(error.code, error.read().decode()) from None

    def get(self, route):
        return json.loads(self.fetch(f"/api/{route}"))

    def post(self, route, **body):
        return json.loads(self.fetch(f"/api/{route}", json.dumps(body).encode()))

    def save(self, files, exercise="first-light"):
        return self.post("save", exercise=exercise, files=files)

    def files(self, exercise="first-light"):
        return self.get(f"files?exercise={exercise}")["files"]


class Host:
    dojo = ROOT / "build/bin/dojo"

    def __init__(self, command=None, environment=()):
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name)
        self.folder.chmod(0o777)
        self.command = command or [self.dojo]
        self.environment = {**os.environ, "DOJO_WORKSPACE": self.folder, "TMPDIR": self.folder,
                            **dict(environment)}
        self.port, self.options = "0", ["--format", "json"]

    def start(self):
        with open(self.folder / "errors", "w") as errors:
            self.process = subprocess.Popen(
                [*self.command, "host", "--port", self.port, *self.options], cwd=self.folder,
                env=self.environment, stdout=subprocess.PIPE, stderr=errors)
        line = self.process.stdout.readline()
        if not line:
            self.stop()
            raise Refused(self.process.returncode, (self.folder / "errors").read_text())
        self.links = json.loads(line)
        self.url, self.code = self.links["url"], self.links["code"]
        self.port = self.url.rsplit(":", 1)[1]
        self.facilitator, self.projector = (
            Caller(self, self.links[role].split("#")[1]) for role in ("facilitator", "projector"))

    def stop(self):
        self.process.terminate()
        self.process.communicate()

    def join(self, name="By the window"):
        return Caller(self, Caller(self).post("join", code=self.code, name=name)["token"])

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self.scratch.cleanup()
