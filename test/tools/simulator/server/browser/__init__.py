"""The tests that browser_test.py runs, one file to a topic."""
