"""The small model that turns a sentence into a vector: getting it, keeping it and running it.

Only `download` uses the network. The packages of the `words` extra are imported when they are first needed.
"""

import io
import os
import tempfile
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from battlematrix.disk.atomic_write import cause_of, write_whole
from battlematrix.disk.home_folder import home
from battlematrix.errors import BattleMatrixError

NAME = "Xenova/all-MiniLM-L6-v2"
MEGABYTES = 24
INSTALL_ADVICE = (
    "Reading by meaning needs the words extra. Start the program with start.py, which installs it, "
    "or run: pip install onnxruntime tokenizers huggingface_hub (with pipx, begin: pipx inject battlematrix)"
)
_WEIGHTS, _TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"

Vectors = NDArray[np.float32]
Progress = Callable[[float], None]
"""Is told the share that is done. It may raise an error of its own to stop the work."""


class NoModel(BattleMatrixError):
    """The sentence model cannot be fetched or loaded."""


def folder() -> Path:
    return Path(os.environ.get("BATTLEMATRIX_MODEL") or home() / "sentence-model")


def can_run() -> bool:
    """Whether the `words` extra is installed."""
    return all(map(find_spec, ("onnxruntime", "tokenizers", "huggingface_hub")))


def is_present() -> bool:
    return all((folder() / name).is_file() for name in (_WEIGHTS, _TOKENIZER))


def works() -> bool:
    try:
        return bool(SentenceModel().vectors(["a test"]).size)
    except NoModel:
        return False


def download(progress: Progress = lambda share: None) -> None:
    """Fetches it from Hugging Face. Ask the player first."""
    if not can_run():
        raise NoModel(INSTALL_ADVICE)
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    stopped: list[Exception] = []

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(**options | {"file": io.StringIO(), "disable": False})

        def update(self, n: float = 1) -> None:
            super().update(n)
            try:
                progress(min(self.n / max(self.total or 0, MEGABYTES * 1e6), 1))
            except Exception as error:
                stopped.append(error)
                raise

    with tempfile.TemporaryDirectory() as fetched:
        try:
            for name in (_TOKENIZER, _WEIGHTS):
                hf_hub_download(NAME, name, local_dir=fetched, token=False, tqdm_class=Bar)
        except Exception as error:  # The client passes on the errors of several libraries.
            if stopped:
                raise stopped[0] from None
            raise NoModel(
                f"{NAME} could not be fetched from Hugging Face ({type(error).__name__}). Check your internet "
                "connection and disk space, or take the model from a folder."
            ) from None
        copy_from(Path(fetched))


def copy_from(source: Path) -> None:
    """Takes it from a folder, once it has been seen to work."""
    files = _files_in(source)
    SentenceModel(source).vectors(["a test"])
    try:
        (folder() / _WEIGHTS).parent.mkdir(parents=True, exist_ok=True)
        for name, path in files.items():
            write_whole(folder() / name, path.read_bytes(), overwrite=True)
    except OSError as error:
        raise NoModel(f"The model cannot be kept in {folder()}: {cause_of(error)}.") from None


def _files_in(source: Path) -> dict[str, Path]:
    """As the model's own page has them, or side by side as a browser saves them."""
    files = {}
    for name in (_WEIGHTS, _TOKENIZER):
        places = (source / name, source / Path(name).name)
        if not (found := [path for path in places if path.is_file()]):
            raise NoModel(f"{source} has no {name}. It should hold the files of {NAME}.")
        files[name] = found[0]
    return files


class SentenceModel:
    def __init__(self, source: Path | None = None) -> None:
        """Loads the one that is kept, unless another folder is given. Raises `NoModel`."""
        if not can_run():
            raise NoModel(INSTALL_ADVICE)
        self.folder = source or folder()
        files = _files_in(self.folder)
        self.size = files[_WEIGHTS].stat().st_size
        # Its official builds report their use unless this is set before they load.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 4
        try:
            self._session = onnxruntime.InferenceSession(
                files[_WEIGHTS].read_bytes(), options, ["CPUExecutionProvider"]
            )
            tokenizer = Tokenizer.from_file(str(files[_TOKENIZER]))
            tokenizer.padding = None
            self._tokenizer = tokenizer.compile()
        except Exception:  # Neither library has a base class for its errors.
            raise NoModel(f"The files in {self.folder} are damaged, or are not those of {NAME}.") from None

    def knows(self, word: str) -> bool:
        """Whether it is a whole word of the model's, and so unlikely to be a misspelling."""
        return len(self._tokenizer.encode(word, add_special_tokens=False)) == 1

    def vectors(self, texts: Sequence[str], progress: Progress = lambda share: None) -> Vectors:
        """A row of length 1 for each. They are run one at a time, since a batch would change their rounding."""
        rows = []
        for done, text in enumerate(texts):
            progress(done / len(texts))
            ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
            try:
                rows.append(self._session.run(None, inputs)[0][0].mean(axis=0))
            except Exception:
                raise NoModel(f"The model in {self.folder} is not {NAME}.") from None
        vectors = np.array(rows, dtype=np.float32)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors
