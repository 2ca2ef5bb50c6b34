"""Fit networks with one hidden layer, and write them as src/learn/network.rs reads them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

BATCH, LEARNING_RATE = 512, 0.01
# A feature that hardly varies, such as a rare flag, is not blown up to unit variance.
LEAST_SPREAD = 0.25
# The mean of several small networks errs less than one large one.
UNITS_PER_MEMBER = 16


@dataclass(frozen=True)
class Network:
    """Each matrix ends in a row of biases. The outputs are log odds against "none", which has no column."""

    inputs: np.ndarray
    outputs: np.ndarray

    def hidden(self, x: np.ndarray) -> np.ndarray:
        return np.maximum(x @ self.inputs[:-1] + self.inputs[-1], 0)

    def chances(self, x: np.ndarray) -> np.ndarray:
        """A column for "none", then one for each output."""
        return softmax(self.hidden(x) @ self.outputs[:-1] + self.outputs[-1])

    def rows(self, name: str, features: Sequence[str], outputs: Sequence[str]) -> str:
        layers = ("input", [*features, "bias"], self.inputs), ("output", outputs, self.outputs.T)
        return "".join(
            f"{name}\t{layer}\t{row}\t{' '.join(f'{round(float(w), 3) + 0:g}' for w in weights)}\n"
            for layer, rows, matrix in layers
            for row, weights in zip(rows, matrix, strict=True)
        )


def softmax(log_odds: np.ndarray) -> np.ndarray:
    odds = np.exp(np.clip(np.pad(log_odds, ((0, 0), (1, 0))), -30, 30))
    return odds / odds.sum(1, keepdims=True)


def fit(x: np.ndarray, allowed: np.ndarray, weight: np.ndarray, units: int, steps: int, decay: float) -> Network:
    """`allowed` has a column for "none" and for each output, and says which a row may be: labels can be partial."""
    members = [fit_member(x, allowed, weight, steps, decay, seed) for seed in range(units // UNITS_PER_MEMBER)]
    outputs = np.vstack([*(m.outputs[:-1] for m in members), sum(m.outputs[-1] for m in members)])
    return Network(np.hstack([m.inputs for m in members]), outputs / len(members))


def fit_member(x: np.ndarray, allowed: np.ndarray, weight: np.ndarray, steps: int, decay: float, seed: int) -> Network:
    """Adam with weight decay, on batches that are drawn by weight."""
    chance = np.random.default_rng(seed)
    draws = chance.choice(len(x), (steps, BATCH), p=weight / weight.sum(dtype=np.float64))
    seen = x[draws[:100].ravel()]
    mean, spread = seen.mean(0), np.maximum(seen.std(0), LEAST_SPREAD)
    shapes = (x.shape[1] + 1, UNITS_PER_MEMBER), (UNITS_PER_MEMBER + 1, allowed.shape[1] - 1)
    matrices = [chance.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
    moments = [(np.zeros_like(matrix), np.zeros_like(matrix)) for matrix in matrices]
    network = Network(*matrices)
    for step, rows in enumerate(draws, 1):
        batch = (x[rows] - mean) / spread
        hidden = network.hidden(batch)
        predicted = softmax(hidden @ network.outputs[:-1] + network.outputs[-1])
        wanted = predicted * allowed[rows] + 1e-20
        error = (predicted - wanted / wanted.sum(1, keepdims=True))[:, 1:] / BATCH
        back = (error @ network.outputs[:-1].T) * (hidden > 0)
        gradients = np.vstack([batch.T @ back, back.sum(0)]), np.vstack([hidden.T @ error, error.sum(0)])
        for matrix, gradient, (first, second) in zip(matrices, gradients, moments, strict=True):
            gradient[:-1] += decay * matrix[:-1]
            first += 0.1 * (gradient - first)
            second += 0.001 * (gradient**2 - second)
            matrix -= LEARNING_RATE * (1 - step / steps) * first / (np.sqrt(second / (1 - 0.999**step)) + 1e-8)
    inputs = network.inputs[:-1] / spread[:, None]
    return Network(np.vstack([inputs, network.inputs[-1] - mean @ inputs]), network.outputs)
