"""Painters. A face is a value that can paint itself; equal faces look the same."""
