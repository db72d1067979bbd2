"""Making challenges and the daily deal, entering them, and clearing them away."""
