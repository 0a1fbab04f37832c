"""Packs, classes and a player's own words."""
