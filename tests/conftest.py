import gc
import os

import pytest

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # more would spin on the other workers' cores


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, because the tests of the real program mostly wait for it."""
    return min(os.cpu_count() or 1, 7) + 1


def pytest_collection_finish():
    """Collecting garbage at the usual rate is a tenth of the suite's time."""
    gc.freeze()
    gc.set_threshold(50_000)
