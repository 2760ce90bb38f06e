"""Lay out what Kaggle needs: a dataset of wheels, and the two notebooks with their metadata."""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUNDLE = ROOT / "dist/kaggle"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("user", help="your Kaggle user name")
    user = parser.parse_args().user
    for stale in (BUNDLE, ROOT / "build"):  # setuptools would pack modules left in build/
        shutil.rmtree(stale, ignore_errors=True)

    # The package needs nothing that Kaggle lacks. Its notebooks' tests also need edfio.
    wheels = ["wheel", "--quiet", "--no-deps", "--wheel-dir", BUNDLE / "dataset", ROOT, "edfio"]
    subprocess.run([sys.executable, "-m", "pip", *wheels], check=True)
    about = {
        "title": "eeg-dwt-hms",
        "id": f"{user}/eeg-dwt-hms",
        "licenses": [{"name": "apache-2.0"}],
    }
    (BUNDLE / "dataset/dataset-metadata.json").write_text(json.dumps(about, indent=2))

    for name in ("train", "submit"):
        shutil.copytree(ROOT / "nbs/kaggle" / name, BUNDLE / name)
        metadata = BUNDLE / name / "kernel-metadata.json"
        metadata.write_text(metadata.read_text().replace("YOUR-NAME", user))
    print("Upload it with Kaggle's client, letting each step finish before the next:")
    print("  kaggle datasets create -p dist/kaggle/dataset")
    print("  kaggle kernels push -p dist/kaggle/train")
    print("  kaggle kernels push -p dist/kaggle/submit")


if __name__ == "__main__":
    main()
