from functools import cache

import pytest

from glowtown_tools import profile
from glowtown_tools.case import kit
from glowtown_tools.case.spec import Options, spec_of


@pytest.fixture(scope="session")
def kit_for():
    @cache
    def make(board, **options):
        return kit.make(spec_of(profile.load(board), Options(**options)))

    return make
