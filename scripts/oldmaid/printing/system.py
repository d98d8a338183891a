"""What PDFs need from the computer itself, where it is found, and the command that installs it."""

import os
import shutil
import subprocess
import sys
import unicodedata
from collections.abc import Mapping
from hashlib import sha256

_INSTALLERS = {
    "apt-get": "sudo apt-get install",
    "dnf": "sudo dnf install",
    "pacman": "sudo pacman -S",
    "brew": "brew install",
    "msys2": "pacman -S",
}
# A package's names, in the order of the installers.
_PACKAGES = {
    "pango": (
        "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
        "pango",
        "pango",
        "pango",
        "mingw-w64-ucrt-x86_64-pango",
    ),
    "fonts": (
        "fonts-noto-core",
        "default-fonts-other-sans",
        "noto-fonts",
        "--cask font-noto-sans",
        "",
    ),
    "cjk-fonts": (
        "fonts-noto-cjk libharfbuzz-subset0",  # Which embeds such big fonts far faster.
        "google-noto-sans-cjk-fonts",
        "noto-fonts-cjk",
        "--cask font-noto-sans-cjk",
        "",
    ),
    "emoji-fonts": (
        "fonts-noto-color-emoji",
        "google-noto-emoji-fonts",
        "noto-fonts-emoji",
        "--cask font-noto-emoji",
        "",
    ),
}
_HOMEBREW_PREFIXES = ("/opt/homebrew", "/usr/local")
_MAC_LIBRARIES = "DYLD_FALLBACK_LIBRARY_PATH"


def _installer() -> str:
    if sys.platform == "darwin":
        return "brew"
    if sys.platform == "win32":
        return "msys2"
    return next((tool for tool in ("apt-get", "dnf", "pacman") if shutil.which(tool)), "apt-get")


def install_command(package: str) -> str:
    """Empty where no command installs it, as for fonts on Windows."""
    installer = _installer()
    names = dict(zip(_INSTALLERS, _PACKAGES[package], strict=True))[installer]
    return names and f"{_INSTALLERS[installer]} {names}"


def fonts() -> str:
    """Every font that Pango could fall back on, in its order of choice, with its version."""
    if not (program := shutil.which("fc-match")):
        return ""
    command = [program, "--all", "--format", "%{file} %{fontversion}\n", "sans-serif"]
    return sha256(subprocess.run(command, capture_output=True, check=False).stdout).hexdigest()


def font_package(character: str) -> str:
    if unicodedata.east_asian_width(character) not in ("W", "F", "H"):
        return "fonts"
    return "emoji-fonts" if unicodedata.category(character) == "So" else "cjk-fonts"


def library_paths(environment: Mapping[str, str]) -> dict[str, str]:
    """The variables that let a new process find Homebrew's Pango, where Python does not look."""
    if _installer() != "brew":
        return {}
    prefixes = filter(None, (environment.get("HOMEBREW_PREFIX"), *_HOMEBREW_PREFIXES))
    # Setting the variable replaces the system's own fallback, so that is listed too.
    folders = [environment.get(_MAC_LIBRARIES), *(f"{p}/lib" for p in prefixes), "/usr/lib"]
    return {_MAC_LIBRARIES: os.pathsep.join(dict.fromkeys(filter(None, folders)))}
