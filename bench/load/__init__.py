"""The load benchmark: `python -m bench.load`. Its method is in docs/engineering/performance.md."""
