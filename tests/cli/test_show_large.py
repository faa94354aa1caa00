"""Density plots of a million queens."""

import random

from harness import CommandTest


class DensityTest(CommandTest):
    def test_the_busiest_plot_stays_small(self):
        columns = list(range(1, 10**6 + 1))
        random.Random(6).shuffle(columns)
        for name in ("plot.svg", "plot.png"):
            self.output("show", "-o", self.folder / name, stdin=" ".join(map(str, columns)))
            self.assertIn((self.folder / name).stat().st_size, range(100_000, 5_000_000))
