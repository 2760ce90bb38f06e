"""Predict how experts would vote on intensive-care EEG."""

from importlib import import_module
from typing import Any

# Each name loads its module on first use, so that importing the package costs nothing.
_MODULE_OF = {
    "InputError": "core.storage",
    "Recording": "data.recording",
    "read": "data.readers",
    "simulate": "simulation.folders",
    "simulate_clip": "simulation.clips",
    "DWTFeatures": "features.transformer",
    "score": "evaluation.scoring",
    "load_dataset": "data.loading",
    "FeatureBlock": "features.blocks",
    "feature_block": "features.blocks",
    "cluster": "core.parallel",
    "MRMR": "selection.mrmr",
    "study": "selection.run",
    "Recipe": "models.recipes",
    "extract_features": "models.recipes",
    "Model": "models.model",
    "load_model": "models.model",
    "train": "models.run",
    "submit": "outputs.submission",
    "EpisodeRules": "outputs.episodes",
    "timeline": "outputs.timeline",
    "predict": "outputs.batch",
    "demo": "outputs.demo",
}
__all__ = list(_MODULE_OF)


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return __all__
