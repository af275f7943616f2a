"""Whole boards, made up in many styles, with a label for all that each cell shows."""
