"""Cards, dice and boxes. Props know no show."""
