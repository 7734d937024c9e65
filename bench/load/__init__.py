"""The load benchmark: `python -m bench.load`. docs/performance.md gives its method and figures."""
