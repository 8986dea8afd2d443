"""Random play and edits of every Adventure, holding the engine to its promises at each step.

`pytest tests/conformance` is the quick run, and `python -m tests.conformance` the long one.
"""
