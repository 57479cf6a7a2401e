"""A copy of this Debian that has only what ./dojo would install on an empty one."""
import os
import re
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]


def output_of(*words: str | Path) -> str:
    return subprocess.run(words, capture_output=True, text=True, check=True).stdout


def launchers_packages(groups: str) -> list[str]:
    script = 'groups=$1; . "$2"; debian_packages'
    return output_of("sh", "-c", script, "sh", groups, ROOT / ".cmake/debian.sh").split()


def with_dependencies(packages: list[str]) -> set[str]:
    plan = output_of("apt-get", "install", "--simulate", "--no-install-recommends",
                     "-o", "Dir::State::status=/dev/null", "?essential", *packages)
    return set(re.findall(r"^Inst (\S+)", plan, re.MULTILINE))


def files_of(packages: set[str]) -> set[Path]:
    """apt may choose another of two alternatives than this machine has. Then neither is copied."""
    installed = set(output_of("dpkg-query", "--show", "--showformat=${Package}\n").split())
    names = output_of("dpkg-query", "--listfiles", *packages & installed).splitlines()
    paths = (Path(name) for name in names if name.startswith(("/usr/", "/bin/", "/lib")))
    return {path.parent.resolve() / path.name for path in paths if path.is_symlink() or path.is_file()}


def place(file: Path, copy: Path) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    try:
        os.link(file, copy, follow_symlinks=False)
    except OSError:
        shutil.copy2(file, copy, follow_symlinks=False)


class BareMachine:
    def __init__(self, folder: Path, groups: str) -> None:
        self.folder = folder
        for file in files_of(with_dependencies(launchers_packages(groups))):
            place(file, folder / file.relative_to("/"))

    def command(self, program: Path, *mounts: str | Path) -> list[str | Path]:
        """Its files are hard links to the real ones, so they are only ever mounted read-only."""
        links = [word for name in ("bin", "lib", "lib64") for word in ("--symlink", f"usr/{name}", f"/{name}")]
        return ["bwrap", "--die-with-parent", "--ro-bind", self.folder / "usr", "/usr", *links,
                "--dev-bind", "/dev", "/dev", "--bind", "/proc", "/proc", "--bind", "/tmp", "/tmp",
                "--ro-bind", ROOT, ROOT, "--setenv", "PATH", "/usr/bin", *mounts, program]
