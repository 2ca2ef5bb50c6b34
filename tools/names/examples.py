"""Run the built examples/name_features.rs, so that the features that are fitted are the product's own."""

import json
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

Step = Literal["fold", "contexts", "glance", "evidence", "links"]


@dataclass(frozen=True)
class Examples:
    """src/learn/training.rs says what each step puts in a row."""

    features: list[str]
    rows: list[list[str]]
    values: np.ndarray


@dataclass(frozen=True)
class Extractor:
    program: Path

    def run(self, step: Step, text: str, as_sample: bool = False, contexts: str = "", weights: str = "") -> Examples:
        with tempfile.TemporaryDirectory() as folder:
            files = Path(folder, "contexts.tsv"), Path(folder, "weights.tsv")
            for file, data in zip(files, (contexts, weights), strict=True):
                file.write_text(data, "utf-8")
            command = [self.program, step, "sample" if as_sample else "whole", *files]
            output = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
        head, _, values = output.partition(b"\n")
        features, rows = json.loads(head)
        return Examples(features, rows, np.frombuffer(values, "<f4").reshape(len(rows), len(features)))

    def fold(self, strings: list[str]) -> list[str]:
        """The strings as the finder sees them: Simplified, in lower case, with plain punctuation."""
        return [row[0] for row in self.run("fold", "".join(string + "\n" for string in strings)).rows]
