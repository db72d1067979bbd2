"""Packs of questions and prizes, how they are asked, and the judge of typed answers."""
