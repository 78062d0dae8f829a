"""Build the package from the metadata in settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser(delimiters=["="])
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]
stores = dict(item.split(":") for item in settings["store_requirements"].split())

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    author=settings["author"],
    keywords=settings["keywords"],
    license="Apache-2.0",
    python_requires=f">={settings['min_python']}",
    packages=find_packages(include=["teia", "teia.*"]),
    install_requires=settings["requirements"].split(),
    extras_require={
        **{name: [client] for name, client in stores.items()},
        "dev": [*settings["dev_requirements"].split(), *stores.values()],
    },
    entry_points={
        "console_scripts": settings["console_scripts"].split(),
        "nbdev": ["teia=teia._modidx:d"],
    },
)
