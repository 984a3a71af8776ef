import os
import subprocess
import sys

from tests.generate.catalogue import PATH, catalogue


def test_seeds_give_the_catalogued_worlds():
    """If this change is meant, raise the version and run tests/generate/catalogue.py."""
    assert catalogue() == PATH.read_text(encoding="utf-8")


def test_files_do_not_depend_on_the_hash_seed(tmp_path):
    made = []
    for value in ("1", "2"):
        out = tmp_path / value
        words = ["sandbox", "--seed", "Hash  Brown", "--size", "8x6", "--out", out]
        environment = os.environ | {"PYTHONHASHSEED": value}
        subprocess.run([sys.executable, "-m", "hexgen", *words], env=environment, check=True)
        made.append({p.relative_to(out): p.read_bytes() for p in out.rglob("*.*") if p.is_file()})
    assert len(made[0]) >= 7
    assert made[0] == made[1]
