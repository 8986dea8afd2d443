import pytest

pytest.register_assert_rewrite(
    *(f"tests.conformance.{name}" for name in ("box", "invariants", "secrecy", "walk"))
)
