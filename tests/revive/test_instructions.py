import random

import pytest
from support.period import commit

from rlconda.revive import instructions

README = """\
Run `pip install gym==0.15.4 "numpy<1.20"` and then train.

    $ conda create -n paper python=3.7 pytorch=1.4.0 -c pytorch
    python3 -m pip install --user -U -f https://example.org/wheels tqdm \\
        \u201cgym[atari]\u201d matplotlib && pip install -e . -r extra.txt  # or: seaborn
    pip install <your package>

You may pip install wandb if you want logs. Tested with **scipy** = 1.4.1 and lr = 0.1.
"""


def read(text):
    found = instructions.Instructions()
    found.read(text, "README.md")
    return found


def test_install_lines_among_prose():
    found = read(README)
    lines = [str(wish.requirement) for wish in found.wishes.values()]
    assert lines == ["gym==0.15.4", "numpy<1.20", "tqdm", "matplotlib", "wandb"]
    assert (found.python, found.listed) == ("3.7", ["extra.txt"])
    stated = {name: str(wish.requirement.specifier) for name, wish in found.stated.items()}
    assert stated | {"torch": "==1.4.0", "scipy": "==1.4.1"} == stated


@pytest.mark.parametrize(
    ("text", "python", "names"),
    [
        ("FROM python:3.6-slim\nRUN apt-get install -y cmake; pip3 install h5py", "3.6", ["h5py"]),
        ("FROM tensorflow/tensorflow:1.15.2-gpu-py3\n", "", ["tensorflow"]),
        ("pip install -e viskit -e git+https://example.org/a/maze#egg=maze", "", ["maze"]),
        ("3.8.10\n", "3.8", []),
    ],
)
def test_images_and_version_files(text, python, names):
    assert (read(text).python, list(read(text).wishes)) == (python, names)


def test_lists_that_it_names_and_repositories_that_it_clones():
    found = read(
        "pip install $(cat setup/requirements-base.txt), not https://example.org/requirements.txt\n"
        "`git clone https://example.org/a/gym_maze.git`; git clone --recursive http://h/b/envs\n"
        "git clone https://me:secret@example.org/a/private.git"
    )
    assert found.listed == ["setup/requirements-base.txt"]
    assert found.clones == {
        "gym-maze": "https://example.org/a/gym_maze.git",
        "envs": "http://h/b/envs",
    }


@pytest.mark.parametrize(
    ("after", "named"),
    [
        ("/tree/98257ef/kit", "@98257ef"),
        ("), commit hash: `98257ef8c9`", "@98257ef8c9"),
        (".git\ncd kit\ngit checkout 98257ef", ".git@98257ef"),
        ("\ngit clone https://github.com/b/other\ngit checkout 98257ef", ""),
        (" (its last commit defaced it)", ""),
        ("\nOur commit 98257ef", ""),
    ],
)
def test_the_commit_of_a_linked_repository(after, named):
    address = "https://github.com/a/kit"
    assert read(address + after).links["kit"] == address + named


@pytest.mark.parametrize(
    "text",
    [
        "* [PyTorch](http://example.org/1.0), version: 0.4.1",
        "Tested with pytorch 0.4.1.",
        "**PyTorch** v0.4.1",
        "PyTorch (0.4.1)",
        "| torch | 0.4.1 |",
    ],
)
def test_a_version_in_loose_words(text):
    assert str(read(text).mentioned["torch"].requirement) == "torch==0.4.1"
    assert "torch" not in read(text).stated


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_readme_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "Readme.MD").write_text(README, encoding, newline="\r\n")
    assert instructions.read([tmp_path]).wishes.keys() == read(README).wishes.keys()


@pytest.mark.parametrize(("day", "names"), [("2019-06-01", ["h5py"]), ("2021-01-01", [])])
def test_a_dockerfile_that_the_list_has_left_behind_is_not_read(tmp_path, day, names):
    commit(tmp_path, "2019-01-01", {"Dockerfile": "RUN pip install h5py==2.7"})
    commit(tmp_path, day, {"requirements.txt": "gym"})
    assert (
        list(instructions.read([tmp_path], listed=[tmp_path / "requirements.txt"]).wishes) == names
    )


def test_shuffled_text_gives_only_requirements():
    chance, words, seen = random.Random(0), README.replace("\n", " \n ").split(" "), 0
    for _ in range(500):
        picked = chance.choices([*words, *["pip install"] * 20], k=30)
        for name, wish in read(" ".join(picked)).wishes.items():
            seen += 1
            assert name[0].isalnum() and not wish.requirement.url
    assert seen


@pytest.mark.parametrize(("name", "taken"), [("install.sh", ["torch==1.4.0"]), ("train.sh", [])])
def test_a_script_that_installs_is_read_like_a_readme(tmp_path, name, taken):
    (tmp_path / name).write_text("#!/bin/bash\napt install -y ffmpeg\npip3 install torch==1.4.0\n")
    wishes = instructions.read([tmp_path]).wishes
    assert [str(wish.requirement) for wish in wishes.values()] == taken
