from tests.phones.seats import seats  # noqa: F401
from tests.window.conftest import sit  # noqa: F401
