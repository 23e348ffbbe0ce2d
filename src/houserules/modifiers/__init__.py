"""Modifier profiles, and the block language of custom modifiers."""

# Importing these registers the built-in kinds, terms and blocks. Blocks name the others.
from houserules.modifiers import kinds as kinds
from houserules.modifiers import terms as terms

# isort: split
from houserules.modifiers import blocks as blocks
from houserules.modifiers.custom import CustomModifier
from houserules.modifiers.narrator import narrate
from houserules.modifiers.preview import preview
from houserules.modifiers.problems import Problem, RefusedError, Report
from houserules.modifiers.profile import Profile
from houserules.modifiers.rows import describe_entries

__all__ = [
    "CustomModifier",
    "Problem",
    "Profile",
    "RefusedError",
    "Report",
    "describe_entries",
    "narrate",
    "preview",
]
