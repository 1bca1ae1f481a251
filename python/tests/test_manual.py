"""The examples in the manual and in the package's docstring run as they are written."""

import doctest
import unittest

import waygrid


class Manual(unittest.TestCase):
    def test_the_page(self) -> None:
        failed, attempted = doctest.testfile("docs/python.md", module_relative=False)
        self.assertGreater(attempted, 0)
        self.assertEqual(failed, 0)

    def test_the_docstring(self) -> None:
        failed, attempted = doctest.testmod(waygrid)
        self.assertGreater(attempted, 0)
        self.assertEqual(failed, 0)
