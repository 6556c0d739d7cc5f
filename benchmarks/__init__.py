"""Speed as ratios, each taken within one run. `python -m benchmarks --help` says how."""
