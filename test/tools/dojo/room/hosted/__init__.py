"""Tests that start a real host."""
