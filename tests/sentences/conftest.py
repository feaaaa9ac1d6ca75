import os
from pathlib import Path

import pytest

from battlematrix.sentences.reader import Reader
from battlematrix.sentences.sentence_model import SentenceModel


@pytest.fixture(scope="session")
def model_folder():
    if not os.environ.get("TEST_MODEL"):
        pytest.skip("TEST_MODEL does not name a folder with the sentence model.")
    return Path(os.environ["TEST_MODEL"])


@pytest.fixture(scope="session")
def by_meaning(model_folder):
    return Reader(SentenceModel(model_folder))


@pytest.fixture(scope="session")
def by_words():
    return Reader()


@pytest.fixture(params=["by_words", "by_meaning"])
def reader(request):
    return request.getfixturevalue(request.param)
