"""What the host says: beaming, earnest and a little corny. Plain lines are multiplied, and jokes are not."""
